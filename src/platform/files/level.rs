//! A level's file, and the tilesets and templates that it names.

use std::fs;
use std::path::{Component, Path};

use super::log::how_to_follow_a_game;
use super::paths::{has_extension, is_source_code};
use super::text::decode;
use crate::language::{Phrase, phrase};
use crate::scene::level::Level;
use crate::scene::{CodeLanguage, Pasted, Scene};

/// What the Open dialog offers. A level may have any other name too.
pub const LEVEL_EXTENSIONS: [&str; 6] = ["tmx", "txt", "csv", "tsv", "map", "lvl"];

/// `None` if the file may be a scene instead.
pub fn level_in(bytes: &[u8], path: &Path) -> Result<Option<Level>, Phrase> {
    let text = decode(bytes)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let is_named_as_one = CodeLanguage::of_file(path).is_some()
        || LEVEL_EXTENSIONS.iter().any(|extension| has_extension(path, extension));
    match Level::of_file(&text, &|name| neighbour(folder, name))? {
        None if is_named_as_one && !Pasted::is_a_scene(&text) => Err(none_found(path)),
        level => Ok(level),
    }
}

/// Source code with no level in it was probably opened for one of the lab's other jobs.
fn none_found(path: &Path) -> Phrase {
    if !is_source_code(path) {
        return Level::none_found();
    }
    Level::none_found()
        .above(phrase!("To test a function, choose its file under Lessons → Your code."))
        .above(how_to_follow_a_game())
}

/// A map may be a stranger's. So what it names must be a small, ordinary file, reached from the map's own folder.
fn neighbour(folder: &Path, name: &Path) -> Option<String> {
    if name.components().any(|part| matches!(part, Component::Prefix(_) | Component::RootDir)) {
        return None;
    }
    let path = folder.join(name);
    let sizes = 1..=Scene::LARGEST_FILE as u64;
    fs::metadata(&path).ok().filter(|file| file.is_file() && sizes.contains(&file.len()))?;
    decode(&fs::read(path).ok()?).ok()
}
