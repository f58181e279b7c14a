//! The small marks that several layers draw: dots, arrows, ghosts, normals and short labels.

use super::labels::Label;
use super::sheet::Sheet;
use crate::geometry::{Point, Segment, Shape, Vec2};
use crate::language::{Phrase, Quantity};
use crate::motion::Hit;
use crate::render::picture::{Area, Colour, Face, Stroke, ring_edges};

/// On the page, whatever the zoom.
const NORMAL_LENGTH: f64 = 28.0;

impl Sheet {
    pub(super) fn remark(&mut self, text: &Phrase, anchor: Vec2, towards: Vec2, colour: Colour) {
        self.labels.add(self.remark_label(text, anchor, towards, colour));
    }

    pub(super) fn remark_label(&self, text: &Phrase, anchor: Vec2, towards: Vec2, colour: Colour) -> Label {
        let text = text.get(self.style.language).into();
        Label { text, font: Face::Sans.at(12.5), colour, anchor, towards }
    }

    pub(super) fn dot(&mut self, at: Point, radius: f64, colour: Colour) {
        if let Some(at) = self.on_page(at) {
            self.picture.circle(at, radius, colour.fill());
            self.labels.reserve(Area::centred(at, Vec2::new(8.0, 8.0)));
        }
    }

    /// An arrow along a segment; one that runs off the page loses its head.
    pub(super) fn arrow(&mut self, along: Segment, stroke: Stroke) {
        let Some(line) = self.camera.line(along, self.camera.frame.grown(20.0)) else { return };
        self.picture.arrow(line, stroke);
        self.labels.avoid([line]);
    }

    /// A dashed outline, for a position that a shape had or will have.
    pub(super) fn dashed(&mut self, shape: &Shape, colour: Colour) {
        let outline = self.outline(shape);
        self.picture.dashes(ring_edges(&outline.ring), colour.stroke(1.4));
        self.labels.avoid(ring_edges(&outline.ring));
    }

    pub(super) fn box_of(&self, shape: &Shape) -> Area {
        self.camera.area(shape.bounds())
    }

    /// The point of a hit and its normal. Gives the arrow's two ends, if it is on the page.
    pub(super) fn normal(&mut self, hit: Hit) -> Option<[Vec2; 2]> {
        let from = self.on_page(hit.point.nearest_point())?;
        let colour = self.palette.quantity(Quantity::Normal);
        self.picture.circle(from, 3.5, colour.fill());
        let line = [from, from + self.camera.pixels(hit.normal?).unit() * NORMAL_LENGTH];
        self.picture.arrow(line, colour.stroke(2.2));
        self.labels.avoid([line]);
        Some(line)
    }
}
