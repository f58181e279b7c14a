//! Scenes and game frames as pictures.

mod band;
mod construction;
mod figure;
pub mod game;
mod grid;
mod grips;
mod labels;
mod map;
mod output;
mod readout;
mod shapes;
mod sweep;
#[cfg(test)]
mod tests;

use crate::language::Language;
use crate::picture::{Area, Camera, Palette, Picture, Theme};
use labels::Labels;

pub use figure::{Figure, Moment};
pub use grips::{Grip, GripStyle, draw_grips, overflow};
pub use output::{Format, Scale};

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
    /// Of the page. A small window asks for a narrower one, so that its text stays readable.
    pub width: f64,
}

impl Style {
    pub const FIGURE_WIDTH: f64 = 800.0;

    pub fn new(theme: Theme, language: Language) -> Self {
        Self { theme, language, background: Background::Paper, width: Self::FIGURE_WIDTH }
    }
}

/// A figure being drawn.
struct Sheet {
    picture: Picture,
    camera: Camera,
    palette: &'static Palette,
    style: Style,
    labels: Labels,
}

impl Sheet {
    /// Geometry is cut a little outside the frame, so that the cut edges do not show.
    fn reach(&self) -> Area {
        self.camera.frame.grown(12.0)
    }

    /// Clears a patch for text that must stay readable over the shapes.
    fn plate(&mut self, area: Area) {
        if self.style.background == Background::Paper && self.labels.is_busy(area) {
            self.picture.ring(area.rounded(5.0), self.palette.paper.faded(0.88).fill());
        }
    }
}
