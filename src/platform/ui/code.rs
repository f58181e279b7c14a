//! The Code tab: the pair's test as a function, with the scene's numbers in it.

use egui::{Id, Sense, Ui, vec2};

use super::controls::Controls;
use super::painter::{Placement, colour, paint};
use super::style::MONOSPACE;
use crate::geometry::Vec2;
use crate::lab::{Message, Setting, TrialAction};
use crate::language::phrase;
use crate::lessons::course::Lesson;
use crate::lessons::explain::{CodeFit, Trace};
use crate::lessons::listings::{Listing, listing};
use crate::render::picture::Picture;
use crate::render::views::CodeBlock;
use crate::scene::{CodeLanguage, Scene};

impl Controls<'_> {
    pub(super) fn code_tab(&mut self, ui: &mut Ui, scene: &Scene) {
        let (fit, language) = (CodeFit::of(scene, self.analysis), self.lab.figure_state().code_language());
        let listing = listing(fit.topic, language);
        ui.horizontal_wrapped(|ui| {
            self.language_and_copy(ui, &listing.text);
            if self.lab.lesson() != Lesson::YourCode {
                self.button(ui, phrase!("Test my version…"), Message::Trial(TrialAction::Begin));
            }
        });
        if let Some(remark) = &fit.remark {
            ui.label(remark.get(self.language));
        }
        self.listing(ui, &listing, &fit);
        if let Some(helpers) = listing.about_helpers() {
            ui.label(self.muted(helpers.get(self.language)));
        }
        let note = self.say(phrase!("In floats, shapes that touch exactly may go either way."));
        ui.label(self.muted(note).line_height(Some(19.0)));
    }

    pub(super) fn language_and_copy(&mut self, ui: &mut Ui, text: &str) {
        let language = self.lab.figure_state().code_language();
        self.menu(ui, language.name(), false, |controls, ui| {
            for choice in CodeLanguage::ALL {
                controls.menu_item(
                    ui,
                    choice.name(),
                    choice == language,
                    Message::Set(Setting::Code(choice)),
                );
            }
        });
        self.button(ui, phrase!("Copy"), Message::CopyCode(text.into()));
    }

    pub(super) fn listing(&mut self, ui: &mut Ui, listing: &Listing, fit: &CodeFit) {
        let trace = fit.trace.as_ref();
        let lit = trace.and_then(Trace::deciding);
        let block = CodeBlock {
            topic: fit.topic,
            lines: &listing.lines,
            language: self.lab.figure_state().code_language(),
            lit,
            style: self.lab.style(),
        };
        let set = block.set(Vec2::default(), ui.available_width().into());
        let placement = show(ui, &set.picture);
        for live in trace.map_or(&[][..], |trace| &trace.lines) {
            let Some(place) = live.place_in(&listing.lines) else { continue };
            let area = placement.rect(set.areas[place.start]).union(placement.rect(set.areas[place.end - 1]));
            let response =
                ui.interact(area, Id::unique(("code", live.tag)), Sense::focusable_noninteractive());
            if self.is_pointed_at(&response) {
                self.memory.pointed_marks = live.details().to_vec();
                // Its numbers float over the listing, so that no line moves from under the pointer.
                if lit.is_none_or(|lit| lit.tag != live.tag) {
                    ui.painter().rect_filled(
                        area.shrink2(vec2(3.0, 0.0)),
                        4.0,
                        colour(self.palette.ink.faded(0.06)),
                    );
                    let working =
                        block.working(live, MONOSPACE.size, Vec2::default(), set.picture.size.x - 16.0);
                    response.show_tooltip_ui(|ui| {
                        show(ui, &working);
                    });
                }
            }
        }
    }
}

/// Gives the picture the next place in the layout, at its own size.
fn show(ui: &mut Ui, picture: &Picture) -> Placement {
    let (area, _) =
        ui.allocate_exact_size(vec2(picture.size.x as f32, picture.size.y as f32), Sense::hover());
    let placement = Placement { origin: area.min, zoom: 1.0 };
    paint(ui.painter(), picture, placement);
    placement
}
