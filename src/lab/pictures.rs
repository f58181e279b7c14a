//! Pictures of the canvas, for a file or the clipboard.

use std::path::{Path, PathBuf};

use super::effect::{Destination, Effect, Shot, ShotOf};
use super::message::ExportChoice;
use super::state::{Lab, Notice};
use crate::language::phrase;
use crate::lessons::course::Page;
use crate::render::views::{Background, Figure, Format, Scale};
use crate::scene::Scene;

impl Lab {
    pub(super) fn choose_for_export(&mut self, choice: ExportChoice) {
        match choice {
            ExportChoice::Format(format) => self.choose_format(format),
            ExportChoice::Scale(scale) => self.export.scale = scale,
            ExportChoice::Theme(theme) => self.export.theme = Some(theme),
            ExportChoice::Language(language) => self.export.language = Some(language),
            ExportChoice::Background(background) => self.export.background = background,
        }
    }

    fn choose_format(&mut self, format: Format) {
        self.export.format = format;
        if format.is_live() {
            self.export.background = Background::Paper;
        }
    }

    pub fn export_scale(&self) -> Scale {
        if self.export.format.is_live() { Scale::ONE } else { self.export.scale }
    }

    /// A name's extension decides, but both a page and a snippet end in `.html`.
    pub(super) fn format_for(&self, path: &Path) -> Option<Format> {
        let chosen = self.export.format;
        Format::of(path).map(|named| if named.extension() == chosen.extension() { chosen } else { named })
    }

    pub(super) fn copy_picture(&mut self) {
        self.effects.push(Effect::CopyPicture(self.shot(self.export.scale, Format::Png)));
    }

    pub(super) fn quick_save(&mut self) {
        let stem = if self.page == Page::Game { "jumper".into() } else { self.workspace().stem() };
        self.save_picture(self.shot(Scale::DOUBLE, Format::Png), Destination::NewName(stem));
    }

    /// The name that the scene's picture was exported under, or else would be offered.
    pub fn picture_name(&self) -> String {
        let exported =
            self.workspace().last_picture().filter(|path| self.format_for(path) == Some(self.export.format));
        match exported.and_then(|path| path.file_name()) {
            Some(name) => name.display().to_string(),
            None => format!("{}.{}", self.workspace().stem(), self.export.format.extension()),
        }
    }

    pub(super) fn export_to(&mut self, path: PathBuf) {
        let format = self.format_for(&path).unwrap_or(self.export.format);
        self.choose_format(format);
        self.workspace_mut().mark_exported(path.clone());
        self.save_picture(self.shot(self.export_scale(), format), Destination::File(path));
    }

    fn save_picture(&mut self, shot: Shot, destination: Destination) {
        self.notice = Some(Notice::Done(phrase!("Saving…")));
        self.effects.push(Effect::SavePicture(shot, destination));
    }

    /// With the theme and the language that have been chosen for it.
    pub fn scene_to_export(&self) -> Scene {
        let mut scene = self.scene().clone();
        if self.is_exporting {
            scene.theme = self.export.theme.or(scene.theme);
            scene.language = self.export.language.or(scene.language);
        }
        scene
    }

    /// What the canvas shows, less the handles.
    fn shot(&self, scale: Scale, format: Format) -> Shot {
        if self.page == Page::Game {
            return Shot { subject: ShotOf::Game(self.game_view().draw()), scale, format };
        }
        if let Some(subject) = self.film_of_the_log().filter(|_| format == Format::Gif) {
            return Shot { subject, scale, format };
        }
        let Figure { style, moment, .. } = self.figure();
        let scene = Box::new(self.scene_to_export());
        Shot {
            subject: ShotOf::Figure { scene, analysis: self.analysis().clone(), style, moment },
            scale,
            format,
        }
    }
}
