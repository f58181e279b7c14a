//! A lesson's panel, from top to bottom.

use egui::{Id, RichText, Sense, Shape, TextEdit, Ui};

use super::painter::colour;
use super::pass::Pass;
use crate::editor::{Command, Tools};
use crate::explain::{Step, describe_fault};
use crate::geometry::{Which, YAxis};
use crate::lab::{Message, Setting, TextSize};
use crate::methods::Method;
use crate::picture::Theme;
use crate::scene::lessons::Lesson;
use crate::scene::{Keyword, Layer};

impl Pass<'_> {
    pub(super) fn panel(&mut self, ui: &mut Ui) {
        let scene = self.lab.scene();
        // In the lesson about moves, their controls and their explanation come first.
        if self.lab.lesson() == Lesson::Tunnelling {
            self.motion(ui);
            self.why(ui);
            self.shapes_and_method(ui);
        } else {
            // Above the explanation, whose height changes, so that the buttons stay where they are.
            self.shapes_and_method(ui);
            self.why(ui);
            if scene.pair.motion.is_some() || self.lab.editor().tools() == Tools::All {
                self.motion(ui);
            }
        }
        self.heading(ui, "SHOW", "显示");
        self.layers(ui);
        self.heading(ui, "SCENE", "场景");
        self.caption(ui);
        ui.horizontal_wrapped(|ui| {
            self.button(ui, "Open…", "打开…", Message::Open);
            self.button(ui, "Save", "保存", Message::Save);
            self.button(ui, "Save as…", "另存为…", Message::SaveAs);
            self.button(ui, "Paste", "粘贴", Message::Paste);
            self.button(ui, "Copy pair", "复制图形对", Message::CopyPair);
            self.button(ui, "Copy scene", "复制场景", Message::CopyScene);
            self.button(ui, "Unsaved…", "未保存的…", Message::ListUnsaved);
        });
        self.display(ui);
    }

    fn shapes_and_method(&mut self, ui: &mut Ui) {
        self.heading(ui, "SHAPES", "图形");
        for which in Which::BOTH {
            self.shape_rows(ui, which);
        }
        if self.lab.scene().pair.motion.is_none() {
            self.methods(ui);
        }
    }

    fn methods(&mut self, ui: &mut Ui) {
        let scene = self.lab.scene();
        self.heading(ui, "METHOD", "方法");
        ui.horizontal_wrapped(|ui| {
            for method in Method::ALL {
                let refusal = method.accepts(&scene.pair).err();
                let chip = ui.add_enabled(
                    refusal.is_none(),
                    self.chip(method.name().get(self.language), method == scene.method()),
                );
                let chip = chip.on_hover_text(method.summary().get(self.language));
                if chip.on_disabled_hover_text(refusal.unwrap_or_default().get(self.language)).clicked() {
                    self.send(Message::Edit(Command::SetMethod(method)));
                }
            }
        });
    }

    fn why(&mut self, ui: &mut Ui) {
        let (scene, analysis) = (self.lab.scene(), self.analysis);
        self.heading(ui, "WHY", "原因");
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
        if let Some(note) = self.lab.editor().preset().and_then(|preset| preset.note_for(scene)) {
            egui::Frame::new().fill(colour(self.palette.backdrop)).corner_radius(5).inner_margin(8).show(
                ui,
                |ui| {
                    ui.set_width(ui.available_width());
                    ui.label(RichText::new(note.get(self.language)).line_height(Some(17.0)));
                },
            );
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

    pub(super) fn layers(&mut self, ui: &mut Ui) {
        let scene = self.lab.scene();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = [12.0, 0.0].into();
            for &layer in
                Layer::CHOICES.iter().filter(|&&layer| layer != Layer::Map || scene.method() != Method::Exact)
            {
                if self.tick_box(ui, layer.name().get(self.language), scene.layers().has(layer)) {
                    self.send(Message::Edit(Command::ToggleLayer(layer)));
                }
            }
            let is_down = scene.y_axis() == YAxis::Down;
            if self.tick_box(ui, &self.say("y down", "y 轴向下"), is_down) {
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
        let response = ui.add(edit.margin(6).hint_text(self.say("Caption", "图注")));
        if response.changed() {
            self.send(Message::Caption(text));
        }
        if response.has_focus()
            && ui.input(|input| input.key_pressed(egui::Key::Enter) && !input.modifiers.shift)
        {
            response.surrender_focus();
        }
    }

    pub(super) fn display(&mut self, ui: &mut Ui) {
        self.heading(ui, "DISPLAY", "外观");
        let theme =
            self.choice(ui, &self.say("theme", "主题"), Theme::CHOICES, self.lab.style().theme, Theme::name);
        let size = self.choice(
            ui,
            &self.say("text", "文字"),
            TextSize::CHOICES,
            self.lab.settings().text_size,
            TextSize::name,
        );
        self.memory.messages.extend(
            [theme.map(Setting::Theme), size.map(Setting::TextSize)].into_iter().flatten().map(Message::Set),
        );
    }
}
