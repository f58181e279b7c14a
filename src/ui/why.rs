//! The explanation: a sentence, and its steps.

use egui::{Id, RichText, Sense, Shape, Ui};

use super::painter::colour;
use super::pass::Pass;
use crate::explain::{Step, describe_fault};
use crate::lab::{Message, Way};
use crate::language::phrase;

impl Pass<'_> {
    pub(super) fn why(&mut self, ui: &mut Ui) {
        let analysis = self.analysis;
        // Room for two lines, so that the steps do not hop as the sentence changes.
        ui.scope(|ui| {
            ui.set_min_height(38.0);
            ui.label(
                RichText::new(analysis.explanation.sentence.get(self.language))
                    .size(14.0)
                    .line_height(Some(19.0)),
            );
        });
        if let Some(fault) = analysis.fault {
            ui.label(
                self.tinted(
                    describe_fault(fault, analysis.verdict()).get(self.language),
                    self.palette.warning,
                ),
            );
        }
        for (index, reason) in analysis.explanation.steps.iter().enumerate() {
            self.step(ui, index, reason);
        }
        if let Some(axis) = analysis.axis {
            ui.horizontal(|ui| {
                let (number, count) = (axis.index + 1, axis.count);
                self.button(ui, "‹", "‹", Message::Step(Way::Back));
                self.button(ui, "›", "›", Message::Step(Way::On));
                ui.label(self.muted(
                    phrase!("axis {number} of {count}", "第 {number} 条轴，共 {count} 条").get(self.language),
                ));
            });
        }
    }

    fn step(&mut self, ui: &mut Ui, index: usize, reason: &Step) {
        ui.add_space(3.0);
        let behind = ui.painter().add(Shape::Noop);
        let row = ui.horizontal_top(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.label(self.muted((index + 1).to_string()));
            ui.add_space(4.0);
            ui.vertical(|ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(reason.title.get(self.language));
                ui.label(RichText::new(reason.working(self.language)).monospace());
            });
        });
        let area = row.response.rect.expand2([4.0, 3.0].into());
        let response = ui.interact(area, Id::unique(("step", index)), Sense::focusable_noninteractive());
        if response.contains_pointer() && !self.lab.editor().is_dragging() || response.has_focus() {
            self.memory.highlight = Some(index);
            ui.painter()
                .set(behind, Shape::rect_filled(area, 5.0, colour(self.palette.highlight.faded(0.25))));
        }
    }
}
