//! The Export dialog. It takes the panel's place, so that the canvas is its preview.

use std::path::Path;

use egui::Ui;

use super::pass::Pass;
use crate::editor::Field;
use crate::export::{markdown_image, script_line, snippet};
use crate::geometry::Kind;
use crate::lab::{ExportChoice, Message};
use crate::language::{Language, Phrase, phrase};
use crate::picture::Theme;
use crate::scene::Keyword;
use crate::views::{Background, Figure, Format, Scale};

impl Pass<'_> {
    pub(super) fn export_dialog(&mut self, ui: &mut Ui) {
        self.heading(ui, "EXPORT THE FRAME", "导出框内的画面");
        self.export_options(ui);
        let (options, figure) = (self.lab.export_options(), self.lab.figure());
        let size = figure.pixels(self.lab.export_scale(), options.format);
        ui.label(match &size {
            Ok(_) if options.format == Format::Html => self.muted(self.say(
                "One web page, in which the figure can be dragged.",
                "一个网页，其中的插图可以拖动。",
            )),
            Ok(_) if options.format == Format::Embed => self.muted(self.say(
                "A snippet for your own page, with its picture and the script. The page needs the script line once.",
                "可贴进你的网页的片段，连同图片和脚本。网页里还需加一次脚本引用。",
            )),
            Ok([width, height]) => {
                self.muted(phrase!("{width} × {height} pixels", "{width} × {height} 像素").get(self.language))
            }
            Err(refusal) => self.tinted(refusal.get(self.language), self.palette.warning),
        });
        ui.horizontal_wrapped(|ui| {
            self.button_if(ui, size.is_ok().then_some(Message::SavePicture), "Save…", "保存…");
            if !options.format.is_live() {
                self.button(ui, "Copy picture", "复制图片", Message::CopyPicture);
            }
            self.button(ui, "Close", "关闭", Message::ToggleExport);
        });
        if options.format == Format::Embed {
            ui.horizontal_wrapped(|ui| {
                self.button(ui, "Copy snippet", "复制片段", Message::CopyAndTell(self.snippet()));
                self.button(ui, "Copy script line", "复制脚本引用", Message::CopyAndTell(script_line()));
            });
        } else if options.format != Format::Html {
            self.button(ui, "Copy Markdown", "复制 Markdown", Message::CopyAndTell(self.markdown()));
        }
        self.heading(ui, "SHOW", "显示");
        self.layers(ui);
        self.caption(ui);
        self.heading(ui, "VIEW", "视野");
        self.view_fields(ui);
    }

    /// The line that shows the picture in a page beside it.
    fn markdown(&self) -> String {
        let figure = self.lab.figure();
        markdown_image(figure.alt_text().get(figure.style.language), &self.lab.picture_name())
    }

    fn snippet(&self) -> String {
        let scene = &self.lab.scene_to_export();
        snippet(&Figure { scene, ..self.lab.figure() }, Path::new(&self.lab.picture_name()))
    }

    fn export_options(&mut self, ui: &mut Ui) {
        let (options, style) = (self.lab.export_options(), self.lab.figure_style());
        let (live, pictures): (Vec<_>, Vec<_>) = Format::CHOICES.iter().partition(|format| format.is_live());
        let picture = self.choice(ui, &self.say("picture", "图片"), &pictures, options.format, format_name);
        let live = self.choice(ui, &self.say("web", "网页"), &live, options.format, format_name);
        let scale = if options.format.is_live() {
            None
        } else {
            self.choice(ui, &self.say("scale", "倍数"), &Scale::USUAL, options.scale, |scale| {
                Phrase::verbatim(format!("{}×", scale.factor()))
            })
        };
        let theme = self.choice(ui, &self.say("theme", "主题"), Theme::CHOICES, style.theme, Theme::name);
        let language =
            self.choice(ui, &self.say("words", "语言"), &Language::ALL, style.language, |language| {
                Phrase::verbatim(language.own_name())
            });
        if self.lab.scene().pair.motion.is_some() {
            self.animations(ui);
        }
        let is_transparent = options.background == Background::Transparent;
        let is_toggled = matches!(options.format, Format::Png | Format::Svg)
            && self.tick_box(ui, &self.say("transparent background", "透明背景"), is_transparent);
        let background =
            is_toggled.then_some(if is_transparent { Background::Paper } else { Background::Transparent });
        let choices = [
            picture.or(live).map(ExportChoice::Format),
            scale.map(ExportChoice::Scale),
            theme.map(ExportChoice::Theme),
            language.map(ExportChoice::Language),
            background.map(ExportChoice::Background),
        ];
        self.memory.messages.extend(choices.into_iter().flatten().map(Message::ChooseForExport));
    }

    fn view_fields(&mut self, ui: &mut Ui) {
        let labels = Kind::Rect.fields().iter().enumerate();
        self.fields(ui, labels.map(|(index, &label)| (Field::View(index), label)));
    }
}

fn format_name(format: Format) -> Phrase {
    if format == Format::Embed {
        Phrase::fixed("embed", "嵌入")
    } else {
        Phrase::verbatim(format.word().to_uppercase())
    }
}
