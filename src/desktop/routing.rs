//! Sends each event to the canvas, the panel or an action, by where the focus and the pointer are.

use egui::{Modifiers, PointerButton, Pos2};
use macroquad::miniquad::KeyCode;

use super::actions::Action;
use super::app::{App, Mode};
use super::events::{Event, Events, Stamped};
use super::keymap;
use crate::editor::{Button, Command, Input};
use crate::ui::{Focus, Interface};

const DOUBLE_CLICK_SECONDS: f64 = 0.35;

/// Whether the next event can be routed now, or must wait for the panel to take in this one.
#[derive(PartialEq)]
enum Next {
    Now,
    AfterAFrame,
}

#[derive(Default)]
pub struct Router {
    for_the_panel: Vec<egui::Event>,
    modifiers: Modifiers,
    /// In points.
    pointer: Pos2,
    last_press: Option<(Pos2, f64)>,
}

impl Router {
    /// Returns the events that the panel should see.
    pub fn route(
        &mut self,
        events: &mut Events,
        app: &mut App,
        interface: &mut Interface,
    ) -> Vec<egui::Event> {
        while let Some(&stamped) = events.queue.front() {
            // A field that is being typed in gets a frame to finish before the canvas is touched.
            if matches!(stamped.event, Event::Press(_, at) if interface.is_on_canvas(interface.to_points(at)))
                && interface.focus() != Focus::Canvas
            {
                interface.focus_canvas();
                break;
            }
            events.queue.pop_front();
            if std::mem::replace(&mut self.modifiers, stamped.modifiers) != stamped.modifiers {
                self.for_the_panel.push(egui::Event::ModifiersChanged(self.modifiers));
                app.input(Input::Pace(keymap::pace(self.modifiers)));
            }
            if self.dispatch(stamped, app, interface) == Next::AfterAFrame {
                break;
            }
        }
        std::mem::take(&mut self.for_the_panel)
    }

    fn dispatch(
        &mut self,
        Stamped { event, time, .. }: Stamped,
        app: &mut App,
        interface: &mut Interface,
    ) -> Next {
        match event {
            Event::KeyDown(key) => {
                app.notice = None;
                return self.key_down(key, time, app, interface);
            }
            Event::KeyRepeat(key) => {
                let repeats = self.modifiers.command
                    && matches!(
                        key,
                        KeyCode::Z
                            | KeyCode::Y
                            | KeyCode::Left
                            | KeyCode::Right
                            | KeyCode::Up
                            | KeyCode::Down
                    );
                let steps_the_game =
                    app.mode == Mode::Game && matches!(key, KeyCode::Comma | KeyCode::Period);
                if repeats
                    || steps_the_game
                    || interface.focus() != Focus::Canvas && keymap::for_the_panel(key).is_some()
                {
                    return self.key_down(key, time, app, interface);
                }
            }
            Event::KeyUp(key) => {
                app.play.key_up(key);
                keymap::control(key).into_iter().for_each(|control| app.input(Input::KeyUp(control, time)));
            }
            Event::Character(character) if interface.focus() == Focus::Text => {
                self.for_the_panel.push(egui::Event::Text(character.into()))
            }
            Event::Character(character) => {
                keymap::character(character).into_iter().for_each(|action| app.perform(action))
            }
            Event::Pointer(at) => {
                self.pointer = interface.to_points(at);
                self.for_the_panel.push(egui::Event::PointerMoved(self.pointer));
                let is_for_the_canvas = interface.is_on_canvas(self.pointer) || app.is_dragging();
                app.input(if is_for_the_canvas {
                    Input::Pointer(interface.to_page(self.pointer))
                } else {
                    Input::PointerAway
                });
            }
            Event::Press(button, _) => return self.press(button, time, app, interface),
            Event::Release(button, _) => {
                app.input(Input::Release(canvas_button(button), interface.to_page(self.pointer)));
                self.for_the_panel.push(egui::Event::PointerButton {
                    pos: self.pointer,
                    button,
                    pressed: false,
                    modifiers: self.modifiers,
                });
                return Next::AfterAFrame;
            }
            Event::Wheel(notches) if interface.is_on_canvas(self.pointer) => {
                app.input(Input::Wheel { at: interface.to_page(self.pointer), notches: notches.into() });
            }
            Event::Wheel(notches) => self.for_the_panel.push(egui::Event::MouseWheel {
                unit: egui::MouseWheelUnit::Line,
                delta: egui::vec2(0.0, notches),
                phase: egui::TouchPhase::Move,
                source: egui::MouseWheelSource::Unknown,
                modifiers: Modifiers::NONE,
            }),
            Event::FocusLost => app.input(Input::FocusLost),
        }
        Next::Now
    }

