//! Whether two shapes meet, exactly.
//!
//! There is no tolerance and no rounding on the way to a verdict: it is right for the
//! decimals as written.

mod circle_circle;
mod contact;
mod general;
mod hull;
mod nearest;
mod rect_circle;
mod rect_rect;
mod segment_circle;
mod segment_rect;
mod segment_segment;
mod snap;
mod sweep;
#[cfg(test)]
mod tests;
mod trace;

use crate::geometry::{Bounds, Circle, Shape, Which};
use trace::{Silent, Trace};

pub(crate) use contact::{Contact, contact};
pub(crate) use general::edges;
pub(crate) use hull::{convex_hull, is_convex};
pub(crate) use snap::{SnapKind, snap_to_touch};
pub(crate) use sweep::first_contact;
pub(crate) use trace::{
    Distance, Finding, Intervals, LineDistance, Part, Place, Projection, Ray, Side, SideOf, Step, Test,
};

/// Whether the shapes share at least one point. Touching counts.
///
/// It answers for every pair of kinds, in either order, and allocates nothing.
///
/// ```
/// use overlap_lab::{geometry::Shape, overlap::overlaps};
///
/// // In floats 0.7 + 0.1 falls short of 0.8. Here it does not.
/// let rect = Shape::rect(0.7, 0.0, 0.1, 1.0)?;
/// assert!(overlaps(&rect, &Shape::point(0.8, 1.0)?));
/// assert!(!overlaps(&rect, &Shape::point(0.800000001, 1.0)?));
/// # Ok::<(), overlap_lab::geometry::ShapeError>(())
/// ```
#[inline]
pub fn overlaps(a: &Shape, b: &Shape) -> bool {
    decide(a, b, &mut Silent)
}

/// A verdict with the comparisons that led to it.
#[derive(Clone, Debug)]
pub(crate) struct Traced {
    pub verdict: bool,
    pub test: Test,
    /// The shape that plays the first part in the test's name.
    pub first: Which,
    pub steps: Vec<Step>,
}

pub(crate) fn traced(a: &Shape, b: &Shape) -> Traced {
    let mut record = Traced { verdict: false, test: Test::General, first: Which::A, steps: Vec::new() };
    record.verdict = decide(a, b, &mut record);
    record
}

#[inline]
fn decide(a: &Shape, b: &Shape, trace: &mut impl Trace) -> bool {
    textbook(a, b, trace.begin(Which::A))
        .or_else(|| textbook(b, a, trace.begin(Which::B)))
        .unwrap_or_else(|| general::test(a, b, trace.begin(Which::A).using(Test::General)))
}

/// The short test that people teach for these kinds in this order, if there is one.
#[inline(always)]
fn textbook(first: &Shape, second: &Shape, trace: &mut impl Trace) -> Option<bool> {
    use Shape::{Point, Rect, Segment};
    let round = |shape: &Shape| match *shape {
        Shape::Circle(circle) => Some(circle),
        Point(point) => Some(Circle::dot(point)),
        _ => None,
    };
    Some(match (first, second) {
        (Rect(a), Rect(b)) => rect_rect::test(a.bounds(), b.bounds(), trace.using(Test::RectRect)),
        (Rect(a), Point(b)) => rect_rect::test(a.bounds(), Bounds::at(*b), trace.using(Test::RectRect)),
        (Rect(a), Shape::Circle(b)) => rect_circle::test(a.bounds(), *b, trace.using(Test::RectCircle)),
        (Segment(a), Segment(b)) => segment_segment::test(*a, *b, trace.using(Test::SegmentSegment)),
        (Segment(a), Rect(b)) => segment_rect::test(*a, b.bounds(), trace.using(Test::SegmentRect)),
        (Segment(a), b) => segment_circle::test(*a, round(b)?, trace.using(Test::SegmentCircle)),
        (a, b) => circle_circle::test(round(a)?, round(b)?, trace.using(Test::CircleCircle)),
    })
}
