//! The platform's input, in order. Polling would lose short taps and misplace fast drags.

use std::time::{Duration, Instant};

use egui::{PointerButton, Pos2, pos2};
use macroquad::input::is_key_down;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window};

use crate::lab::{Key, Modifiers, Stroke};
use crate::ui::{Event, Received, Screen, Stamped};

/// Without vsync, frames would otherwise come as fast as a core can make them.
const SHORTEST_FRAME: Duration = Duration::from_micros(4000);

pub struct Events {
    queue: Vec<Stamped>,
    subscriber: usize,
    started: Instant,
    last_read: Duration,
    modifiers: Modifiers,
    pointer: Pos2,
}

impl Events {
    pub fn subscribe() -> Self {
        Self {
            queue: Vec::new(),
            subscriber: register_input_subscriber(),
            started: Instant::now(),
            last_read: Duration::ZERO,
            modifiers: Modifiers::default(),
            pointer: Pos2::ZERO,
        }
    }

    pub fn read(&mut self) -> Received {
        std::thread::sleep((self.last_read + SHORTEST_FRAME).saturating_sub(self.started.elapsed()));
        self.last_read = self.started.elapsed();
        repeat_all_miniquad_input(self, self.subscriber);
        Received { events: std::mem::take(&mut self.queue), time: self.last_read.as_secs_f64() }
    }

    pub fn is_copy_key_down(&self) -> bool {
        is_key_down(KeyCode::C) || is_key_down(KeyCode::X)
    }

    fn push(&mut self, event: Event) {
        self.queue.push(Stamped { event, modifiers: self.modifiers, time: self.last_read.as_secs_f64() });
    }

    fn key(&mut self, code: KeyCode, stroke: Stroke, mut held: KeyMods) {
        // X11 reports the modifiers as they were before the event.
        let is_down = stroke != Stroke::Up;
        match code {
            KeyCode::LeftShift | KeyCode::RightShift => held.shift = is_down,
            KeyCode::LeftControl | KeyCode::RightControl => held.ctrl = is_down,
            KeyCode::LeftAlt | KeyCode::RightAlt => held.alt = is_down,
            KeyCode::LeftSuper | KeyCode::RightSuper => held.logo = is_down,
            _ => {}
        }
        let command = held.ctrl || cfg!(target_os = "macos") && held.logo;
        self.modifiers = Modifiers { shift: held.shift, alt: held.alt, command };
        self.push(Event::Key(key_of(code), stroke));
    }
}

pub fn screen() -> Screen {
    Screen { pixels: window::screen_size().into(), dpi_scale: window::dpi_scale() }
}

fn key_of(code: KeyCode) -> Key {
    use KeyCode::*;
    match code {
        Left => Key::Left,
        Right => Key::Right,
        Up => Key::Up,
        Down => Key::Down,
        Space => Key::Space,
        Enter | KpEnter => Key::Enter,
        Tab => Key::Tab,
        Escape => Key::Escape,
        Backspace => Key::Backspace,
        Insert => Key::Insert,
        Delete => Key::Delete,
        Home => Key::Home,
        End => Key::End,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        F1 => Key::Function(1),
        F6 => Key::Function(6),
        F12 => Key::Function(12),
        LeftShift | RightShift | LeftControl | RightControl | LeftAlt | RightAlt | LeftSuper | RightSuper => {
            Key::Modifier
        }
        // miniquad numbers the keys that print by their ASCII codes.
        _ => u8::try_from(code as u16)
            .ok()
            .filter(u8::is_ascii_graphic)
            .map_or(Key::Other, |byte| Key::Of(byte.into())),
    }
}

fn pointer_button(button: MouseButton) -> Option<PointerButton> {
    match button {
        MouseButton::Left => Some(PointerButton::Primary),
        MouseButton::Right => Some(PointerButton::Secondary),
        MouseButton::Middle => Some(PointerButton::Middle),
        MouseButton::Unknown => None,
    }
}

fn is_in_window(at: Pos2) -> bool {
    let (width, height) = window::screen_size();
    (0.0..width).contains(&at.x) && (0.0..height).contains(&at.y)
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer = pos2(x, y);
        self.push(Event::Pointer(self.pointer));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        let per_notch = match std::env::consts::OS {
            "windows" => 120.0,
            "macos" => 10.0,
            _ => 1.0,
        };
        // Nothing scrolls sideways.
        if y != 0.0 {
            self.push(Event::Wheel(y / per_notch));
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        if let Some(button) = pointer_button(button) {
            self.push(Event::Press(button, self.pointer));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // When a drag comes back into the window, macroquad reports the held button as released.
        let is_coming_back = !is_in_window(self.pointer) && is_in_window(pos2(x, y));
        self.mouse_motion_event(x, y);
        if let Some(button) = pointer_button(button).filter(|_| !is_coming_back) {
            self.push(Event::Release(button, self.pointer));
        }
    }

    fn char_event(&mut self, character: char, held: KeyMods, _: bool) {
        // Ctrl with Alt is AltGr, which types.
        if !character.is_control() && (held.ctrl == held.alt || held.alt) && !held.logo {
            self.push(Event::Character(character));
        }
    }

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, repeat: bool) {
        self.key(key, if repeat { Stroke::Repeat } else { Stroke::Down }, held);
    }

    fn key_up_event(&mut self, key: KeyCode, held: KeyMods) {
        self.key(key, Stroke::Up, held);
    }

    fn window_minimized_event(&mut self) {
        self.modifiers = Modifiers::default();
        self.push(Event::FocusLost);
    }
}
