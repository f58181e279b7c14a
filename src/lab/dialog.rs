//! What can lie over the whole window. While one is open, it gets every key.

use std::path::PathBuf;

use crate::language::Phrase;
use crate::lessons::explain::Dilemma;
use crate::scene::CodeLanguage;
use crate::scene::notation::Conventions;

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Gallery,
    Help,
    Path(PathPrompt),
    Unsaved,
    /// Which library pastes are from.
    Engine,
    /// How to read this paste.
    Dilemma(Box<WaitingPaste>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct WaitingPaste {
    pub(super) text: String,
    pub(super) conventions: Conventions,
    pub readings: Dilemma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    OpenFolder,
    Save,
    Export,
    /// A file to run.
    Program,
    Starter(CodeLanguage),
    /// Where to save a game's frames.
    Log,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    Lab,
    System,
}

/// Asks for a file. There is a path to type, unless the system's dialog is known to be asking.
#[derive(Clone, Debug, PartialEq)]
pub struct PathPrompt {
    pub purpose: Purpose,
    pub suggestion: PathBuf,
    pub text: String,
    pub asker: Asker,
    pub trouble: Option<Phrase>,
    /// The file that the user has been warned would be replaced.
    pub(super) warned_of: Option<PathBuf>,
}

impl PathPrompt {
    pub(super) fn new(purpose: Purpose, suggestion: PathBuf) -> Self {
        let text = if matches!(purpose, Purpose::Open | Purpose::OpenFolder | Purpose::Program) {
            String::new()
        } else {
            suggestion.display().to_string()
        };
        Self { purpose, suggestion, text, asker: Asker::Lab, trouble: None, warned_of: None }
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.text.is_empty() || self.suggestion.as_os_str() == self.text.as_str()
    }
}
