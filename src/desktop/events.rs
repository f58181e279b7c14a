//! The platform's input, in order. Polling would lose short taps and misplace fast drags.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use egui::{Modifiers, PointerButton, Pos2, pos2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window};

/// Without vsync, frames would otherwise come as fast as a core can make them.
const SHORTEST_FRAME: Duration = Duration::from_micros(4000);

/// Positions are in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    KeyDown(KeyCode),
    KeyRepeat(KeyCode),
    KeyUp(KeyCode),
    Character(char),
    Pointer(Pos2),
    Press(PointerButton, Pos2),
    Release(PointerButton, Pos2),
    /// In notches.
    Wheel(f32),
    FocusLost,
}

#[derive(Clone, Copy, Debug)]
pub struct Stamped {
    pub event: Event,
    pub modifiers: Modifiers,
    pub time: f64,
}

pub struct Events {
    pub queue: VecDeque<Stamped>,
    subscriber: usize,
    started: Instant,
    last_read: Duration,
    modifiers: Modifiers,
    pointer: Pos2,
}

impl Events {
    pub fn subscribe() -> Self {
        Self {
            queue: VecDeque::new(),
            subscriber: register_input_subscriber(),
            started: Instant::now(),
            last_read: Duration::ZERO,
            modifiers: Modifiers::NONE,
            pointer: Pos2::ZERO,
        }
    }

    /// Queues what has happened, and returns the time in seconds.
    pub fn read(&mut self) -> f64 {
        std::thread::sleep((self.last_read + SHORTEST_FRAME).saturating_sub(self.started.elapsed()));
        self.last_read = self.started.elapsed();
        repeat_all_miniquad_input(self, self.subscriber);
        self.last_read.as_secs_f64()
    }

    pub fn are_waiting(&self) -> bool {
        !self.queue.is_empty()
    }

    fn push(&mut self, event: Event) {
        self.queue.push_back(Stamped {
            event,
            modifiers: self.modifiers,
            time: self.last_read.as_secs_f64(),
        });
    }

    fn key(&mut self, event: Event, mut held: KeyMods) {
        // X11 reports the modifiers as they were before the event.
        if let Event::KeyDown(key) | Event::KeyRepeat(key) | Event::KeyUp(key) = event {
            let is_down = !matches!(event, Event::KeyUp(_));
            match key {
                KeyCode::LeftShift | KeyCode::RightShift => held.shift = is_down,
                KeyCode::LeftControl | KeyCode::RightControl => held.ctrl = is_down,
                KeyCode::LeftAlt | KeyCode::RightAlt => held.alt = is_down,
                KeyCode::LeftSuper | KeyCode::RightSuper => held.logo = is_down,
                _ => {}
            }
        }
        let mac_cmd = cfg!(target_os = "macos") && held.logo;
        self.modifiers = Modifiers {
            alt: held.alt,
            ctrl: held.ctrl,
            shift: held.shift,
            mac_cmd,
            command: held.ctrl || mac_cmd,
        };
        self.push(event);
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
        self.key(if repeat { Event::KeyRepeat(key) } else { Event::KeyDown(key) }, held);
    }

    fn key_up_event(&mut self, key: KeyCode, held: KeyMods) {
        self.key(Event::KeyUp(key), held);
    }

    fn window_minimized_event(&mut self) {
        self.key(Event::FocusLost, KeyMods::default());
    }
}
