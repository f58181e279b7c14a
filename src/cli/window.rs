//! Opens the window for a command.

use super::console::Console;
use crate::desktop;
use crate::lab::Opening;
use crate::language::{Language, Phrase};

pub fn open(opening: Opening, language: Option<Language>, console: &Console) -> Result<(), Phrase> {
    let spoken = console.language;
    desktop::open(opening, language, move |error| {
        Console::new(spoken).report(error);
        std::process::exit(1)
    })
}
