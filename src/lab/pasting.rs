//! Pasting, and the question that comes first when libraries would read the text in two ways.

use super::dialog::{Dialog, WaitingPaste};
use super::settings::Setting;
use super::state::Lab;
use crate::diagnose::log::is_a_log;
use crate::lab::editor::Command;
use crate::language::Phrase;
use crate::lessons::course::Page;
use crate::scene::level::Level;
use crate::scene::notation::{Convention, Conventions, Engine};

impl Lab {
    pub(super) fn paste(&mut self, text: String) -> Result<(), Phrase> {
        if is_a_log(&text) {
            self.paste_log(&text);
            return Ok(());
        }
        if self.page != Page::Game
            && let Some(level) = Level::of_paste(&text)?
        {
            return self.paste_level(level);
        }
        self.paste_under(text, Conventions { engine: self.settings.engine, ..Conventions::default() })
    }

    fn paste_under(&mut self, text: String, conventions: Conventions) -> Result<(), Phrase> {
        if self.page == Page::Game {
            return Ok(());
        }
        match self.editor().dilemma_of(&text, conventions) {
            Some(readings) => {
                self.open_dialog(Dialog::Dilemma(Box::new(WaitingPaste { text, conventions, readings })))
            }
            None => self.edit(Command::Paste(text, conventions))?,
        }
        Ok(())
    }

    /// For the paste that is waiting, or else for the last one.
    pub(super) fn read_paste_as(&mut self, choice: Convention) -> Result<(), Phrase> {
        match (self.dialog.take(), self.editor().last_paste()) {
            (Some(Dialog::Dilemma(waiting)), _) => {
                self.paste_under(waiting.text, waiting.conventions.with(choice))
            }
            (_, Some(last)) => self.edit(Command::Reread(last.conventions.with(choice))),
            (_, None) => Ok(()),
        }
    }

    /// It holds for that paste too, and for every later one.
    pub(super) fn choose_engine(&mut self, engine: Option<Engine>) -> Result<(), Phrase> {
        self.set(Setting::Engine(engine));
        match self.dialog.take() {
            Some(Dialog::Dilemma(waiting)) => self.paste(waiting.text),
            _ if engine.is_none() || self.page == Page::Game => Ok(()),
            _ => self.edit(Command::Reread(Conventions { engine, ..Conventions::default() })),
        }
    }
}
