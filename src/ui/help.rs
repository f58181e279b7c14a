//! The list of keys.

use egui::{Id, Modal, Ui};

use super::pass::Pass;
use crate::lab::{Message, bindings};

pub const DIALOG_WIDTH: f32 = 540.0;

impl Pass<'_> {
    /// A dialog over the whole window. A click outside it closes it.
    pub(super) fn modal(
        &mut self,
        ui: &Ui,
        title: &str,
        widest: f32,
        contents: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let frame = egui::Frame::popup(ui.style()).inner_margin(18).corner_radius(8);
        let width = (ui.ctx().content_rect().width() - 70.0).min(widest);
        let shown = Modal::new(Id::unique(title))
            .frame(frame)
            .backdrop_color(egui::Color32::from_black_alpha(70))
            .show(ui.ctx(), |ui| {
                ui.set_width(width);
                ui.label(self.bold(title).size(15.0));
                ui.add_space(4.0);
                contents(self, ui);
            });
        if shown.backdrop_response.clicked() {
            self.send(Message::Escape);
        }
    }

    pub(super) fn help(&mut self, ui: &Ui) {
        let rows: Vec<_> = bindings(self.lab.page()).collect();
        let room = ui.ctx().content_rect().size();
        let columns = if room.x > 1100.0 && rows.len() > 20 { 2 } else { 1 };
        let per_column = rows.len().div_ceil(columns);
        // The rows close up in a low window, so that the keyboard never has to scroll them.
        let pitch = ((room.y - 130.0) / per_column as f32).min(23.0);
        self.modal(
            ui,
            &self.say("Keys and mouse", "按键和鼠标"),
            DIALOG_WIDTH * columns as f32,
            |pass, ui| {
                let (table, _) = ui.allocate_exact_size(
                    [ui.available_width(), pitch * per_column as f32].into(),
                    egui::Sense::hover(),
                );
                let font = egui::FontId::proportional(13f32.min(pitch - 1.5));
                for (index, binding) in rows.into_iter().enumerate() {
                    let (column, row) = ((index / per_column) as f32, (index % per_column) as f32);
                    let start =
                        table.min + egui::vec2(column * table.width() / columns as f32, (row + 0.5) * pitch);
                    for (text, indent, tint) in [
                        (binding.keys(pass.language).as_str(), 0.0, pass.palette.ink),
                        (binding.meaning.get(pass.language), 17.0 * font.size, pass.palette.muted),
                    ] {
                        let at = start + egui::vec2(indent, 0.0);
                        ui.painter().text(
                            at,
                            egui::Align2::LEFT_CENTER,
                            text,
                            font.clone(),
                            super::painter::colour(tint),
                        );
                    }
                }
                pass.button(ui, "Close", "关闭", Message::ToggleHelp);
            },
        );
    }
}