    fn press(&mut self, button: PointerButton, time: f64, app: &mut App, interface: &Interface) -> Next {
        if !interface.is_on_notice(self.pointer) {
            app.notice = None;
        }
        if !interface.is_on_canvas(self.pointer) {
            self.for_the_panel.push(egui::Event::PointerButton {
                pos: self.pointer,
                button,
                pressed: true,
                modifiers: self.modifiers,
            });
            return Next::AfterAFrame;
        }
        let at = interface.to_page(self.pointer);
        let before = self.last_press.replace((self.pointer, time));
        let is_double = before.is_some_and(|(place, then)| {
            place.distance(self.pointer) < 4.0 && time - then < DOUBLE_CLICK_SECONDS
        });
        if is_double && button == PointerButton::Primary {
            app.input(Input::DoubleClick(at));
        }
        app.input(Input::Press(canvas_button(button), at));
        Next::Now
    }

    fn key_down(&mut self, key: KeyCode, time: f64, app: &mut App, interface: &mut Interface) -> Next {
        let (focus, modifiers) = (interface.focus(), self.modifiers);
        let is_for_a_widget = match focus {
            Focus::Text => true,
            Focus::Control => !modifiers.command && keymap::for_the_panel(key).is_some(),
            Focus::Canvas => false,
        };
        if let Some(action) = keymap::anywhere(key, modifiers) {
            interface.after_the_panel(action);
        } else if key == KeyCode::Escape {
            interface.escape(app);
        } else if key == KeyCode::F6 {
            interface.toggle_focus(app);
        } else if is_for_a_widget {
            return self.widget_key(key, app);
        } else if app.dialog.is_modal() {
            return Next::Now;
        } else if key == KeyCode::P && !modifiers.command {
            app.perform(Action::QuickSave);
        } else if app.mode == Mode::Game {
            let action = (!modifiers.command).then(|| app.play.key_down(key));
            action.flatten().into_iter().for_each(|action| app.perform(action));
        } else if let Some(control) = keymap::control(key).filter(|_| !modifiers.command) {
            app.input(Input::KeyDown(control, time));
            return Next::Now;
        } else if key == KeyCode::Tab && !modifiers.alt {
            app.perform(Action::Edit(Command::Select(app.editor().selected().other())));
        } else if let Some(action) = keymap::in_a_lesson(key, modifiers) {
            app.perform(action);
        } else if modifiers.command {
            // Keys that were already down do nothing more to the shapes once Ctrl joins them.
            app.input(Input::FocusLost);
        }
        Next::AfterAFrame
    }

    fn widget_key(&mut self, key: KeyCode, app: &mut App) -> Next {
        let modifiers = self.modifiers;
        match (key, modifiers.command) {
            (KeyCode::C, true) => self.for_the_panel.push(egui::Event::Copy),
            (KeyCode::X, true) => self.for_the_panel.push(egui::Event::Cut),
            (KeyCode::V, true) => self.for_the_panel.extend(app.desktop.paste().ok().map(egui::Event::Paste)),
            _ => {
                let Some(key) = keymap::for_the_panel(key) else { return Next::Now };
                let event =
                    |pressed| egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
                self.for_the_panel.extend([event(true), event(false)]);
            }
        }
        Next::AfterAFrame
    }
}

fn canvas_button(button: PointerButton) -> Button {
    if button == PointerButton::Primary { Button::Edit } else { Button::Pan }
}
