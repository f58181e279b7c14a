//! The Export dialog. It takes the panel's place, so that the canvas is its preview.

use std::path::Path;

use egui::Ui;

use super::controls::Controls;
use crate::geometry::Kind;
use crate::lab::editor::Field;
use crate::lab::{ExportChoice, Message, Setting, Why};
use crate::language::{Language, Phrase, phrase};
use crate::render::export::{markdown_image, script_line, snippet};
use crate::render::views::{Background, Figure, Format, Scale};
use crate::scene::{Keyword, Theme};

impl Controls<'_> {
    pub(super) fn export_dialog(&mut self, ui: &mut Ui) {
        self.heading(ui, phrase!("Export this figure"));
        self.export_options(ui);
        let (options, figure) = (self.lab.export_options(), self.lab.figure());
        // The GIF of a log is made of its frames, and needs no move.
        let is_a_film = options.format == Format::Gif && self.lab.replay().is_some();
        let size =
            figure.pixels(self.lab.export_scale(), if is_a_film { Format::Png } else { options.format });
        ui.label(match &size {
            Ok(_) if options.format == Format::Html => self.muted(self.say(
                phrase!("One web page, in which the figure can be dragged."),
            )),
            Ok(_) if options.format == Format::Embed => self.muted(self.say(
                phrase!("A snippet for your own page, with its picture and the script. The page needs the script line once."),
            )),
            Ok([width, height]) => {
                self.muted(phrase!("{width} × {height} pixels", width, height).get(self.language))
            }
            Err(refusal) => self.tinted(refusal.get(self.language), self.palette.warning),
        });
        ui.horizontal_wrapped(|ui| {
            self.button_if(ui, size.is_ok().then_some(Message::SavePicture), phrase!("Save…"));
            if !options.format.is_live() {
                self.button(ui, phrase!("Copy picture"), Message::CopyPicture);
            }
            self.button(ui, phrase!("Close"), Message::ToggleExport);
        });
        if options.format == Format::Embed {
            ui.horizontal_wrapped(|ui| {
                self.button(ui, phrase!("Copy snippet"), Message::CopyAndTell(self.snippet()));
                self.button(ui, phrase!("Copy script line"), Message::CopyAndTell(script_line()));
            });
        } else if options.format != Format::Html {
            self.button(ui, phrase!("Copy Markdown"), Message::CopyAndTell(self.markdown()));
        }
        self.heading(ui, phrase!(context = "the layers of a figure", "Show"));
        let why = self.lab.settings().why;
        if self.lab.figure_state().may_be_plain()
            && self.tick_box(ui, &self.say(phrase!("letters and working, as under Why")), why == Why::Open)
        {
            self.send(Message::Set(Setting::Why(why.toggled())));
        }
        self.layers(ui);
        self.caption(ui);
        self.heading(ui, phrase!("View"));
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
        let picture = self.choice(ui, &self.say(phrase!("picture")), &pictures, options.format, format_name);
        let live = self.choice(ui, &self.say(phrase!("web")), &live, options.format, format_name);
        let scale = if options.format.is_live() {
            None
        } else {
            self.choice(ui, &self.say(phrase!("scale")), &Scale::USUAL, options.scale, |scale| {
                Phrase::verbatim(format!("{}×", scale.factor()))
            })
        };
        let theme = self.choice(ui, &self.say(phrase!("theme")), Theme::CHOICES, style.theme, Theme::name);
        let language =
            self.choice(ui, &self.say(phrase!("words")), &Language::ALL, style.language, |language| {
                Phrase::verbatim(language.own_name())
            });
        if self.lab.scene().bodies.motion().is_some() {
            self.animations(ui);
        }
        let is_transparent = options.background == Background::Transparent;
        let is_toggled = matches!(options.format, Format::Png | Format::Svg)
            && self.tick_box(ui, &self.say(phrase!("transparent background")), is_transparent);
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
    if format == Format::Embed { phrase!("embed") } else { Phrase::verbatim(format.word().to_uppercase()) }
}
