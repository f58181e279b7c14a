//! The panel's rows for each shape: its kind and its numbers.

use egui::{ComboBox, Id, Ui};

use super::pass::Pass;
use crate::editor::{Command, Field, Tools};
use crate::geometry::{Kind, Polygon, Which};
use crate::lab::Message;
use crate::language::phrase;

impl Pass<'_> {
    pub(super) fn shape_rows(&mut self, ui: &mut Ui, which: Which) {
        let shape = self.lab.scene().pair.shape(which);
        let (kind, row) = (shape.kind(), Id::unique(which));
        ui.horizontal_wrapped(|ui| {
            let letter = ui.add(
                self.chip(which.to_string(), self.lab.editor().selected() == which)
                    .min_size([30.0, 0.0].into()),
            );
            self.offer_focus(&letter);
            if letter
                .on_hover_text(
                    self.say("The keys move the dark one; Tab switches", "按键作用于深色的那个；按 Tab 切换"),
                )
                .clicked()
            {
                self.send(Message::Edit(Command::Select(which)));
            }
            ComboBox::from_id_salt(row)
                .width(96.0)
                .height(400.0)
                .selected_text(kind.name().get(self.language))
                .show_ui(ui, |ui| {
                    for choice in Kind::ALL {
                        if ui.selectable_label(choice == kind, choice.name().get(self.language)).clicked() {
                            self.send(Message::Edit(Command::SetKind(which, choice)));
                            egui::Popup::close_all(ui.ctx());
                        }
                    }
                });
            if self.lab.editor().tools() == Tools::All && !matches!(kind, Kind::Point | Kind::Circle) {
                for (symbol, degrees) in [("↺", 15.0), ("↻", -15.0)] {
                    if ui.button(symbol).on_hover_text(self.say("Turn by 15°", "旋转 15°")).clicked() {
                        self.memory
                            .messages
                            .extend([Command::Select(which), Command::Turn(degrees)].map(Message::Edit));
                    }
                }
            }
        });
        let vertex = self.lab.editor().selected_vertex(which);
        let first = if kind == Kind::Polygon { 2 * vertex } else { 0 };
        if kind == Kind::Polygon {
            self.vertex_row(ui, which, vertex, shape.core().len());
        }
        self.fields(
            ui,
            (first..).zip(kind.fields()).map(|(index, &label)| (Field::Shape(which, index), label)),
        );
    }

    fn vertex_row(&mut self, ui: &mut Ui, which: Which, vertex: usize, count: usize) {
        let number = vertex + 1;
        let buttons = [
            ("‹", phrase!("Previous vertex", "上一个顶点"), (vertex + count - 1) % count, None, true),
            ("›", phrase!("Next vertex", "下一个顶点"), number % count, None, true),
            (
                "+",
                phrase!("Add a vertex after this one", "在这个顶点后添加顶点"),
                vertex,
                Some(Command::AddVertex),
                count < Polygon::MOST_VERTICES,
            ),
            (
                "−",
                phrase!("Remove this vertex", "删除这个顶点"),
                vertex,
                Some(Command::RemoveVertex),
                count > Polygon::FEWEST_VERTICES,
            ),
        ];
        ui.horizontal_wrapped(|ui| {
            for (symbol, help, index, command, is_possible) in buttons {
                if ui
                    .add_enabled(is_possible, egui::Button::new(symbol))
                    .on_hover_text(help.get(self.language))
                    .clicked()
                {
                    self.memory.messages.extend(
                        [Command::SelectVertex(which, index)].into_iter().chain(command).map(Message::Edit),
                    );
                }
            }
            ui.label(
                self.muted(phrase!("vertex {number} of {count}", "顶点 {number}/{count}").get(self.language)),
            );
        });
    }
}
