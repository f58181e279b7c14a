//! Sorts test cases into classes, by how serious a wrong answer would be.

use super::asking::TestCase;
use super::rings::triangles;
use crate::geometry::{Number, Pair, Point, Polygon, Shape};
use crate::motion::{Contact, contact, shared_stretch};
use crate::overlap::{edges, overlaps};

/// The bound of "small whole numbers".
pub const SMALL: i64 = 20;
const HUGE: f64 = 10_000.0;
/// A gap or a depth counts as clear if it is at least this fraction of the largest number.
const CLEAR: f64 = 1e-4;
/// It must also be more than any sensible epsilon.
const LEAST_CLEAR: f64 = 0.02;
/// A depth that is clear among any numbers that are not huge.
const DEEP: f64 = CLEAR * HUGE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Ordinary,
    ZeroSize,
    NegativeSize,
    /// So close to touching that floats may give the wrong answer.
    Close,
    Huge,
    /// It has fractions, and the function is known to work on whole numbers only.
    Fractions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Truth {
    Apart,
    Touching,
    Overlapping,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub pair: Pair,
    pub class: Class,
    pub truth: Truth,
    /// The gap or the depth.
    pub margin: f64,
}

impl TestCase for Case {
    type Question = Pair;

    fn question(&self) -> &Pair {
        &self.pair
    }
}

impl Case {
    pub fn of(pair: Pair) -> Self {
        let (truth, margin) = truth_and_margin(&pair.a, &pair.b);
        let largest = largest(&pair).to_f64();
        let is_small_and_whole = largest <= SMALL as f64 && decimals(&pair) == 0;
        let class = if let Some(class) = degeneracy(&pair.a).or(degeneracy(&pair.b)) {
            class
        } else if largest > HUGE {
            Class::Huge
        } else if margin >= LEAST_CLEAR.max(CLEAR * largest) || margin == 0.0 && is_small_and_whole {
            Class::Ordinary
        } else {
            Class::Close
        };
        Self { pair, class, truth, margin }
    }

    pub fn meets(&self) -> bool {
        self.truth != Truth::Apart
    }
}

/// A correct test may answer true or false for shapes that only touch.
pub fn could_say(a: &Shape, b: &Shape, got: bool) -> bool {
    if overlaps(a, b) == got {
        return true;
    }
    let (truth, margin) = truth_and_margin(a, b);
    // Some explanations take a square root, which is rounded.
    let is_very_close = margin > 0.0 && margin < 1e-8;
    truth == Truth::Touching || is_very_close
}

/// Whether an answer fits a gap, which is negative for an overlap. Either answer fits a touch.
pub fn agrees(gap: Number, got: bool) -> bool {
    gap == Number::ZERO || got == (gap < Number::ZERO)
}

pub fn numbers(pair: &Pair) -> Vec<Number> {
    [pair.a.numbers(), pair.b.numbers()].concat()
}

pub fn largest(pair: &Pair) -> Number {
    numbers(pair).into_iter().map(Number::abs).max().unwrap_or_default()
}

/// The largest count of decimals among the pair's numbers.
pub fn decimals(pair: &Pair) -> u32 {
    let numbers = numbers(pair);
    let suffice = |places: &u32| {
        let step = 10_i64.pow(Number::DECIMALS - places);
        numbers.iter().all(|number| number.billionths() % step == 0)
    };
    (0..Number::DECIMALS).find(suffice).unwrap_or(Number::DECIMALS)
}

pub fn degeneracy(shape: &Shape) -> Option<Class> {
    let is_zero = match shape {
        Shape::Rect(rect) if rect.size.x.min(rect.size.y) < Number::ZERO => return Some(Class::NegativeSize),
        Shape::Rect(rect) => rect.size.x.min(rect.size.y) == Number::ZERO,
        Shape::Segment(segment) => segment.start == segment.end,
        Shape::Circle(circle) => circle.radius == Number::ZERO,
        Shape::Capsule(capsule) => capsule.radius == Number::ZERO || capsule.spine.start == capsule.spine.end,
        _ => false,
    };
    is_zero.then_some(Class::ZeroSize)
}

/// The margin is the gap or the penetration depth. For concave shapes it is a lower bound on the depth.
fn truth_and_margin(a: &Shape, b: &Shape) -> (Truth, f64) {
    let depth = match contact(a, b) {
        Contact::Apart { distance, .. } => return (Truth::Apart, distance),
        Contact::Touching { .. } if overlap_with_no_depth(a, b) => return (Truth::Overlapping, 0.0),
        Contact::Touching { .. } => 0.0,
        Contact::Overlapping { depth, .. } => depth,
        Contact::Nothing => return (Truth::Apart, f64::INFINITY),
        Contact::Meeting => concave_depth(a, b),
    };
    (if depth > 0.0 { Truth::Overlapping } else { Truth::Touching }, depth)
}

/// Points and segments have no depth. These pairs still count as overlaps, or "always false" would pass.
fn overlap_with_no_depth(a: &Shape, b: &Shape) -> bool {
    match (a, b) {
        (Shape::Point(_), Shape::Point(_)) => true,
        (Shape::Point(point), Shape::Segment(segment)) | (Shape::Segment(segment), Shape::Point(point)) => {
            !segment.ends().contains(point)
        }
        (Shape::Segment(_), Shape::Segment(_)) => shared_stretch(a, b).is_some(),
        _ => false,
    }
}

/// It stops at the first depth that is clear, since cutting a polygon into pieces is slow.
fn concave_depth(a: &Shape, b: &Shape) -> f64 {
    let mut deepest = 0.0_f64;
    // Points come first. A thin shape may lie between two convex pieces, and have no depth in either.
    for (shape, polygon) in [(a, b), (b, a)] {
        for point in points_along(shape).into_iter().map(Shape::Point) {
            if matches!(polygon, Shape::Polygon(_) | Shape::Rect(_)) && overlaps(&point, polygon) {
                deepest = deepest.max(distance_to_outline(&point, polygon) + shape.radius().to_f64());
            }
            if deepest >= DEEP {
                return deepest;
            }
        }
    }
    let pieces_of_b = convex_pieces(b);
    for one in convex_pieces(a) {
        for other in pieces_of_b.iter().filter(|other| overlaps(&one, other)) {
            if let Contact::Overlapping { depth, .. } = contact(&one, other) {
                deepest = deepest.max(depth);
            }
            if deepest >= DEEP {
                return deepest;
            }
        }
    }
    deepest
}

fn points_along(shape: &Shape) -> Vec<Point> {
    match shape {
        Shape::Segment(segment) => {
            let middle = segment.start.midpoint(segment.end);
            vec![
                segment.start,
                segment.start.midpoint(middle),
                middle,
                middle.midpoint(segment.end),
                segment.end,
            ]
        }
        _ => shape.core(),
    }
}

/// At most [`DEEP`].
fn distance_to_outline(point: &Shape, polygon: &Shape) -> f64 {
    let vertices = polygon.core();
    let near = point.bounds().grown(Number::nearest(DEEP));
    let distance = |edge| match contact(point, &Shape::Segment(edge)) {
        Contact::Apart { distance, .. } => distance,
        _ => 0.0,
    };
    edges(&vertices).filter(|edge| edge.bounds().meets(near)).map(distance).fold(DEEP, f64::min)
}

fn convex_pieces(shape: &Shape) -> Vec<Shape> {
    if shape.is_convex() {
        return vec![shape.clone()];
    }
    triangles(&shape.core()).iter().map(|corners| Shape::Polygon(Polygon::new(corners.to_vec()))).collect()
}
