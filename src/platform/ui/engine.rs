//! Asks how to read a paste, and which library pastes are from.

use egui::{CursorIcon, Id, ScrollArea, Sense, StrokeKind, Ui, vec2};

use super::controls::Controls;
use super::help::DIALOG_WIDTH;
use super::painter::{Placement, colour, paint};
use super::widgets::scroll_to_new_focus;
use crate::lab::{Message, WaitingPaste, cover_of_scene};
use crate::language::phrase;
use crate::lessons::explain::OtherReading;
use crate::scene::Scene;
use crate::scene::notation::Engine;

impl Controls<'_> {
    pub(super) fn engine_dialog(&mut self, ui: &Ui) {
        self.modal(ui, &self.say(phrase!("Which library are your pastes from?")), DIALOG_WIDTH, |controls, ui| {
            let use_of_it = phrase!("It settles what a bare Rect(…) or circle(…) means, whole numbers, and which way y points.");
            ui.label(controls.muted(controls.say(use_of_it)));
            controls.engines(ui);
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                controls.button(ui, phrase!("Ask me each time"), Message::ChooseEngine(None));
                controls.button(ui, phrase!("Close"), Message::Escape);
            });
        });
    }

    pub(super) fn dilemma_dialog(&mut self, ui: &Ui, paste: &WaitingPaste) {
        let title = self.say(phrase!("Libraries read this in two ways. Which is yours?"));
        let height = ui.ctx().content_rect().height() - 90.0;
        self.modal(ui, &title, DIALOG_WIDTH + 100.0, |controls, ui| {
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                ui.columns(2, |columns| {
                    for (ui, reading) in columns.iter_mut().zip(&paste.readings) {
                        controls.reading_to_choose(ui, reading);
                    }
                });
                ui.add_space(4.0);
                ui.label(
                    controls.muted(
                        controls.say(phrase!("Or name your library, and you will not be asked again:")),
                    ),
                );
                controls.engines(ui);
                controls.button(ui, phrase!("Cancel"), Message::Escape);
                scroll_to_new_focus(ui);
            });
        });
    }

    fn reading_to_choose(&mut self, ui: &mut Ui, reading: &OtherReading) {
        let picture = cover_of_scene(&Scene::of(reading.bodies.clone()), self.lab.style());
        let zoom = if self.is_small(ui) { 0.8 } else { 1.2 };
        let size = vec2(picture.size.x as f32, picture.size.y as f32) * zoom;
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), size.y), Sense::hover());
        let rect = rect.shrink(4.0);
        let response =
            ui.interact(rect, Id::unique(reading.convention.name().english.clone()), Sense::click());
        let edge = if response.hovered() { self.palette.muted } else { self.palette.border };
        ui.painter().rect(
            rect,
            9.0,
            colour(self.palette.backdrop.faded(0.7)),
            (1.0, colour(edge)),
            StrokeKind::Inside,
        );
        paint(&ui.painter_at(rect), &picture, Placement { origin: rect.center() - size / 2.0, zoom });
        ui.vertical_centered(|ui| ui.label(self.say(reading.outcome.clone().capitalised())));
        if ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            self.send(Message::ReadPasteAs(reading.convention));
        }
    }

    fn engines(&mut self, ui: &mut Ui) {
        let mut engines = Engine::ALL.to_vec();
        engines.sort_by_key(|engine| engine.0.name.to_lowercase());
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for engine in engines {
                let chip = ui.add(self.chip(engine.0.name, self.lab.settings().engine == Some(engine)));
                if ui.memory(|memory| memory.focused().is_none()) {
                    chip.request_focus();
                }
                if chip.clicked() {
                    self.send(Message::ChooseEngine(Some(engine)));
                }
            }
        });
    }
}
