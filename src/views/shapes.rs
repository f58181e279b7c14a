//! The two shapes, red and hatched or blue, with their letters.

use super::figure::Figure;
use super::labels::Label;
use super::sheet::Sheet;
use crate::geometry::{Number, Shape, Vec2, Which};
use crate::picture::{Colour, Face, Outline, Picture, ring_edges, scan};

const HATCH_PITCH: f64 = 7.0;

impl Sheet {
    /// Draws a shape in a verdict's colour. Red is also hatched, for grey print and colour blindness.
    pub(super) fn solid(&mut self, shape: &Shape, verdict: bool) -> Outline {
        let (outline, colour) = (self.outline(shape), self.palette.verdict(verdict));
        if outline.has_area() {
            outline.draw(&mut self.picture, colour.faded(0.08).fill());
        }
        if verdict && outline.has_area() {
            hatch(&mut self.picture, &outline, colour);
        } else if verdict && shape.radius() == Number::ZERO && shape.core().len() < 3 {
            // With no inside to hatch, a line or a point gets a hatched margin.
            let margin = Outline::of(
                &shape.core(),
                Number::nearest(7.0 / self.camera.scale),
                &self.camera,
                self.reach(),
            );
            hatch(&mut self.picture, &margin, colour);
        }
        outline.draw(
            &mut self.picture,
            colour.outline(if outline.ring.len() > 400 && shape.radius() == Number::ZERO {
                1.5
            } else {
                2.5
            }),
        );
        outline
    }
}

pub fn hatch(picture: &mut Picture, outline: &Outline, colour: Colour) {
    picture.lines(scan::hatching(&outline.ring, HATCH_PITCH), colour.faded(0.26).stroke(1.2));
}

pub fn draw(sheet: &mut Sheet, figure: &Figure, which: Which) {
    let verdict = figure.analysis.verdict_at(which);
    let outline = sheet.solid(figure.scene.pair.shape(which), verdict);
    sheet.labels.avoid(ring_edges(&outline.ring));
    // The letters go on the sides that face away from each other.
    let [own, other] = [which, which.other()].map(|which| figure.scene.pair.shape(which).bounds().centre().x);
    let is_left = if own == other { which == Which::A } else { own < other };
    let towards = Vec2::new(if is_left { -1.0 } else { 1.0 }, -1.0);
    let inner = sheet.camera.frame.grown(-26.0);
    let visible = ring_edges(&outline.ring).filter_map(|edge| inner.clip_line(edge)).flatten();
    let near_the_edge = outline.ring.iter().copied().find(|&point| sheet.camera.frame.contains(point));
    if let Some(anchor) =
        visible.max_by(|one, other| one.dot(towards).total_cmp(&other.dot(towards))).or(near_the_edge)
    {
        let colour = sheet.palette.verdict(verdict);
        sheet.labels.add(Label {
            text: which.to_string(),
            font: Face::Bold.at(17.0),
            colour,
            anchor,
            towards,
        });
    }
}
