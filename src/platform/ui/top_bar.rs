//! The bar on top: the way to the lessons, the lesson's presets, and the three things that are one click away.

use egui::{Align, Atom, AtomExt, Button, Label, Layout, Panel, Rect, StrokeKind, Ui, pos2, vec2};

use super::controls::Controls;
use super::painter::colour;
use crate::lab::{Dialog, Message, Setting, SidePanel};
use crate::language::{Phrase, phrase};
use crate::lessons::course::{ListDirection, Page};

const HEIGHT: f32 = 52.0;
const BUTTON_HEIGHT: f32 = 32.0;

impl Controls<'_> {
    pub(super) fn top_bar(&mut self, ui: &mut Ui) {
        let height = if self.is_small(ui) { HEIGHT - 8.0 } else { HEIGHT };
        Panel::top("top bar").resizable(false).exact_size(height).frame(self.bar_frame(0)).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
            ui.spacing_mut().button_padding.x = if self.is_small(ui) { 8.0 } else { 12.0 };
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.horizontal_centered(|ui| {
                let shows_the_gallery = self.lab.dialog() == Some(&Dialog::Gallery);
                let lessons = self.chip(format!("☰  {}", self.say(phrase!("Lessons"))), shows_the_gallery);
                self.command(ui, lessons, Some(Message::ToggleGallery));
                if shows_the_gallery {
                    return self.at_the_right(ui, Self::ways_to_open);
                }
                self.title_and_presets(ui);
                self.at_the_right(ui, Self::ways_to_more);
            });
        });
    }

    /// The buttons are still added from left to right, which is the order in which Tab walks them.
    fn at_the_right(&mut self, ui: &mut Ui, buttons: fn(&mut Self, &mut Ui)) {
        ui.add_space((ui.available_width() - self.memory.right_buttons_width).max(0.0));
        let width = ui.scope(|ui| buttons(self, ui)).response.rect.width();
        if (std::mem::replace(&mut self.memory.right_buttons_width, width) - width).abs() > 0.5 {
            ui.ctx().request_discard("the buttons at the right have a new width");
        }
    }

    fn ways_to_open(&mut self, ui: &mut Ui) {
        self.language_switch(ui);
        self.quiet_button(ui, phrase!("Open…"), Some(Message::Open));
        self.quiet_button(ui, phrase!("Open a folder…"), Some(Message::OpenFolder));
        self.quiet_button(ui, phrase!("Unsaved scenes"), Some(Message::ListUnsaved));
    }

    fn ways_to_more(&mut self, ui: &mut Ui) {
        self.ways_to_play(ui);
        self.language_switch(ui);
        let is_exporting = self.lab.side() == SidePanel::Export;
        let export = self.chip(self.say(phrase!("Export")), is_exporting).frame_when_inactive(is_exporting);
        self.command(ui, export, (self.lab.page() != Page::Game).then_some(Message::ToggleExport));
        self.main_menu(ui);
        let why = self.chip(self.say(phrase!("Why?")), self.lab.side() == SidePanel::Why);
        self.command(ui, why, Some(Message::ToggleWhy));
    }

    fn language_switch(&mut self, ui: &mut Ui) {
        let next = self.language.next();
        self.quiet_button(ui, Phrase::verbatim(next.own_name()), Some(Message::Set(Setting::Language(next))));
    }

    /// The arrows never move, so that they can be clicked again and again. The title takes the space that is left.
    fn title_and_presets(&mut self, ui: &mut Ui) {
        if self.lab.replay().is_some() {
            ui.add_space(8.0);
            return self.title(ui, ui.available_width() - self.memory.right_buttons_width - 10.0);
        }
        let (bar, label_width) = (ui.max_rect(), if self.is_small(ui) { 150.0 } else { 230.0 });
        let width = label_width + 2.0 * BUTTON_HEIGHT;
        let furthest = bar.right() - self.memory.right_buttons_width - width - 10.0;
        let left = (bar.center().x - width / 2.0).max(bar.left() + 300.0).min(furthest);
        ui.add_space(8.0);
        self.title(ui, left - ui.cursor().left() - 8.0);
        ui.add_space((left - ui.cursor().left()).max(0.0));
        let outline = Rect::from_min_size(
            pos2(ui.cursor().left(), bar.center().y - BUTTON_HEIGHT / 2.0),
            vec2(width, BUTTON_HEIGHT),
        );
        ui.painter().rect_stroke(outline, 7.0, (1.0, colour(self.palette.border)), StrokeKind::Inside);
        ui.spacing_mut().item_spacing.x = 0.0;
        self.step_button(ui, ListDirection::Previous);
        let (name, count) = self.preset_label();
        let label = Button::new((Atom::grow(), name.atom_shrink(true), count + "▾", Atom::grow()))
            .frame_when_inactive(false)
            .truncate();
        let button = ui.add_enabled_ui(self.lab.page() != Page::Game, |ui| {
            ui.add_sized([label_width, BUTTON_HEIGHT], label)
        });
        self.drop_down(&button.inner, |controls, ui| {
            for preset in controls.lab.preset_buttons() {
                controls.menu_item(ui, preset.title.get(controls.language), preset.is_shown, preset.message);
            }
        });
        self.step_button(ui, ListDirection::Next);
        ui.spacing_mut().item_spacing.x = 4.0;
    }

    fn title(&self, ui: &mut Ui, space: f32) {
        if space > 40.0 {
            let title =
                self.bold(self.say(self.lab.title())).size(if self.is_small(ui) { 14.0 } else { 15.5 });
            let layout = Layout::left_to_right(Align::Center);
            ui.allocate_ui_with_layout([space, BUTTON_HEIGHT].into(), layout, |ui| {
                ui.add(Label::new(title).truncate())
            });
        }
    }

    fn step_button(&mut self, ui: &mut Ui, way: ListDirection) {
        let symbol = if way == ListDirection::Next { "›" } else { "‹" };
        let button = Button::new(egui::RichText::new(symbol).size(19.0)).frame_when_inactive(false);
        self.command(
            ui,
            button.min_size([BUTTON_HEIGHT; 2].into()),
            self.lab.can_walk(way).then_some(Message::Walk(way)),
        );
    }

    /// The words that may be cut short, and the count after them, which never is.
    fn preset_label(&self) -> (String, String) {
        let presets = self.lab.preset_buttons();
        let Some(index) = self.lab.place_among_the_presets() else {
            return (self.say(phrase!("Presets")), String::new());
        };
        let place = self.say(phrase!("{number} of {count}", number = index + 1, count = presets.len()));
        // An edited preset keeps its place, but a title such as "miss" may no longer be true of it.
        if presets[index].is_shown && !self.lab.is_answer_hidden() {
            (presets[index].title.get(self.language).into(), format!("· {place} "))
        } else {
            (place, String::new())
        }
    }
}
