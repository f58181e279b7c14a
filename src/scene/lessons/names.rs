//! The names of the presets' shapes, in each language.

use crate::geometry::Pair;
use crate::language::{Language, Phrase};

static NAMES: [Phrase; 12] = [
    Phrase::fixed("ball", "球"),
    Phrase::fixed("crate", "箱子"),
    Phrase::fixed("floor", "地面"),
    Phrase::fixed("next tile", "下一块砖"),
    Phrase::fixed("platform", "平台"),
    Phrase::fixed("player", "玩家"),
    Phrase::fixed("rock", "石头"),
    Phrase::fixed("roof", "顶棚"),
    Phrase::fixed("sight", "视线"),
    Phrase::fixed("slope", "斜坡"),
    Phrase::fixed("tile", "砖"),
    Phrase::fixed("wall", "墙"),
];

/// For a preset alone: the names in a user's own scene stay as they were typed.
pub fn translate_names(pair: &mut Pair, language: Language) {
    for id in pair.ids().collect::<Vec<_>>() {
        if let Some(name) = NAMES.iter().find(|name| Some(&*name.english) == pair.name(id)) {
            pair.set_name(id, name.get(language)).ok();
        }
    }
}
