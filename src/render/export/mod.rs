//! Pictures and web pages as files, and the scenes that they carry.
//!
//! | job | files |
//! |---|---|
//! | SVG | `svg` |
//! | pixels, and PNG | `paint`, `raster` |
//! | GIF | `animation`, `colour_table` |
//! | pages and snippets | `html`, `markdown` |

mod animation;
#[cfg(test)]
mod animation_tests;
mod colour_table;
pub mod html;
mod markdown;
mod paint;
mod raster;
pub mod svg;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use crate::language::{Phrase, excerpt, phrase};
use crate::lessons::explain::Analysis;
use crate::render::picture::{Picture, fonts};
use crate::render::views::{Background, Figure, Format, Moment, Scale, Style};
use crate::scene::Scene;

pub use animation::Progress;
pub use html::{SCRIPT, SCRIPT_NAME, picture_beside, script_line, snippet};
pub use markdown::markdown_image;
pub use raster::{Pixels, SCENE_KEYWORD};
pub use svg::SCENE_ELEMENT;

/// A page with a live figure for each. With only one, it takes that one's title.
pub fn page(exports: &[Export], title: &str) -> String {
    let (mut html, mut figures) = (String::new(), Vec::new());
    for export in exports {
        if let Some(figure) = export.source.as_ref().map(Source::figure) {
            html += &html::whole_figure(&figure, &export.svg(&figure));
            figures.push(figure);
        }
    }
    let language = figures.first().map(|first| first.style.language).unwrap_or_default();
    match figures[..] {
        [only] => html::page_of_figures(only.title().get(language), language, &html),
        _ => html::page_of_figures(title, language, &html),
    }
}

/// Two stand side by side on paper. At the usual width their text would be too small to read there.
pub const QUESTION_WIDTH: f64 = 440.0;

/// Numbered questions, or their key. They are only pictures, so they print as they show, and nothing reveals an answer.
pub fn worksheet(exports: &[Export], title: &str) -> String {
    let figures = || exports.iter().filter_map(|export| Some((export, export.source.as_ref()?.figure())));
    let pictures = figures().map(|(export, figure)| html::image(&figure, &export.svg(&figure)));
    let language = figures().next().map(|(_, first)| first.style.language).unwrap_or_default();
    html::page_of_questions(title, language, pictures)
}

/// A picture that has passed the limits and is ready to be written.
pub struct Export {
    picture: Picture,
    scale: Scale,
    format: Format,
    /// A frame of the game has none.
    source: Option<Source>,
    /// The frames of a log, for a GIF that shows one after the other.
    film: Vec<Scene>,
}

struct Source {
    scene: Scene,
    analysis: Arc<Analysis>,
    style: Style,
    moment: Moment,
}

impl Source {
    fn figure(&self) -> Figure<'_> {
        Figure { moment: self.moment, ..Figure::new(&self.scene, &self.analysis, self.style) }
    }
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
        let analysis = Arc::new(analysis.with_full_effort(&scene));
        let source = Source { scene, analysis, style, moment };
        source.figure().pixels(scale, format)?;
        Ok(Self { picture: source.figure().draw(), scale, format, source: Some(source), film: Vec::new() })
    }

    /// A GIF of scenes that share a view and a caption.
    pub fn of_film(film: Vec<Scene>, style: Style, scale: Scale) -> Result<Self, Phrase> {
        let first = film.first().ok_or(phrase!("there is no frame to show"))?.clone();
        let style = Style { background: Background::Paper, ..style };
        Ok(Self { format: Format::Gif, film, ..Self::of_scene(first, style, scale, Format::Png)? })
    }

    /// A PNG with no scene in it.
    pub fn of_picture(picture: Picture, scale: Scale) -> Result<Self, Phrase> {
        scale.pixels(picture.size)?;
        Ok(Self { picture, scale, format: Format::Png, source: None, film: Vec::new() })
    }

    /// Names the characters that no bundled font has.
    pub fn warning(&self) -> Option<Phrase> {
        let mut missing: Vec<char> =
            self.picture.texts().flat_map(str::chars).filter(|&c| !fonts::has_glyph(c)).collect();
        missing.sort_unstable();
        missing.dedup();
        let names: Vec<_> = missing.iter().map(|&c| format!("{c} (U+{:04X})", c as u32)).collect();
        let names = excerpt(&names.join(", "));
        (!missing.is_empty()).then(|| phrase!("no bundled font has {names}; a box is drawn instead", names))
    }

    pub fn pixels(&self) -> io::Result<Pixels> {
        Pixels::of(&self.picture, self.scale)
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_reporting(out, &mut |_| {})
    }

    pub fn write_reporting(&self, out: &mut dyn Write, report: &mut dyn FnMut(Progress)) -> io::Result<()> {
        let Some(figure) = self.source.as_ref().map(Source::figure) else {
            return self.pixels()?.write_png(None, out);
        };
        match self.format {
            Format::Png => self.pixels()?.write_png(Some(figure.scene.to_toml()), out),
            Format::Svg | Format::Embed => out.write_all(self.svg(&figure).as_bytes()),
            Format::Gif if self.film.is_empty() => animation::write(figure, self.scale, out, report),
            Format::Gif => animation::write_scenes(&self.film, figure.style, self.scale, out, report),
            Format::Html => out.write_all(page(std::slice::from_ref(self), "").as_bytes()),
        }
    }

    fn svg(&self, figure: &Figure) -> String {
        svg::of_figure(figure, &self.picture, self.scale)
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// The snippet that belongs at `path`, if that is the format.
    pub fn snippet(&self, path: &Path) -> Option<String> {
        self.source
            .as_ref()
            .filter(|_| self.format == Format::Embed)
            .map(|source| snippet(&source.figure(), path))
    }
}
