//! The steps that tell of legs of a path, whatever the response.

use super::explanation::Step;
use super::hit::Surfaces;
use super::hit_words::normal_at;
use super::marks::Mark;
use super::numbers::components;
use crate::geometry::Vector;
use crate::language::{Phrase, phrase};
use crate::motion::Leg;

pub fn offset(way: Vector) -> Phrase {
    let way = components(way.to_f64());
    phrase!("goes {way}", way)
}

/// A step that highlights these legs while the pointer is on it.
pub fn step(surfaces: Surfaces, title: Phrase, formula: Phrase, legs: &[Leg]) -> Step {
    let centre = surfaces.bodies.a().bounds().centre();
    let mut details = Vec::new();
    for leg in legs {
        let (from, to) = (centre.moved(leg.from), centre.moved(leg.end()));
        details.extend([Mark::line(from, to), Mark::dot(to, "")]);
    }
    Step { title, formula, details, ..Step::default() }
}

/// A step for legs that are swept, which says what stops the last of them.
pub fn swept(surfaces: Surfaces, title: Phrase, legs: &[Leg], last: &Leg) -> Step {
    let (went, hit) = (offset(last.went), last.hit());
    let formula = match hit {
        Some(hit) => surfaces.with_normal(hit),
        None => phrase!("no hit: {went}", went),
    };
    step(surfaces, title, formula, legs).using(hit.and_then(normal_at))
}

/// One step for all the legs after the first hit.
pub fn sweep_again(surfaces: Surfaces, later: &[Leg]) -> Option<Step> {
    let title = match later.len() {
        1 => phrase!("Sweep again"),
        count => phrase!("Sweep {count} more times; the last", count),
    };
    Some(swept(surfaces, title, later, later.last()?))
}
