//! A lesson's panel, from top to bottom.

use egui::{Id, RichText, Sense, Shape, TextEdit, Ui};

use super::Pass;
use super::painter::colour;
use crate::desktop::actions::Action;
use crate::editor::Tools;
use crate::explain::{Step, describe_fault};
use crate::geometry::{Which, YAxis};
use crate::methods::Method;
use crate::picture::Theme;
use crate::scene::lessons::TUNNELLING;
use crate::scene::{Keyword, Layer};
use crate::store::TextSize;

const LONGEST_TYPED_CAPTION: usize = 20_000;

impl Pass<'_> {
    pub(super) fn panel(&mut self, ui: &mut Ui) {
        let scene = &self.answer.scene;
        // In the lesson about moves, their controls and their explanation come first.
        if self.app.lesson == TUNNELLING {
            self.motion(ui);
            self.why(ui);
            self.shapes_and_method(ui);
        } else {
            // Above the explanation, whose height changes, so that the buttons stay where they are.
            self.shapes_and_method(ui);
            self.why(ui);
            if scene.pair.motion.is_some() || self.app.editor().tools() == Tools::All {
                self.motion(ui);
            }
        }
        self.heading(ui, "SHOW", "显示");
        self.layers(ui);
        self.heading(ui, "SCENE", "场景");
        self.caption(ui);
        ui.horizontal_wrapped(|ui| {
            self.button(ui, "Open…", "打开…", Action::AskWhatToOpen);
            self.button(ui, "Save…", "保存…", Action::AskWhereToSave);
            self.button(ui, "Paste", "粘贴", Action::Paste);
            self.button(ui, "Copy pair", "复制图形对", Action::CopyPair);
            self.button(ui, "Copy scene", "复制场景", Action::CopyScene);
            if self.app.last_scene.is_some() {
                self.button(ui, "Reopen the last scene", "打开上次的场景", Action::ReopenLast);
            }
        });
        self.display(ui);
    }

    fn shapes_and_method(&mut self, ui: &mut Ui) {
        self.heading(ui, "SHAPES", "图形");
        Which::BOTH.into_iter().for_each(|which| self.shape_rows(ui, which));
        if self.answer.scene.pair.motion.is_none() {
            self.methods(ui);
        }
    }

    fn methods(&mut self, ui: &mut Ui) {
        let scene = &self.answer.scene;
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
                    self.app.editor_mut().change(|scene| scene.method = Some(method));
                }
            }
        });
    }

    fn why(&mut self, ui: &mut Ui) {
        let (scene, analysis) = (&self.answer.scene, &self.answer.analysis);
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
        if let Some(note) = self.app.editor().preset().and_then(|preset| preset.note_for(scene)) {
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
        if response.contains_pointer() && !self.app.editor().is_dragging() || response.has_focus() {
            self.memory.highlight = Some(index);
            ui.painter()
                .set(behind, Shape::rect_filled(area, 5.0, colour(self.palette.highlight.faded(0.25))));
        }
    }

    pub(super) fn layers(&mut self, ui: &mut Ui) {
        let scene = &self.answer.scene;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = [12.0, 0.0].into();
            for &layer in
                Layer::CHOICES.iter().filter(|&&layer| layer != Layer::Map || scene.method() != Method::Exact)
            {
                if self.tick_box(ui, layer.name().get(self.language), scene.layers().has(layer)) {
                    self.app.editor_mut().change(|scene| scene.show = Some(scene.layers().toggled(layer)));
                }
            }
            let is_down = scene.y_axis() == YAxis::Down;
            if self.tick_box(ui, &self.say("y down", "y 轴向下"), is_down) {
                self.app.editor_mut().change(|scene| scene.y_axis = (!is_down).then_some(YAxis::Down));
            }
        });
    }

    pub(super) fn caption(&mut self, ui: &mut Ui) {
        let mut text = self.app.editor().scene().caption.unwrap_or_default();
        let limit = LONGEST_TYPED_CAPTION.max(text.chars().count());
        let edit = TextEdit::multiline(&mut text)
            .id(Id::unique("caption"))
            .desired_rows(1)
            .desired_width(f32::INFINITY)
            .char_limit(limit);
        let edit = edit.return_key(egui::KeyboardShortcut::new(egui::Modifiers::SHIFT, egui::Key::Enter));
        let response = ui.add(edit.margin(6).hint_text(self.say("Caption", "图注")));
        if response.changed() {
            self.app.editor_mut().adjust(|scene| scene.caption = Some(text).filter(|text| !text.is_empty()));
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
            self.choice(ui, &self.say("theme", "主题"), Theme::CHOICES, self.app.style().theme, Theme::name);
        let size = self.choice(
            ui,
            &self.say("text", "文字"),
            TextSize::CHOICES,
            self.app.settings.text_size,
            TextSize::name,
        );
        self.memory
            .actions
            .extend(theme.map(Action::SetTheme).into_iter().chain(size.map(Action::SetTextSize)));
    }
}
