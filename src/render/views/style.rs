//! How a figure looks, whatever it shows.

use crate::language::{Language, Phrase};
use crate::render::picture::{Colour, Font, PageSize, Paragraph};
use crate::scene::Theme;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Background {
    #[default]
    Paper,
    Transparent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub theme: Theme,
    pub language: Language,
    pub background: Background,
    /// The width of the page. A small window asks for a narrower one, so that its text stays readable.
    pub width: f64,
    /// Extra height on a phone, which keeps the readout and the legend off the shapes.
    pub headroom: f64,
}

impl Style {
    pub const FIGURE_WIDTH: f64 = 800.0;

    pub fn new(theme: Theme, language: Language) -> Self {
        Self { theme, language, background: Background::Paper, width: Self::FIGURE_WIDTH, headroom: 0.0 }
    }

    /// A phrase in this language and theme, wrapped to `width`.
    pub fn paragraph(&self, words: &Phrase, font: Font, colour: Colour, width: f64) -> Paragraph {
        Paragraph::new(&words.runs(self.language), font, colour, self.theme.palette(), width)
    }

    pub fn page(&self) -> PageSize {
        PageSize { width: self.width, headroom: self.headroom }
    }
}
