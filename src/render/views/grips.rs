//! What only the window shows: handles, hover feedback, and shapes that have left the frame.

use super::figure::Figure;
use super::ray::{TOKEN_RADIUS, is_on_a_person};
use crate::geometry::{Shape, ShapeId, Vec2};
use crate::render::picture::{Area, Face, Outline, Paint, Picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GripStyle {
    Corner,
    Round,
    /// Adds a vertex.
    Plus,
    /// Turns the shape.
    Turn,
    /// A handle of the shape that is not selected.
    Quiet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip {
    pub at: Vec2,
    pub style: GripStyle,
    pub lit: bool,
}

/// `hovered` is the shape that a press would pick up.
pub fn draw_grips(figure: &Figure, grips: &[Grip], hovered: Option<&Shape>, canvas: Area) -> Picture {
    let (palette, mut picture) = (figure.style.theme.palette(), Picture::default());
    if let Some(shape) = hovered {
        let bodies = &figure.scene.bodies;
        let id = bodies.ids().find(|&id| bodies.shape(id) == shape).unwrap_or(ShapeId::A);
        let glow = palette.verdict(figure.analysis.verdict_at(id)).faded(0.22).outline(7.0);
        Outline::of_shape(shape, &figure.camera(), canvas.grown(12.0)).draw(&mut picture, glow);
    }
    for &Grip { at, style, lit } in grips.iter().filter(|grip| canvas.contains(grip.at)) {
        let size = if lit { 5.5 } else { 4.0 };
        let paint = palette.ink.outline(1.2).on(if lit { palette.highlight } else { palette.paper });
        match style {
            // The guard and the player are handles themselves.
            _ if is_on_a_person(figure, at) => {
                if lit {
                    picture.circle(at, TOKEN_RADIUS + 2.5, palette.highlight.outline(3.5));
                }
            }
            GripStyle::Quiet if !lit => picture.circle(at, 3.0, palette.muted.outline(1.0).on(palette.paper)),
            GripStyle::Corner => picture.area(Area::centred(at, Vec2::new(size, size) * 2.0), paint),
            GripStyle::Round | GripStyle::Quiet => picture.circle(at, size + 0.5, paint),
            GripStyle::Plus => {
                picture.circle(at, size + 1.0, Paint { stroke: Some(palette.muted.stroke(1.0)), ..paint });
                picture.lines(
                    [Vec2::new(3.0, 0.0), Vec2::new(0.0, 3.0)].map(|arm| [at - arm, at + arm]),
                    palette.ink.stroke(1.0),
                );
            }
            GripStyle::Turn => {
                picture.circle(at, size + 5.0, Paint { stroke: Some(palette.border.stroke(1.0)), ..paint });
                picture.centred_text("↻", at, Face::Sans.at(14.0), palette.ink);
            }
        }
    }
    picture
}

/// The shapes' faint outlines over the whole canvas, to be painted under the figure.
pub fn overflow(figure: &Figure, canvas: Area) -> Picture {
    let (camera, mut picture) = (figure.camera(), Picture::default());
    for id in figure.scene.bodies.ids() {
        let shape = figure.scene.bodies.shape(id);
        // A tile map nearly always leaves the frame, and its lines would run through the heading.
        if !shape.is_a_tile_map() && !camera.framing.holds(shape.bounds()) {
            let colour = figure.style.theme.palette().verdict(figure.analysis.verdict_at(id)).faded(0.35);
            Outline::of_shape(shape, &camera, canvas.grown(12.0)).draw(&mut picture, colour.outline(2.0));
        }
    }
    picture
}
