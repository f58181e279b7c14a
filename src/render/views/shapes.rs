//! The shapes, each red and hatched or blue.

use super::figure::Figure;
use super::shape_labels::{self, Drawn};
use super::sheet::Sheet;
use crate::geometry::{Kind, Number, Shape, ShapeId, Vec2};
use crate::lessons::explain::shown_name;
use crate::motion::shared_stretch;
use crate::render::picture::{Area, Colour, Outline, Picture, ring_edges, scan};
use crate::render::views::Handle;
use crate::render::views::handles::outer_handles;
use crate::scene::Scenery;

const HATCH_PITCH: f64 = 7.0;
const MOST_WITH_SPACE_FOR_HANDLES: usize = 12;

impl Sheet {
    /// Draws a shape in a verdict's colour. Red is also hatched, for grey print and colour blindness.
    pub(super) fn solid(&mut self, shape: &Shape, verdict: bool) -> Outline {
        let (outline, colour) = (self.outline(shape), self.verdict_colour(verdict));
        if let Shape::Tiles(map) = shape {
            self.tile_surface(map, self.palette.muted);
            return outline;
        }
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

pub fn draw_scenery(sheet: &mut Sheet, scenery: &[Scenery]) {
    for piece in scenery {
        let (outline, colour) = (sheet.outline(&piece.shape), sheet.palette.scenery(piece.colour));
        if piece.is_dashed && outline.ring.len() > 1 {
            let edges = if outline.has_area() { outline.ring.len() } else { 1 };
            sheet.picture.dashes(ring_edges(&outline.ring).take(edges), colour.stroke(1.4));
        } else {
            if outline.has_area() {
                outline.draw(&mut sheet.picture, colour.faded(0.2).fill());
            }
            outline.draw(&mut sheet.picture, colour.faded(0.7).outline(1.4));
        }
        sheet.labels.avoid_faint(ring_edges(&outline.ring));
    }
}

pub fn draw(sheet: &mut Sheet, figure: &Figure) {
    let (bodies, analysis) = (&figure.scene.bodies, figure.analysis);
    // Red lies over blue, so that a tile that is met keeps its whole outline. A lies over all.
    let mut ids: Vec<_> = bodies.ids().filter(|&id| id != ShapeId::A || analysis.ray().is_none()).collect();
    ids.sort_by_key(|&id| (id == ShapeId::A, analysis.verdict_at(id)));
    let mut drawn = Vec::new();
    draw_sleeve(sheet, figure);
    for id in ids {
        if bodies.shape(id).is_a_tile_map() {
            // Its cells are drawn already, and it needs no letter.
            if shown_name(bodies, id).is_some() {
                drawn.push(Drawn { id, outline: sheet.outline(bodies.shape(id)), bounds: None });
            }
            continue;
        }
        let outline = sheet.solid(bodies.shape(id), analysis.verdict_at(id));
        if bodies.has_one_obstacle() || bodies.shape(id).kind() != Kind::Circle {
            sheet.labels.avoid(ring_edges(&outline.ring));
        } else {
            // Labels need no fine outline to keep clear of, and there may be hundreds of circles.
            let coarse: Vec<_> = outline.ring.iter().copied().step_by(outline.ring.len() / 16 + 1).collect();
            sheet.labels.avoid(ring_edges(&coarse));
        }
        drawn.push(Drawn { id, bounds: Area::around(&outline.ring), outline });
    }
    for shape in &drawn {
        draw_ends(sheet, bodies.shape(shape.id), analysis.verdict_at(shape.id));
    }
    keep_text_off_handles(sheet, figure);
    shape_labels::add(sheet, figure, &drawn);
}

/// Where two segments lie on each other, B gets a wide pale outline, so that the ends of both show.
fn draw_sleeve(sheet: &mut Sheet, figure: &Figure) {
    let (bodies, id) = (&figure.scene.bodies, figure.analysis.followed());
    if let (Shape::Segment(_), b @ Shape::Segment(along)) = (bodies.a(), bodies.shape(id))
        && shared_stretch(bodies.a(), b).is_some()
    {
        let colour = sheet.verdict_colour(figure.analysis.verdict_at(id)).faded(0.2);
        sheet.picture.lines(sheet.camera.line(*along, sheet.reach()), colour.stroke(11.0));
    }
}

/// Without a dot, an end that lies on another line could not be seen.
fn draw_ends(sheet: &mut Sheet, shape: &Shape, verdict: bool) {
    let Shape::Segment(segment) = shape else { return };
    for end in segment.ends() {
        if let Some(end) = sheet.on_page(end) {
            sheet.picture.circle(end, 3.8, sheet.verdict_colour(verdict).fill());
        }
    }
}

/// Avoids the handles of every shape that could be selected, so that selecting one moves no label.
fn keep_text_off_handles(sheet: &mut Sheet, figure: &Figure) {
    let (bodies, followed) = (&figure.scene.bodies, figure.analysis.followed());
    let are_few = bodies.obstacle_count() <= MOST_WITH_SPACE_FOR_HANDLES;
    for id in bodies.ids().filter(|&id| are_few || id == ShapeId::A || id == followed) {
        for (handle, at) in outer_handles(bodies, id, &sheet.camera) {
            let side = if handle == Handle::Turn { 16.0 } else { 8.0 };
            sheet.labels.avoid_handle(Area::centred(at, Vec2::new(side, side)));
        }
    }
}
