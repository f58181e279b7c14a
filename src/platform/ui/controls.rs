//! One frame's pass over the widgets.

use egui::Ui;

use super::memory::{Memory, focus_canvas};
use crate::lab::{Asker, Dialog, KeyLabels, KeyNames, Lab, Message, SidePanel};
use crate::language::{Language, Phrase};
use crate::lessons::course::Page;
use crate::lessons::explain::Analysis;
use crate::render::picture::Palette;

pub struct Controls<'a> {
    pub lab: &'a Lab,
    pub analysis: &'a Analysis,
    pub memory: &'a mut Memory,
    pub language: Language,
    pub key_labels: KeyLabels,
    pub palette: &'static Palette,
}

impl Controls<'_> {
    /// Tab walks the controls in the order in which they are added here.
    pub fn window(&mut self, ui: &mut Ui) {
        self.memory.highlight = None;
        let wants_the_focus = std::mem::take(&mut self.memory.focus_first);
        self.top_bar(ui);
        self.memory.focus_first = wants_the_focus;
        if self.lab.dialog() == Some(&Dialog::Gallery) {
            self.gallery(ui);
        } else {
            self.page(ui);
        }
        self.notices(ui);
        self.dialog(ui);
        self.forget_a_hidden_draft(ui);
        self.focus_ring(ui);
        if let Some(field) = self.memory.clicked_field.take() {
            ui.memory_mut(|memory| memory.request_focus(field));
        }
    }

    fn page(&mut self, ui: &mut Ui) {
        let is_the_game = self.lab.page() == Page::Game;
        let is_measuring = !is_the_game && self.shape_bar(ui);
        // A bar that is only being measured has no place yet, so the pointer must not hold it there.
        self.memory.last_chosen = self.lab.editor().chosen().filter(|_| !is_measuring);
        // The shape's numbers are first in line for the focus, even if they need another frame to show.
        let must_wait = is_measuring && std::mem::take(&mut self.memory.focus_first);
        match self.lab.side() {
            SidePanel::Nothing => {}
            _ if is_the_game => self.side_panel(ui, Self::game_panel),
            SidePanel::Why => self.side_panel(ui, Self::panel),
            SidePanel::Export => self.side_panel(ui, Self::export_dialog),
            SidePanel::Level => self.side_panel(ui, Self::level_panel),
        }
        if self.lab.side() != SidePanel::Export {
            self.scene_bar(ui);
        }
        if is_the_game {
            self.game_canvas(ui);
        } else {
            self.canvas(ui);
        }
        self.memory.focus_first = must_wait;
    }

    /// A small window, or a projector's, has tighter bars and a smaller heading.
    pub(super) fn is_small(&self, ui: &Ui) -> bool {
        let size = ui.ctx().content_rect().size();
        size.x < 900.0 || size.y < 600.0
    }

    pub(super) fn key_names(&self) -> KeyNames {
        KeyNames { language: self.language, labels: self.key_labels }
    }

    fn dialog(&mut self, ui: &Ui) {
        if self.lab.dialog().is_none() {
            self.memory.help_sheet = 0;
        }
        match self.lab.dialog() {
            Some(Dialog::Gallery) => {}
            Some(Dialog::Help) => self.help(ui),
            Some(Dialog::Path(prompt)) if prompt.asker == Asker::System => {}
            Some(Dialog::Path(prompt)) => self.path_dialog(ui, prompt),
            Some(Dialog::Engine) => self.engine_dialog(ui),
            Some(Dialog::Dilemma(paste)) => self.dilemma_dialog(ui, paste),
            Some(Dialog::Unsaved) => self.unsaved_dialog(ui),
            None if self.memory.had_dialog => focus_canvas(ui.ctx()),
            None => {}
        }
        self.memory.had_dialog =
            self.lab.dialog().is_some() && (self.memory.had_dialog || self.has_focus(ui));
    }

    fn has_focus(&self, ui: &Ui) -> bool {
        ui.memory(|memory| memory.focused().is_some())
    }

    pub fn say(&self, text: Phrase) -> String {
        text.get(self.language).into()
    }

    pub fn send(&mut self, message: Message) {
        self.memory.messages.push_back(message);
    }
}
