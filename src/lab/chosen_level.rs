//! A level, and how it is being read.

use std::path::PathBuf;
use std::sync::Arc;

use crate::language::Phrase;
use crate::lessons::course::Opened;
use crate::scene::level::{Choices, Level};

#[derive(Clone, Debug, PartialEq)]
pub struct ChosenLevel {
    pub level: Arc<Level>,
    pub choices: Choices,
    /// The scene that those make.
    pub opened: Opened,
}

impl ChosenLevel {
    /// A pasted level has no file.
    pub fn new(level: Arc<Level>, choices: Choices, file: Option<PathBuf>) -> Result<Self, Phrase> {
        let scene = level.scene(&choices)?;
        let opened = match file {
            Some(file) => Opened::of_file(scene, &file),
            None => Opened { stem: "level".into(), ..Opened::of(scene) },
        };
        Ok(Self { level, choices, opened: Opened { is_a_level: true, ..opened } })
    }
}
