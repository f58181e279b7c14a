//! The Export dialog. It takes the panel's place, so that the canvas is its preview.

use egui::{Id, Ui};

use super::Pass;
use super::field::Field;
use crate::desktop::actions::Action;
use crate::geometry::{Kind, Number};
use crate::language::{Language, Phrase, phrase};
use crate::notation::Reader;
use crate::picture::Theme;
use crate::scene::{Keyword, Scene, view_of};
use crate::views::{Background, Figure, Format, Scale};

impl Pass<'_> {
    pub(super) fn export_dialog(&mut self, ui: &mut Ui) {
        self.heading(ui, "EXPORT THE FRAME", "导出框内的画面");
        self.export_options(ui);
        let (options, figure) = (
            self.app.export,
            Figure::new(&self.answer.scene, &self.answer.analysis, self.app.figure_style()),
        );
        let size = figure.pixels(options.scale, options.format);
        ui.label(match &size {
            Ok([width, height]) => {
                self.muted(phrase!("{width} × {height} pixels", "{width} × {height} 像素").get(self.language))
            }
            Err(refusal) => self.tinted(refusal.get(self.language), self.palette.warning),
        });
        ui.horizontal_wrapped(|ui| {
            self.button_if(ui, size.is_ok().then_some(Action::AskWhereToExport), "Save…", "保存…");
            self.button(ui, "Copy picture", "复制图片", Action::CopyPicture);
            self.button(ui, "Close", "关闭", Action::ToggleExport);
        });
        self.heading(ui, "SHOW", "显示");
        self.layers(ui);
        self.caption(ui);
        self.heading(ui, "VIEW", "视野");
        self.view_fields(ui);
    }

    fn export_options(&mut self, ui: &mut Ui) {
        let (mut options, style) = (self.app.export, self.app.figure_style());
        let format =
            self.choice(ui, &self.say("format", "格式"), Format::CHOICES, options.format, |format| {
                Phrase::verbatim(format.word().to_uppercase())
            });
        let scale = self.choice(ui, &self.say("scale", "倍数"), &Scale::USUAL, options.scale, |scale| {
            Phrase::verbatim(format!("{}×", scale.factor()))
        });
        let theme = self.choice(ui, &self.say("theme", "主题"), Theme::CHOICES, style.theme, Theme::name);
        let language =
            self.choice(ui, &self.say("words", "语言"), &Language::ALL, style.language, |language| {
                Phrase::verbatim(language.own_name())
            });
        let is_transparent = options.background == Background::Transparent;
        if options.format != Format::Gif
            && self.tick_box(ui, &self.say("transparent background", "透明背景"), is_transparent)
        {
            options.background = if is_transparent { Background::Paper } else { Background::Transparent };
        }
        (options.format, options.scale) = (format.unwrap_or(options.format), scale.unwrap_or(options.scale));
        (options.theme, options.language) = (theme.or(options.theme), language.or(options.language));
        self.app.export = options;
    }

    fn view_fields(&mut self, ui: &mut Ui) {
        let view = self.answer.scene.view.unwrap_or_else(|| view_of(self.answer.scene.framing()));
        let (numbers, row, grid_step) = (
            [view.corner.x, view.corner.y, view.size.x, view.size.y],
            Id::unique("view"),
            self.app.editor().camera().grid_step(),
        );
        ui.horizontal_wrapped(|ui| {
            for (index, label) in Kind::Rect.fields().iter().enumerate() {
                let set = |scene: &mut Scene, value: Number| {
                    let mut numbers = numbers;
                    numbers[index] = value;
                    Scene::read_view(
                        &numbers.map(|number| number.to_string()).join(" "),
                        &mut Reader::default(),
                    )
                    .map(|view| scene.view = Some(view))
                };
                self.field(
                    ui,
                    Field {
                        row,
                        label,
                        value: numbers[index],
                        rate: grid_step.to_f64(),
                        step: grid_step,
                        set: &set,
                    },
                );
            }
        });
        self.refusal(ui, row);
    }
}
