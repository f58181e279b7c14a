//! What a frame of the game shows.

use crate::geometry::{Point, Vec2};
use crate::jumper::{Game, WORLD_WIDTH};
use crate::language::{Language, Phrase};
use crate::scene::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Hidden,
    HitBoxes,
}

#[derive(Clone)]
pub struct GameView<'a> {
    pub game: &'a Game,
    pub theme: Theme,
    pub language: Language,
    pub overlay: Overlay,
    /// The thing that would be sent to the lab.
    pub chosen: Option<usize>,
    /// What the menu's sound button says.
    pub sound_label: Phrase,
}

impl GameView<'_> {
    /// A value between the last two ticks, so that motion is smooth on a faster display.
    pub(super) fn eased(&self, before: f64, now: f64) -> f64 {
        before + (now - before) * self.game.between_ticks().1
    }

    pub(super) fn eased_place(&self, before: Point, now: Point) -> Vec2 {
        let (mut before, now) = (before.to_f64(), now.to_f64());
        // When Bob wraps round the edge, do not draw him flying across the screen.
        if (now.x - before.x).abs() > WORLD_WIDTH.to_f64() / 2.0 {
            before.x += WORLD_WIDTH.to_f64().copysign(now.x - before.x);
        }
        Vec2::new(self.eased(before.x, now.x), self.eased(before.y, now.y))
    }

    pub(super) fn say(&self, text: Phrase) -> String {
        text.get(self.language).into()
    }
}
