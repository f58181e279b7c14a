//! What the layers of a figure draw on.

pub mod panel;

use super::labels::Labels;
use super::style::Style;
use crate::geometry::Shape;
use crate::render::picture::{Area, Camera, Colour, Outline, Palette, Picture};
use crate::scene::AnswerAge;

/// A figure being drawn.
pub struct Sheet {
    pub picture: Picture,
    pub camera: Camera,
    pub palette: &'static Palette,
    pub style: Style,
    pub labels: Labels,
    /// Whether a user's program's answer is current, if that answer colours the shapes.
    pub standing: Option<AnswerAge>,
    /// The index of the first item that is drawn over the tile maps.
    pub above_the_tiles: Option<usize>,
}

impl Sheet {
    /// Geometry is cut a little outside the frame, so that the cut edges do not show.
    pub fn reach(&self) -> Area {
        self.camera.frame.grown(12.0)
    }

    /// While waiting for a program's answer, the last colour is pale, or there is no colour.
    pub fn verdict_colour(&self, verdict: bool) -> Colour {
        match self.standing {
            None | Some(AnswerAge::Current(_)) => self.palette.verdict(verdict),
            Some(AnswerAge::Earlier(_)) => self.palette.verdict(verdict).faded(0.45),
            Some(AnswerAge::Unanswered) => self.palette.muted,
        }
    }

    pub fn outline(&self, shape: &Shape) -> Outline {
        Outline::of_shape(shape, &self.camera, self.reach())
    }
}
