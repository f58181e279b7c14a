//! Tells a game's log from the other files that can be opened.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::paths::{has_extension, is_source_code};
use super::text::decode_lossy;
use crate::diagnose::log::is_a_log;
use crate::language::{Phrase, phrase};
use crate::render::views::Format;

/// A log may be gigabytes long, so only this much of it is looked at.
const START: u64 = 1 << 19;

pub fn holds_a_log(path: &Path) -> bool {
    // What is read from a pipe would be gone for the next reader.
    if !path.is_file()
        || is_source_code(path)
        || Format::of(path).is_some()
        || ["toml", "tmx"].iter().any(|end| has_extension(path, end))
    {
        return false;
    }
    let mut start = Vec::new();
    has_extension(path, "log")
        || File::open(path).and_then(|file| file.take(START).read_to_end(&mut start)).is_ok()
            && is_a_log(&decode_lossy(&start))
}

pub fn is_for_replay(path: &Path) -> Phrase {
    let path = path.display();
    phrase!("{path} is a game's log; to find where it goes wrong, run: overlap-lab replay {path}", path)
}

/// For one who gave a game's source where its log was wanted.
pub fn how_to_follow_a_game() -> Phrase {
    phrase!(
        "To follow a game as it runs, give its command after --, as in: overlap-lab replay -- python game.py"
    )
}
