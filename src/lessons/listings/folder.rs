//! What each language's folder in assets/code holds. The build makes the tables.

use crate::scene::CodeLanguage;

pub struct Folder {
    /// The words that are coloured, with spaces between them.
    pub keywords: &'static str,
    #[cfg(test)]
    pub widest_line: usize,
    /// Each file's name without its extension, and its text.
    pub listings: &'static [(&'static str, &'static str)],
}

/// How to write a whole program.
pub struct Starter {
    pub naming: Naming,
    /// The name of the blank function that moves a box, or of its class.
    pub mover: &'static str,
    pub numbers: Passing,
    pub polygon: Passing,
    pub overlap: Templates,
    pub moving: Templates,
}

#[derive(Clone, Copy)]
pub enum Naming {
    /// As in `rect_circle`.
    Snake,
    /// As in `rectCircle`.
    Camel,
    /// As in `RectCircle`.
    Pascal,
}

/// Patterns for handing one shape to a function. `Argument` fills them in.
pub struct Passing {
    pub parameters: &'static str,
    pub passed: &'static str,
    /// The statements that give names to the numbers that the loop has read.
    pub unpacked: &'static str,
}

pub struct Templates {
    /// A function for the user to fill in.
    pub blank: &'static str,
    /// The loop that answers `overlap-lab test`.
    pub answering: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/code_folders.rs"));

/// The code that makes a game print a log for `replay`.
pub fn line_to_print(language: CodeLanguage) -> &'static str {
    LINES_TO_PRINT[language as usize]
}

impl Folder {
    pub fn of(language: CodeLanguage) -> &'static Self {
        &FOLDERS[language as usize]
    }
}

impl Starter {
    pub fn of(language: CodeLanguage) -> Option<&'static Self> {
        STARTERS[language as usize].as_ref()
    }
}

impl Naming {
    /// Joins words that are in small letters.
    pub fn join(self, words: &[&str]) -> String {
        let written = |(index, word): (usize, &&str)| match (self, index) {
            (Self::Snake | Self::Camel, 0) => word.to_string(),
            (Self::Snake, _) => format!("_{word}"),
            _ => word[..1].to_uppercase() + &word[1..],
        };
        words.iter().enumerate().map(written).collect()
    }
}
