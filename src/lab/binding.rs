//! A row of the table of keys: what sets it off, what it does, and how that is told.

use super::key::{Key, KeyLabels, Modifiers};
use super::message::Message;
use crate::jumper::Steer;
use crate::lab::editor::Control;
use crate::language::{Language, Phrase};
use crate::lessons::course::{Lesson, Page};

/// Where a binding holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Lesson,
    Game,
    /// A game's log. These keys replace those of a lesson.
    Replay,
    /// Lessons and the game.
    Both,
    /// Even while a text field has the focus.
    Anywhere,
}

impl Scope {
    pub fn holds_on(self, page: Page) -> bool {
        match self {
            Self::Lesson => page != Page::Game,
            Self::Game => page == Page::Game,
            Self::Replay => page == Page::Lesson(Lesson::YourGame),
            Self::Both | Self::Anywhere => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    Plain(Key),
    Ctrl(Key),
    CtrlShift(Key),
    /// Goes by the character, which sits on different keys in different layouts.
    Typed(char),
}

#[derive(Clone, Debug)]
pub enum Action {
    Send(Message),
    /// Sent again as the key repeats.
    Repeat(Message),
    /// Acts for as long as the key is held.
    Hold(Control),
    Steer(Steer),
}

/// What the name of a key depends on.
#[derive(Clone, Copy)]
pub struct KeyNames {
    pub language: Language,
    pub labels: KeyLabels,
}

/// A row of the help.
pub struct Binding {
    pub scope: Scope,
    pub(super) actions: Vec<(Trigger, Action)>,
    /// What the row lists besides its keys: a gesture of the mouse, or a modifier.
    gesture: Option<Phrase>,
    pub meaning: Phrase,
}

impl Trigger {
    /// What a key may set off, the closest match first. Shift and Alt only change a plain key's pace.
    pub fn of(key: Key, modifiers: Modifiers) -> Vec<Self> {
        match modifiers {
            Modifiers { command: true, shift: true, .. } => vec![Self::CtrlShift(key), Self::Ctrl(key)],
            Modifiers { command: true, .. } => vec![Self::Ctrl(key)],
            // That one switches windows.
            Modifiers { alt: true, .. } if key == Key::Tab => Vec::new(),
            _ => vec![Self::Plain(key)],
        }
    }

    /// Whether a text field would take it as a character.
    pub fn types(self) -> bool {
        matches!(self, Self::Typed(_) | Self::Plain(Key::Of(_) | Key::Space))
    }

    fn prefix(self) -> String {
        let command = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
        match self {
            Self::Plain(_) | Self::Typed(_) => String::new(),
            Self::Ctrl(_) => format!("{command}+"),
            Self::CtrlShift(_) => format!("{command}+Shift+"),
        }
    }

    fn key_name(self, names: KeyNames) -> String {
        match self {
            Self::Plain(Key::Of(place)) if names.labels.of(place) != place => names.labels.of(place).into(),
            Self::Plain(key) | Self::Ctrl(key) | Self::CtrlShift(key) => {
                key.name().get(names.language).into()
            }
            Self::Typed(character) => character.into(),
        }
    }

    pub fn name(self, names: KeyNames) -> String {
        self.prefix() + &self.key_name(names)
    }
}

impl Action {
    pub fn message(&self) -> Option<&Message> {
        match self {
            Self::Send(message) | Self::Repeat(message) => Some(message),
            Self::Hold(_) | Self::Steer(_) => None,
        }
    }
}

impl Binding {
    pub(super) fn new(scope: Scope, text: Phrase) -> Self {
        Self { scope, actions: Vec::new(), gesture: None, meaning: text }
    }

    pub(super) fn on(mut self, trigger: Trigger, action: Action) -> Self {
        self.actions.push((trigger, action));
        self
    }

    pub(super) fn by(self, text: Phrase) -> Self {
        Self { gesture: Some(text), ..self }
    }

    /// The first key that sends this message.
    pub fn trigger_for(&self, wanted: &Message) -> Option<Trigger> {
        self.actions.iter().find(|(_, action)| action.message() == Some(wanted)).map(|&(trigger, _)| trigger)
    }

    /// As the help lists them: `right drag, Ctrl+← ↑ ↓ →`.
    pub fn keys(&self, names: KeyNames) -> String {
        let triggers: Vec<Trigger> = self.actions.iter().map(|&(trigger, _)| trigger).collect();
        let runs = triggers.chunk_by(|one, next| one.prefix() == next.prefix()).map(|run| {
            // Four arrows, a row of digits or a pair of brackets read as one thing.
            let is_a_mark =
                |trigger: &Trigger| matches!(trigger, Trigger::Plain(Key::Of(mark)) if !mark.is_alphabetic());
            if run.len() < 4 && !run.iter().all(is_a_mark) {
                return run.iter().map(|trigger| trigger.name(names)).collect::<Vec<_>>().join(", ");
            }
            let names: Vec<String> = run.iter().map(|trigger| trigger.key_name(names)).collect();
            run[0].prefix() + &names.join(" ")
        });
        let gesture = self.gesture.iter().map(|gesture| gesture.get(names.language).to_string());
        gesture.chain(runs).collect::<Vec<_>>().join(", ")
    }
}
