//! The list of keys.

use egui::{Id, Modal, Ui};

use super::pass::Pass;
use crate::lab::{Message, bindings};

impl Pass<'_> {
    /// A dialog over the whole window. A click outside it closes it.
    pub(super) fn modal(&mut self, ui: &Ui, title: &str, contents: impl FnOnce(&mut Self, &mut Ui)) {
        let frame = egui::Frame::popup(ui.style()).inner_margin(18).corner_radius(8);
        let width = (ui.ctx().content_rect().width() - 70.0).min(540.0);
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
        // The rows close up in a low window, so that the keyboard never has to scroll them.
        let pitch = ((ui.ctx().content_rect().height() - 130.0) / rows.len() as f32).min(23.0);
        self.modal(ui, &self.say("Keys and mouse", "按键和鼠标"), |pass, ui| {
            for binding in rows {
                let (line, _) =
                    ui.allocate_exact_size([ui.available_width(), pitch - 6.0].into(), egui::Sense::hover());
                let keys = binding.keys(pass.language);
                for (text, indent, tint) in [
                    (keys.as_str(), 0.0, pass.palette.ink),
                    (binding.meaning.get(pass.language), 215.0, pass.palette.muted),
                ] {
                    let font = egui::FontId::proportional(13f32.min(pitch - 2.0));
                    ui.painter().text(
                        line.left_center() + egui::vec2(indent, 0.0),
                        egui::Align2::LEFT_CENTER,
                        text,
                        font,
                        super::painter::colour(tint),
                    );
                }
            }
            ui.add_space(4.0);
            pass.button(ui, "Close", "关闭", Message::ToggleHelp);
        });
    }
}
