//! What each key means.

use egui::{Key, Modifiers};
use macroquad::miniquad::KeyCode;

use super::actions::Action;
use crate::editor::{Command, Control, Pace};
use crate::geometry::Vec2;
use crate::scene::lessons::LESSONS;

/// Keys that act for as long as they are held.
pub fn control(key: KeyCode) -> Option<Control> {
    Some(match key {
        KeyCode::Left => Control::Left,
        KeyCode::Right => Control::Right,
        KeyCode::Up => Control::Up,
        KeyCode::Down => Control::Down,
        KeyCode::A => Control::Narrower,
        KeyCode::D => Control::Wider,
        KeyCode::S => Control::Shorter,
        KeyCode::W => Control::Taller,
        KeyCode::LeftBracket => Control::TurnLeft,
        KeyCode::RightBracket => Control::TurnRight,
        _ => return None,
    })
}

pub fn pace(modifiers: Modifiers) -> Pace {
    match modifiers {
        Modifiers { alt: true, .. } => Pace::Fine,
        Modifiers { shift: true, .. } => Pace::Fast,
        _ => Pace::Normal,
    }
}

/// Keys that work even while a text field has the focus.
pub fn anywhere(key: KeyCode, modifiers: Modifiers) -> Option<Action> {
    Some(match (key, modifiers.command) {
        (KeyCode::F1, _) => Action::ToggleHelp,
        (KeyCode::F12, _) => Action::QuickSave,
        (KeyCode::S, true) => Action::AskWhereToSave,
        (KeyCode::O, true) => Action::AskWhatToOpen,
        (KeyCode::B, true) => Action::TogglePanel,
        (KeyCode::E, true) => Action::ToggleExport,
        _ => return None,
    })
}

/// Keys of a lesson, while no text field has the focus.
pub fn in_a_lesson(key: KeyCode, modifiers: Modifiers) -> Option<Action> {
    let pan = |x, y| Command::Pan(Vec2::new(x, y) * 0.1);
    Some(Action::Edit(match (key, modifiers.command) {
        (KeyCode::C, true) => return Some(Action::CopyPair),
        (KeyCode::V, true) => return Some(Action::Paste),
        (KeyCode::Space, false) => return Some(Action::PlayOrPause),
        (KeyCode::Z, true) if modifiers.shift => Command::Redo,
        (KeyCode::Z, true) => Command::Undo,
        (KeyCode::Y, true) => Command::Redo,
        (KeyCode::Left, true) => pan(1.0, 0.0),
        (KeyCode::Right, true) => pan(-1.0, 0.0),
        (KeyCode::Up, true) => pan(0.0, 1.0),
        (KeyCode::Down, true) => pan(0.0, -1.0),
        (KeyCode::R, false) => Command::Reset,
        (KeyCode::F, false) => Command::Fit,
        (KeyCode::T, false) => Command::Snap,
        (KeyCode::X, false) => Command::Swap,
        (KeyCode::Insert, false) => Command::AddVertex,
        (KeyCode::Delete, false) => Command::RemoveVertex,
        _ => return None,
    }))
}

/// These go by the character, which sits on different keys in different layouts.
pub fn character(character: char) -> Option<Action> {
    Some(match character {
        '?' => Action::ToggleHelp,
        '+' | '=' => Action::Edit(Command::Zoom(2.0)),
        '-' => Action::Edit(Command::Zoom(0.5)),
        // The game's tab follows the lessons'.
        '1'..='9' => {
            Action::ShowTab(Some(character as usize - '1' as usize).filter(|&tab| tab <= LESSONS.len())?)
        }
        _ => return None,
    })
}

/// The keys that the panel's widgets understand.
pub fn for_the_panel(key: KeyCode) -> Option<Key> {
    Some(match key {
        KeyCode::Left => Key::ArrowLeft,
        KeyCode::Right => Key::ArrowRight,
        KeyCode::Up => Key::ArrowUp,
        KeyCode::Down => Key::ArrowDown,
        KeyCode::Tab => Key::Tab,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Space => Key::Space,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::A => Key::A,
        KeyCode::Y => Key::Y,
        KeyCode::Z => Key::Z,
        _ => return None,
    })
}
