//! Picks the listing for a scene.

use super::line::Trace;
use super::{pairs, polygons, recipes};
use crate::geometry::{Shape, ShapeId, Which};
use crate::language::{Phrase, phrase};
use crate::lessons::explain::analysis::Analysis;
use crate::lessons::listings::{CodeKind, Topic};
use crate::motion::Response;
use crate::scene::{Method, Scene};

#[derive(Clone, Debug)]
pub struct CodeFit {
    /// The topic for A and the followed obstacle, or else the most similar one.
    pub topic: Topic,
    /// `None` if the function does not answer for this scene.
    pub trace: Option<Trace>,
    /// How the function differs from what the canvas shows.
    pub remark: Option<Phrase>,
}

impl CodeFit {
    pub fn of(scene: &Scene, analysis: &Analysis) -> Self {
        if let Some(fit) = Self::of_recipe(scene, analysis) {
            return fit;
        }
        let Some(b) = analysis.deciding_shape(&scene.bodies) else {
            return Self { topic: Topic::RectRect, trace: None, remark: Some(phrase!("The map is empty.")) };
        };
        let (a, b) = (scene.bodies.a(), &*b);
        let kinds = match [a, b].map(CodeKind::of) {
            // A rect is a convex polygon too.
            [CodeKind::Rect, CodeKind::Convex] | [CodeKind::Convex, CodeKind::Rect] => [CodeKind::Convex; 2],
            kinds => kinds,
        };
        let topic = Topic::nearest(kinds);
        if Topic::of(kinds).is_none() {
            let title = topic.title();
            let remark = phrase!("This pair has no listing. The nearest is “{title}”.", title);
            return Self { topic, trace: None, remark: Some(remark) };
        }
        let trace = match topic {
            Topic::ConvexConvex => polygons::convex_convex(a, b, analysis.explanation.projection()),
            _ if topic.takes(kinds) => pairs::trace(a, b, Which::A),
            _ => pairs::trace(b, a, Which::B),
        };
        let remark = if analysis.sweep().is_some() {
            Some(phrase!("This tests the shapes where they start, not the move."))
        } else if scene.method() != Method::Exact {
            Some(phrase!("This is the correct test, not the chosen method."))
        } else if scene.bodies.shape(ShapeId::Obstacle(analysis.obstacle)).is_a_tile_map() {
            Some(phrase!("This is the test of one cell."))
        } else {
            None
        };
        Self { topic, trace, remark }
    }

    fn of_recipe(scene: &Scene, analysis: &Analysis) -> Option<Self> {
        if let Some(cast) = analysis.ray() {
            let trace = recipes::ray_rect(cast.ray, cast.slabs.as_ref()?);
            return Some(Self { topic: Topic::RayRect, trace: Some(trace), remark: None });
        }
        let journey = analysis.journey().filter(|journey| journey.rule.response == Response::Slide)?;
        let bodies = &scene.bodies;
        if !bodies.ids().all(|id| matches!(bodies.shape(id), Shape::Rect(_))) {
            return None;
        }
        let trace = recipes::slide(bodies, &journey.travel, analysis.obstacle);
        let remark = if trace.is_some() {
            phrase!("The numbers are those of the loop's first round.")
        } else {
            phrase!("This function needs a start outside the walls.")
        };
        Some(Self { topic: Topic::Slide, trace, remark: Some(remark) })
    }
}
