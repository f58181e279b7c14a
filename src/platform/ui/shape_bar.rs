//! The chosen shape's numbers, which float beside it.

use egui::{Area, Id, Order, Ui};

use super::beside::Side;
use super::controls::Controls;
use super::memory::Focus;
use crate::geometry::{Axis, Kind, Polygon, ShapeId};
use crate::lab::editor::{Command, Field, Tools};
use crate::lab::{Message, SidePanel};
use crate::language::phrase;

const CANVAS_FOR_A_WIDE_BAR: f32 = 480.0;

impl Controls<'_> {
    /// Returns whether it is only being measured, and will show in the next frame.
    pub(super) fn shape_bar(&mut self, ui: &Ui) -> bool {
        let Some(shape) = self.lab.editor().chosen().filter(|_| self.lab.side() != SidePanel::Export) else {
            return false;
        };
        let id = Id::unique("shape bar");
        let last = ui.memory(|memory| memory.area_rect(id));
        // It holds still while it is in use, although its numbers move the shape.
        let is_in_use = last.is_some_and(|rect| {
            let is_pointed_at = ui
                .input(|input| input.pointer.press_origin().or(input.pointer.latest_pos()))
                .is_some_and(|at| rect.contains(at));
            is_pointed_at && !self.lab.editor().is_dragging()
                || egui::Popup::is_any_open(ui.ctx())
                || Focus::of(ui.ctx()) == Focus::Text
        });
        let corner = match last {
            Some(rect) if is_in_use && self.memory.last_chosen == Some(shape) => rect.min,
            _ => {
                let size = last.map_or([240.0, 36.0].into(), |rect| rect.size());
                self.place_beside(shape, size, [Side::Below, Side::Above, Side::Right, Side::Left])
            }
        };
        let area = Area::new(id)
            .order(Order::Middle)
            .fade_in(false)
            .fixed_pos(corner)
            .constrain_to(self.memory.canvas);
        let shown = area.show(ui.ctx(), |ui| {
            self.floating_frame(ui)
                .inner_margin(egui::Margin { left: 12, right: 4, top: 4, bottom: 4 })
                .show(ui, |ui| self.numbers_and_menu(ui, shape));
            ui.is_sizing_pass()
        });
        if last != Some(shown.response.rect) {
            ui.ctx().request_repaint();
        }
        shown.inner
    }

    fn numbers_and_menu(&mut self, ui: &mut Ui, id: ShapeId) {
        let (editor, shape) = (self.lab.editor(), self.lab.scene().bodies.shape(id));
        let (kind, vertex) = (shape.kind(), editor.selected_vertex(id));
        let first = if kind == Kind::Polygon { 2 * vertex } else { 0 };
        let numbers = (first..).zip(kind.fields()).map(|(index, &label)| (Field::Shape(id, index), label));
        let angle = (editor.tools() == Tools::All).then_some((Field::Angle(id), "∠"));
        // A map fills most of the canvas, so only a low, wide bar fits beside it.
        let is_wide = kind == Kind::Tiles && self.memory.canvas.width() >= CANVAS_FOR_A_WIDE_BAR;
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (field, label) in numbers.chain(angle) {
                self.field(ui, field, label);
            }
            if is_wide {
                self.map_counts(ui, id);
            }
            let button = ui.add(self.quiet_chip("⋯")).on_hover_text(self.say(phrase!("More for this shape")));
            self.drop_down(&button, |controls, ui| controls.shape_menu(ui, id));
        });
        ui.set_max_width(row.response.rect.width().max(260.0));
        if kind == Kind::Polygon {
            self.vertex_row(ui, id, vertex, shape.core().len());
        }
        if is_wide {
            ui.horizontal(|ui| self.map_brush(ui));
        } else if kind == Kind::Tiles {
            ui.horizontal(|ui| self.map_counts(ui, id));
            self.map_brush(ui);
        }
        if self.lab.scene().bodies.motion_of(id).is_some() && self.lab.room().is_none() {
            ui.horizontal(|ui| {
                ui.label(self.muted(self.say(phrase!("moves by"))));
                self.field(ui, Field::Motion(id, Axis::X), "dx");
                self.field(ui, Field::Motion(id, Axis::Y), "dy");
            });
        }
        self.refusal(ui, |field| {
            matches!(field, Field::Shape(..) | Field::Angle(_) | Field::Count(..) | Field::Motion(..))
        });
    }

    fn vertex_row(&mut self, ui: &mut Ui, id: ShapeId, vertex: usize, count: usize) {
        let number = vertex + 1;
        let buttons = [
            ("‹", phrase!("Previous vertex"), (vertex + count - 1) % count, None, true),
            ("›", phrase!("Next vertex"), number % count, None, true),
            (
                "+",
                phrase!("Add a vertex after this one"),
                vertex,
                Some(Command::AddVertex),
                count < Polygon::MOST_VERTICES,
            ),
            (
                "−",
                phrase!("Remove this vertex"),
                vertex,
                Some(Command::RemoveVertex),
                count > Polygon::FEWEST_VERTICES,
            ),
        ];
        ui.horizontal(|ui| {
            for (symbol, help, index, command, is_possible) in buttons {
                if ui
                    .add_enabled(is_possible, self.quiet_chip(symbol))
                    .on_hover_text(help.get(self.language))
                    .clicked()
                {
                    self.memory.messages.extend(
                        [Command::SelectVertex(id, index)].into_iter().chain(command).map(Message::Edit),
                    );
                }
            }
            ui.label(self.muted(phrase!("vertex {number} of {count}", number, count).get(self.language)));
        });
    }
}
