//! What the layers of a figure draw on.

pub mod panel;

use super::labels::Labels;
use super::style::Style;
use crate::geometry::{Point, Shape, Vec2};
use crate::render::picture::{Area, Camera, Colour, Font, Outline, Palette, Picture};
use crate::scene::AnswerAge;

/// A figure being drawn.
pub struct Sheet {
    pub picture: Picture,
    pub camera: Camera,
    pub palette: &'static Palette,
    pub style: Style,
    pub labels: Labels,
    /// Whether a user's program's answer is current, if that answer colours the shapes.
    pub answer_age: Option<AnswerAge>,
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
        match self.answer_age {
            None | Some(AnswerAge::Current(_)) => self.palette.verdict(verdict),
            Some(AnswerAge::Earlier(_)) => self.palette.verdict(verdict).faded(0.45),
            Some(AnswerAge::Unanswered) => self.palette.muted,
        }
    }

    /// Where a point is on the page, if it is within reach.
    pub fn on_page(&self, point: Point) -> Option<Vec2> {
        Some(self.camera.to_page(point)).filter(|&at| self.reach().contains(at))
    }

    /// The part of a ring that is within reach, on the page.
    pub fn ring_on_page(&self, ring: &[Point]) -> Vec<Vec2> {
        self.reach().clip_ring(ring.iter().map(|&point| self.camera.to_page(point)).collect())
    }

    /// Writes a number of a grid, if nothing else is there. Later text keeps `margin` away from it.
    pub fn grid_number(&mut self, text: &str, centre: Vec2, font: Font, colour: Colour, margin: f64) {
        let area = Area::centred(centre, font.extent(text));
        if self.camera.frame.holds(area) && !self.labels.is_taken(area) && !self.labels.is_busy(area) {
            self.picture.centred_text(text, centre, font, colour);
            self.labels.reserve(area.grown(margin));
        }
    }

    /// The point of these edges that lies furthest in a direction, with space for a label beside it.
    pub fn furthest_in_view(&self, edges: impl Iterator<Item = [Vec2; 2]>, towards: Vec2) -> Option<Vec2> {
        let inner = self.camera.frame.grown(-26.0);
        let visible = edges.filter_map(|edge| inner.clip_line(edge)).flatten();
        visible.max_by(|one, other| one.dot(towards).total_cmp(&other.dot(towards)))
    }

    pub fn outline(&self, shape: &Shape) -> Outline {
        Outline::of_shape(shape, &self.camera, self.reach())
    }
}
