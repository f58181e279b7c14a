//! Picks the listing for a scene.

use super::line::Trace;
use super::recipe_fit::recipe_for;
use super::{pairs, polygons};
use crate::geometry::Which;
use crate::language::{Phrase, phrase};
use crate::lessons::explain::analysis::Analysis;
use crate::lessons::listings::{CodeKind, Topic};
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
    pub fn without_numbers(topic: Topic) -> Self {
        Self { topic, trace: None, remark: None }
    }

    pub fn of(scene: &Scene, analysis: &Analysis) -> Self {
        match recipe_for(&scene.bodies, analysis) {
            Some((topic, Ok((trace, remark)))) => Self { topic, trace: Some(trace), remark },
            Some((topic, Err(remark))) => Self { topic, trace: None, remark: Some(remark) },
            None => Self::of_pair(scene, analysis),
        }
    }

    fn of_pair(scene: &Scene, analysis: &Analysis) -> Self {
        let (a, b) = (scene.bodies.a(), scene.bodies.shape(analysis.followed()));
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
        let remark = (scene.method() != Method::Exact)
            .then_some(phrase!("This is the correct test, not the chosen method."));
        Self { topic, trace, remark }
    }
}
