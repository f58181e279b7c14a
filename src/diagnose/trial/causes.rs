//! Sorts wrong answers by the circumstance that they share, so that each cause gets its own example.

use super::asking::Answered;
use super::classes::{Case, decimals};
use super::rings::is_anticlockwise;
use super::sentences::is_inside;
use crate::geometry::{Number, Pair, Point, Product, Shape, Vector};
use crate::language::{Phrase, phrase};

type Circumstance = (fn(&Pair) -> bool, Phrase);

#[rustfmt::skip]
const CIRCUMSTANCES: &[Circumstance] = &[
    (|pair| matches!(directions(pair)[..], [one, other] if one.cross(other) == Product::ZERO),
        phrase!("It goes wrong where segments are parallel, or lie on one line.")),
    (are_nearly_parallel,
        phrase!("It goes wrong where segments are nearly parallel. Is an epsilon too large?")),
    (|pair| directions(pair).iter().any(|along| along.x == Number::ZERO),
        phrase!("It goes wrong where a segment is vertical. Does it divide by a difference in x?")),
    (|pair| directions(pair).iter().any(|along| along.y == Number::ZERO),
        phrase!("It goes wrong where a segment is horizontal. Does it divide by a difference in y?")),
    (|pair| is_inside(&pair.a, &pair.b) || is_inside(&pair.b, &pair.a),
        phrase!("It goes wrong where one shape lies inside the other.")),
    (|pair| rings(pair).any(is_anticlockwise),
        phrase!("It goes wrong where a polygon's vertices run anticlockwise (with y up).")),
    (|pair| rings(pair).any(|ring| !is_anticlockwise(ring)),
        phrase!("It goes wrong where a polygon's vertices run clockwise (with y up).")),
    (is_level_with_a_vertex,
        phrase!("It goes wrong where the point is level with a vertex. Is that vertex counted twice?")),
    (|pair| rings(pair).any(|ring| ring.len() > 8),
        phrase!("It goes wrong where a polygon has many vertices.")),
    (|pair| [&pair.a, &pair.b].iter().any(|shape| shape.bounds().size().length() > 50.0),
        phrase!("It goes wrong where a shape is long or large. Does it try only some points, or assume a size?")),
    (|pair| decimals(pair) > 0,
        phrase!("It goes wrong where numbers have fractions, and not just by cutting them off.")),
];

/// The circumstances in which a function gives one of its two wrong answers.
#[derive(Default)]
pub struct Causes {
    /// Each with whether it is sure enough to be a hint.
    found: Vec<(&'static Circumstance, bool)>,
}

impl Causes {
    /// `answers` are for pairs that all have the same right answer.
    pub fn among(mut answers: Vec<&Answered<Case>>) -> Self {
        let mut found = Vec::new();
        while answers.iter().any(|one| one.got != one.case.meets()) {
            let splits =
                CIRCUMSTANCES.iter().map(|circumstance| (circumstance, Split::of(&answers, circumstance)));
            // Of two that hold as many wrong answers, the narrower says more.
            let best = splits
                .filter(|(_, split)| split.stands_out())
                .max_by_key(|(_, split)| (split.within.wrong, split.without.all));
            let Some((circumstance, split)) = best else { return Self { found } };
            found.push((circumstance, split.within.rate() >= 0.9));
            answers.retain(|one| !circumstance.0(&one.case.pair));
        }
        Self { found: found.into_iter().map(|(circumstance, _)| (circumstance, true)).collect() }
    }

    /// Which of the causes are at work in a pair.
    pub fn of(&self, pair: &Pair) -> Vec<usize> {
        (0..self.found.len()).filter(|&index| self.found[index].0.0(pair)).collect()
    }

    pub fn hint(&self, pair: &Pair) -> Option<Phrase> {
        self.found
            .iter()
            .find(|((holds, _), is_sure)| *is_sure && holds(pair))
            .map(|((_, hint), _)| hint.clone())
    }
}

#[derive(Default)]
struct Tally {
    wrong: usize,
    all: usize,
}

impl Tally {
    fn rate(&self) -> f64 {
        self.wrong as f64 / self.all.max(1) as f64
    }
}

#[derive(Default)]
struct Split {
    within: Tally,
    without: Tally,
}

impl Split {
    fn of(answers: &[&Answered<Case>], (holds, _): &Circumstance) -> Self {
        let mut split = Self::default();
        for one in answers {
            let tally = if holds(&one.case.pair) { &mut split.within } else { &mut split.without };
            tally.all += 1;
            tally.wrong += usize::from(one.got != one.case.meets());
        }
        split
    }

    /// Whether wrong answers gather in the circumstance more than chance would have it.
    fn stands_out(&self) -> bool {
        let Self { within, without } = self;
        if without.wrong == 0 {
            let fraction = within.all as f64 / (within.all + without.all) as f64;
            return libm::pow(fraction, within.wrong as f64) < 1e-3;
        }
        within.wrong >= 10 && within.rate() >= 0.4_f64.max(3.0 * without.rate())
    }
}

fn directions(pair: &Pair) -> Vec<Vector> {
    let direction =
        |shape: &Shape| if let Shape::Segment(segment) = shape { Some(segment.direction()) } else { None };
    [&pair.a, &pair.b].into_iter().filter_map(direction).collect()
}

fn rings(pair: &Pair) -> impl Iterator<Item = &[Point]> {
    [&pair.a, &pair.b].into_iter().filter_map(|shape| match shape {
        Shape::Polygon(polygon) => Some(&polygon.vertices[..]),
        _ => None,
    })
}

fn are_nearly_parallel(pair: &Pair) -> bool {
    const SINE_OF_THREE_DEGREES: f64 = 0.052;
    let [one, other] = directions(pair)[..] else { return false };
    one.cross(other) != Product::ZERO
        && one.to_f64().unit().cross(other.to_f64().unit()).abs() < SINE_OF_THREE_DEGREES
}

fn is_level_with_a_vertex(pair: &Pair) -> bool {
    let ((Shape::Point(point), _) | (_, Shape::Point(point))) = (&pair.a, &pair.b) else { return false };
    rings(pair).flatten().any(|vertex| vertex.y == point.y)
}
