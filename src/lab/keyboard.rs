//! Looks keys up in the table, and does what it says.

use super::binding::{Action, Trigger};
use super::bindings::action_for;
use super::dialog::Dialog;
use super::key::{Key, Modifiers, Stroke};
use super::message::Message;
use super::milestones::Milestone;
use super::state::Lab;
use crate::lab::editor::{Control, Input, Pace};
use crate::language::Phrase;
use crate::lessons::course::Page;

impl Lab {
    pub(super) fn key(
        &mut self,
        key: Key,
        stroke: Stroke,
        modifiers: Modifiers,
        time: f64,
    ) -> Result<(), Phrase> {
        self.editor_mut().handle(Input::Pace(pace(modifiers)));
        let action = Trigger::of(key, modifiers).into_iter().find_map(|trigger| self.action(trigger));
        self.last_key_moves =
            stroke != Stroke::Up && matches!((key, action), (Key::Of(_), Some(Action::Hold(_))));
        if stroke == Stroke::Down {
            self.notice = None;
        }
        match (stroke, action) {
            (Stroke::Up, _) => self.let_go(key),
            (Stroke::Down, Some(Action::Send(message))) | (_, Some(Action::Repeat(message))) => {
                return self.handle(message.clone());
            }
            (Stroke::Down, Some(&Action::Hold(control))) => self.hold(control, time)?,
            (Stroke::Down, Some(&Action::Steer(steer))) => self.play.hold(key, steer),
            (Stroke::Down, None) if self.dialog.is_none() => self.unbound_key(key, modifiers),
            (Stroke::Down | Stroke::Repeat, _) => {}
        }
        Ok(())
    }

    fn hold(&mut self, control: Control, time: f64) -> Result<(), Phrase> {
        use Control::*;
        self.editor().accepts(control)?;
        self.canvas(Input::KeyDown(control, time));
        match control {
            Left | Right | Up | Down => self.reach(Milestone::MovedByKeys),
            Narrower | Wider | Shorter | Taller => self.reach(Milestone::ResizedByKeys),
            TurnLeft | TurnRight => {}
        }
        Ok(())
    }

    pub(super) fn character(&mut self, character: char) -> Result<(), Phrase> {
        // On another layout, a key that moves the shape may bear a sign that would zoom.
        if std::mem::take(&mut self.last_key_moves) {
            return Ok(());
        }
        match self.action(Trigger::Typed(narrow(character))).and_then(Action::message) {
            Some(message) => self.handle(message.clone()),
            None => Ok(()),
        }
    }

    /// A dialog keeps its keys: nothing behind it hears them.
    fn action(&self, trigger: Trigger) -> Option<&'static Action> {
        let (_, action) = action_for(self.page, trigger)?;
        match (&self.dialog, action.message()) {
            (None, _) | (_, Some(Message::Escape)) | (Some(Dialog::Help), Some(Message::ToggleHelp)) => {
                Some(action)
            }
            (
                Some(Dialog::Gallery),
                Some(Message::ToggleGallery | Message::Show(_) | Message::Open | Message::ListUnsaved),
            ) => Some(action),
            _ => None,
        }
    }

    fn let_go(&mut self, key: Key) {
        self.play.let_go(key);
        if let Some((_, &Action::Hold(control))) = action_for(self.page, Trigger::Plain(key)) {
            // The platform does not say when a key came up, and a slow frame may have passed since.
            // The last tick is the last time at which it is known to have been down.
            self.canvas(Input::KeyUp(control, self.time));
        }
    }

    fn unbound_key(&mut self, key: Key, modifiers: Modifiers) {
        // These are on their way to being a character, or mean something to the system.
        let is_for_something_else = matches!(key, Key::Modifier | Key::Tab | Key::Of('/' | '1'..='9'));
        match self.page {
            Page::Game if !modifiers.command && !is_for_something_else => self.play.any_key(),
            // Keys that were already down do nothing more to the shapes once Ctrl joins them.
            Page::Lesson(_) if modifiers.command => self.canvas(Input::FocusLost),
            _ => {}
        }
    }
}

/// A Chinese input method types the full-width twins of the ASCII signs.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32).unwrap_or(character),
        _ => character,
    }
}

fn pace(modifiers: Modifiers) -> Pace {
    match modifiers {
        Modifiers { alt: true, .. } => Pace::Fine,
        Modifiers { shift: true, .. } => Pace::Fast,
        _ => Pace::Normal,
    }
}
