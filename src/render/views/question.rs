//! A figure whose answer is hidden. It is drawn from an analysis that has never seen the obstacles.

use super::figure::Moment;
use super::pass;
use crate::geometry::{Bodies, Number, Shape, ShapeId, Vector, Which};
use crate::lessons::explain::{Analysis, CodeFit, Mark, Names, Selection, Step};
use crate::motion::{Contact, Effort};
use crate::render::picture::{Colour, Item, Palette, Picture};
use crate::scene::{Layer, Scene};

/// The layers that do not reveal the answer. The construction keeps only the vertices' names.
const LAYERS: [Layer; 5] = [Layer::Grid, Layer::Labels, Layer::Numbers, Layer::Construction, Layer::Code];
/// More names than this round one polygon would crowd it.
const MOST_NAMED_VERTICES: usize = 8;

/// A stands on its straight move: a response's path, or a stop at a contact, would reveal the answer.
pub fn scene(asked: &Scene, moment: Moment) -> Scene {
    let show = Some(asked.layers().iter().filter(|layer| LAYERS.contains(layer)).collect());
    Scene { show, method: None, ..pass::stopped(asked, None, pass::even_stop_at(moment)) }
}

/// The analysis of A and a point that it cannot meet. Its steps hold only the vertices' names.
pub fn analysis(asked: &Scene, shown: &Scene) -> Analysis {
    let beyond = shown.bodies.a().bounds().high().moved(Vector::new(Number::ONE, Number::ONE));
    let mut alone = Bodies::new(shown.bodies.a().clone(), Shape::Point(beyond));
    // Some names make a ray a line of sight.
    alone.set_name(ShapeId::A, asked.bodies.name(ShapeId::A).unwrap_or_default()).ok();
    let mut analysis = Analysis::of(&Scene { query: asked.query, ..Scene::of(alone) });
    analysis.explanation.steps = vec![Step { marks: named_vertices(asked), ..Step::default() }];
    Analysis { contact: Contact::Meeting, ..analysis }
}

/// Vertices are named as in the steps, but not in a figure of a ray, a move, a tile map or several obstacles.
fn named_vertices(scene: &Scene) -> Vec<Mark> {
    let (bodies, mut marks) = (&scene.bodies, Vec::new());
    if bodies.has_several_obstacles()
        || bodies.has_a_tile_map()
        || bodies.motion().is_some()
        || scene.query().ray().is_some()
    {
        return marks;
    }
    let names = Names::following(bodies, 0, scene.y_axis());
    for which in Which::BOTH {
        let shape = bodies.shape(which);
        let core = shape.core();
        if matches!(shape, Shape::Point(_) | Shape::Rect(_)) || core.len() > MOST_NAMED_VERTICES {
            continue;
        }
        for (index, &vertex) in core.iter().enumerate() {
            if !core[..index].contains(&vertex) && bodies.body(which.into()).vertex_name(index).is_none() {
                marks.push(names.dot(which, vertex));
            }
        }
    }
    marks
}

/// The listing for A and B, with no line lit.
pub fn code(asked: &Scene) -> CodeFit {
    // The choice of listing does not depend on the minimum translation.
    let with_b = Analysis::following(
        asked,
        Selection { obstacle: Some(0), ..Selection::default() },
        Effort::WithinAFrame,
    );
    CodeFit { trace: None, remark: None, ..CodeFit::of(asked, &with_b) }
}

/// Blue would tell the reader that the shapes miss.
pub fn turn_blue_to_ink(picture: &mut Picture, palette: &Palette) {
    let neutralise = |colour: &mut Colour| {
        if colour.rgb == palette.verdict(false).rgb {
            colour.rgb = palette.ink.rgb;
        }
    };
    for item in &mut picture.items {
        match item {
            Item::Rings { paint, .. } | Item::Circle { paint, .. } => {
                if let Some(fill) = &mut paint.fill {
                    neutralise(fill);
                }
                if let Some(stroke) = &mut paint.stroke {
                    neutralise(&mut stroke.colour);
                }
            }
            Item::Lines { stroke, .. } => neutralise(&mut stroke.colour),
            Item::Text { colour, .. } => neutralise(colour),
            Item::Clip(_) => {}
        }
    }
}
