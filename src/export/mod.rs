//! Pictures as files, and the scenes that they carry.

mod animation;
mod open;
mod raster;
mod svg;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::explain::Analysis;
use crate::files::{write_atomically, write_under_new_name};
use crate::language::{Phrase, excerpt, phrase};
use crate::picture::{Picture, fonts};
use crate::scene::{Keyword, Scene};
use crate::views::{Figure, Format, Moment, Scale, Style};

pub use animation::Progress;
#[cfg(feature = "internals")]
pub use open::scene_in;
pub use open::{is_a_pair, open, open_file, shadow_warning};
pub use raster::Pixels;

/// A picture that has passed the limits and is ready to be written.
pub struct Export {
    picture: Picture,
    scale: Scale,
    format: Format,
    /// A frame of the game has none.
    source: Option<Source>,
}

struct Source {
    scene: Scene,
    analysis: Arc<Analysis>,
    style: Style,
}

impl Export {
    pub fn of_scene(scene: Scene, style: Style, scale: Scale, format: Format) -> Result<Self, Phrase> {
        let analysis = Arc::new(Analysis::of(&scene));
        Self::of_analysed(scene, analysis, style, Moment::Whole, scale, format)
    }

    pub fn of_analysed(
        scene: Scene,
        analysis: Arc<Analysis>,
        style: Style,
        moment: Moment,
        scale: Scale,
        format: Format,
    ) -> Result<Self, Phrase> {
        let figure = Figure { moment, ..Figure::new(&scene, &analysis, style) };
        figure.pixels(scale, format)?;
        Ok(Self { picture: figure.draw(), scale, format, source: Some(Source { scene, analysis, style }) })
    }

    /// A PNG with no scene in it.
    pub fn of_picture(picture: Picture, scale: Scale) -> Result<Self, Phrase> {
        scale.pixels(picture.size)?;
        Ok(Self { picture, scale, format: Format::Png, source: None })
    }

    /// Names the characters that no bundled font has.
    pub fn warning(&self) -> Option<Phrase> {
        let mut missing: Vec<char> =
            self.picture.texts().flat_map(str::chars).filter(|&c| !fonts::has_glyph(c)).collect();
        missing.sort_unstable();
        missing.dedup();
        let names: Vec<_> = missing.iter().map(|&c| format!("{c} (U+{:04X})", c as u32)).collect();
        let names = excerpt(&names.join(", "));
        (!missing.is_empty()).then(|| {
            phrase!(
                "no bundled font has {names}; a box is drawn instead",
                "内置字体中没有 {names}；已用方框代替"
            )
        })
    }

    pub fn pixels(&self) -> io::Result<Pixels> {
        Pixels::of(&self.picture, self.scale)
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_reporting(out, &mut |_| {})
    }

    fn write_reporting(&self, out: &mut dyn Write, report: &mut dyn FnMut(Progress)) -> io::Result<()> {
        let scene = self.source.as_ref().map(|source| source.scene.to_toml());
        match (self.format, &self.source) {
            (Format::Svg, Some(source)) => {
                let sentence = source.analysis.explanation.sentence.get(source.style.language);
                let caption = source.scene.caption.as_deref().filter(|caption| !caption.trim().is_empty());
                let about = svg::About {
                    title: caption.unwrap_or(sentence),
                    description: sentence,
                    language: source.style.language,
                    scene: &scene.unwrap_or_default(),
                };
                out.write_all(svg::write(&self.picture, self.scale, Some(about)).as_bytes())
            }
            (Format::Gif, Some(source)) => animation::write(
                Figure::new(&source.scene, &source.analysis, source.style),
                self.scale,
                out,
                report,
            ),
            _ => self.pixels()?.write_png(scene, out),
        }
    }

    /// `report` hears of each frame of an animation.
    pub fn save(&self, path: &Path, report: &mut dyn FnMut(Progress)) -> Result<(), Phrase> {
        write_atomically(path, |out| self.write_reporting(out, report))
    }

    /// Saves under a new name in the first of the folders that will take it.
    pub fn save_quickly(&self, folders: &[PathBuf], stem: &str) -> Result<PathBuf, Phrase> {
        let mut first_failure = None;
        for folder in folders {
            match write_under_new_name(folder, stem, self.format.word(), |out| self.write(out)) {
                Ok(path) => return Ok(path),
                Err(failure) => first_failure = first_failure.or(Some(failure)),
            }
        }
        Err(first_failure.unwrap_or(Phrase::fixed("there is no folder to save in", "没有可以保存的文件夹")))
    }
}
