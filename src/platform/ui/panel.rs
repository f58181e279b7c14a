//! The Why panel, and its three tabs.

use egui::{Id, RichText, TextEdit, Ui};

use super::controls::Controls;
use super::painter::colour;
use super::why::WORDS;
use crate::geometry::YAxis;
use crate::lab::editor::Command;
use crate::lab::{Message, Tab};
use crate::language::{Phrase, phrase};
use crate::lessons::course::{Lesson, Preset};
use crate::render::views::{Figure, Shown};
use crate::scene::{Depth, Keyword, Layer, Look, Method, Scene};

impl Controls<'_> {
    pub(super) fn panel(&mut self, ui: &mut Ui) {
        let tab = self.lab.tab();
        self.tab_strip(ui, tab);
        self.paste_card(ui);
        match tab {
            Tab::Why if let Some(replay) = self.lab.replay() => self.replay_panel(ui, replay),
            Tab::Code if let Some(replay) = self.lab.replay() => self.replay_code(ui, replay),
            Tab::Why | Tab::Code if self.lab.is_answer_hidden() => self.in_place_of_the_steps(
                ui,
                &self.lab.figure_state().in_place_of_the_steps().unwrap_or_default(),
            ),
            Tab::Why => self.as_shown(|controls, _| controls.why_tab(ui)),
            Tab::Code => self.as_shown(|controls, scene| controls.code_tab(ui, scene)),
            Tab::Figure => self.figure_tab(ui),
        }
    }

    /// In a pass, the canvas shows A at one stop, and that is what the panel explains.
    fn as_shown(&mut self, contents: impl FnOnce(&mut Controls, &Scene)) {
        let shown = Shown::of(&self.lab.figure());
        let Figure { scene, analysis, .. } = shown.figure();
        contents(&mut Controls { analysis, memory: self.memory, ..*self }, scene);
    }

    fn why_tab(&mut self, ui: &mut Ui) {
        match self.lab.figure_state().in_place_of_the_steps() {
            _ if self.lab.lesson() == Lesson::YourCode => self.trial_panel(ui),
            Some(words) => self.in_place_of_the_steps(ui, &words),
            None => {
                self.why(ui);
                if !self.has_space_above_the_steps(ui) {
                    ui.add_space(6.0);
                    self.idea(ui);
                }
            }
        }
        if let Some(remark) = self.lab.figure_state().remark() {
            ui.add_space(6.0);
            self.card(ui, |ui| drop(ui.label(self.paragraph(remark))));
        }
    }

    /// The steps must be in view without a scroll, so where they are many or the window is low, the idea follows them.
    pub(super) fn has_space_above_the_steps(&self, ui: &Ui) -> bool {
        !self.is_small(ui) && self.lab.lesson().is_for_beginners()
    }

    /// A preset's own remark takes the place of the lesson's idea, after the first preset.
    pub(super) fn idea(&mut self, ui: &mut Ui) {
        let is_special =
            |preset: &Preset| preset.has_a_remark() && preset != self.lab.lesson().first_preset();
        if !self.lab.editor().preset().is_some_and(is_special) {
            self.prose(ui, self.lab.subject().idea(), WORDS, self.palette.muted);
        }
    }

    fn in_place_of_the_steps(&mut self, ui: &mut Ui, words: &Phrase) {
        ui.label(RichText::new(words.get(self.language)).size(15.0).line_height(Some(21.0)));
        if let Some(trouble) = self.lab.figure_state().trouble() {
            ui.label(self.tinted(trouble.get(self.language), self.palette.warning));
        }
        if self.lab.is_answer_hidden() {
            self.offer(ui, self.lab.figure_state().hide_or_reveal());
        } else if let Some(offer) = self.lab.end_of_the_hunt() {
            self.offer(ui, offer);
        }
    }

    fn tab_strip(&mut self, ui: &mut Ui, chosen: Tab) {
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 22.0;
            for (tab, title) in [
                (Tab::Why, self.say(phrase!("Why"))),
                (Tab::Code, self.say(phrase!("Code"))),
                (Tab::Figure, self.say(phrase!("Figure"))),
            ] {
                let is_chosen = tab == chosen;
                let text = if is_chosen { self.bold(title) } else { self.muted(title) };
                let button = ui.add(egui::Button::new(text).frame(false).min_size([0.0, 30.0].into()));
                self.offer_focus(&button);
                if is_chosen {
                    let underline = egui::Stroke::new(2.0, colour(self.palette.ink));
                    ui.painter().hline(button.rect.x_range(), button.rect.bottom() - 1.0, underline);
                }
                if button.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                    self.send(Message::ShowTab(tab));
                }
            }
        });
        let rule = egui::Stroke::new(1.0, colour(self.palette.border));
        ui.painter().hline(ui.max_rect().x_range(), row.response.rect.bottom() + 0.5, rule);
        ui.add_space(4.0);
    }

    fn figure_tab(&mut self, ui: &mut Ui) {
        self.heading(ui, phrase!(context = "the layers of a figure", "Show"));
        self.layers(ui);
        self.heading(ui, phrase!("Caption"));
        self.caption(ui);
        if self.lab.editor().scene().bodies.motion().is_none() {
            ui.add_space(8.0);
            self.methods(ui);
        }
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            self.button(ui, phrase!("Add a note"), Message::AddNote);
            self.button(ui, phrase!("Add an arrow"), Message::AddArrow);
            self.button(ui, phrase!("Save picture"), Message::QuickSave);
            self.button(ui, phrase!("Export…"), Message::ToggleExport);
        });
        self.scenery(ui);
    }

    pub(super) fn methods(&mut self, ui: &mut Ui) {
        let scene = self.lab.scene();
        ui.horizontal_wrapped(|ui| {
            self.row_label(ui, &self.say(phrase!("method")));
            for method in Method::ALL {
                let refusal = method.accepts(&scene.bodies).err();
                let chip = ui.add_enabled(
                    refusal.is_none(),
                    self.chip(method.name().get(self.language), method == scene.method()),
                );
                self.offer_focus(&chip);
                let chip = chip.on_hover_text(method.summary().get(self.language));
                if chip.on_disabled_hover_text(refusal.unwrap_or_default().get(self.language)).clicked() {
                    self.send(Message::Edit(Command::SetMethod(method)));
                }
            }
        });
    }

    pub(super) fn layers(&mut self, ui: &mut Ui) {
        let scene = self.lab.scene();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = [12.0, 0.0].into();
            let is_plain = scene.look() == Look::Plain;
            let has_an_effect = |layer: &&Layer| match layer {
                Layer::Map => scene.method() != Method::Exact || scene.program.is_some(),
                Layer::Construction => !is_plain,
                _ => true,
            };
            for &layer in Layer::CHOICES.iter().filter(has_an_effect) {
                if self.tick_box(ui, layer.name().get(self.language), scene.layers().has(layer)) {
                    self.send(Message::Edit(Command::ToggleLayer(layer)));
                }
            }
            if !is_plain && self.tick_box(ui, &self.say(phrase!("way out")), scene.depth() == Depth::Shown) {
                self.send(Message::Edit(Command::ToggleDepth));
            }
            let is_down = scene.y_axis() == YAxis::Down;
            if self.tick_box(ui, &self.say(phrase!("y down")), is_down) {
                self.send(Message::Edit(Command::ToggleYAxis));
            }
        });
    }

    pub(super) fn caption(&mut self, ui: &mut Ui) {
        let mut text = self.lab.scene().caption.clone().unwrap_or_default();
        let edit = TextEdit::multiline(&mut text)
            .id(Id::unique("caption"))
            .desired_rows(1)
            .desired_width(f32::INFINITY);
        let edit = edit.return_key(egui::KeyboardShortcut::new(egui::Modifiers::SHIFT, egui::Key::Enter));
        let response = ui.add(edit.margin(6).hint_text(self.say(phrase!("Caption"))));
        if response.changed() {
            self.send(Message::Caption(text));
        }
        if response.has_focus()
            && ui.input(|input| input.key_pressed(egui::Key::Enter) && !input.modifiers.shift)
        {
            response.surrender_focus();
        }
    }
}
