//! Picks the test for a pair of shapes.

use std::convert::identity;

use super::capsule_circle;
use super::circle_circle::{self, Distance};
use super::general::{self, General};
use super::rect_circle::{self, RectCircle};
use super::rect_rect::{self, RectRect};
use super::segment_circle::{self, SegmentCircle};
use super::segment_rect::{self, SegmentRect};
use super::segment_segment::{self, SegmentSegment};
use super::separating_axis::{self, SeparatingAxis};
use crate::geometry::{Bounds, Cell, Circle, Shape, TileMap, Which};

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
// A copy in each caller is faster, but doubles the time that `cargo run` takes to rebuild an edited test.
#[cfg_attr(release_build, inline)]
pub fn overlaps(a: &Shape, b: &Shape) -> bool {
    if let Some(verdict) = textbook(a, b, Record::holds) {
        verdict
    } else if let Some(verdict) = textbook(b, a, Record::holds) {
        verdict
    } else {
        outlines_meet(a, b)
    }
}

/// The tests that go edge by edge. A test of bounding boxes first rejects most pairs that are apart.
fn outlines_meet(a: &Shape, b: &Shape) -> bool {
    if !a.bounds().meets(b.bounds()) {
        false
    } else if let (Shape::Tiles(map), other) | (other, Shape::Tiles(map)) = (a, b) {
        cells_met(other, map).next().is_some()
    } else if let Some(record) = separating_axis::test(a, b) {
        record.holds()
    } else {
        general::test(a, b).holds()
    }
}

/// The cells of a tile map that a shape meets, row by row. Only those near the shape are tested.
pub fn cells_met(shape: &Shape, map: &TileMap) -> impl Iterator<Item = Cell> {
    map.filled_near(shape).filter(|&cell| overlaps(shape, &map.shape_of(cell)))
}

/// What one of the tests computed on the way to its verdict.
#[derive(Clone, Copy, Debug)]
pub enum Record {
    RectRect(RectRect),
    CircleCircle(Distance),
    RectCircle(RectCircle),
    SegmentSegment(SegmentSegment),
    SegmentRect(SegmentRect),
    SegmentCircle(SegmentCircle),
    CapsuleCircle(SegmentCircle),
    SeparatingAxis(SeparatingAxis),
    General(General),
}

impl Record {
    #[inline(always)]
    pub fn holds(self) -> bool {
        match self {
            Self::RectRect(record) => record.holds(),
            Self::CircleCircle(record) => record.holds(),
            Self::RectCircle(record) => record.holds(),
            Self::SegmentSegment(record) => record.holds(),
            Self::SegmentRect(record) => record.holds(),
            Self::SegmentCircle(record) | Self::CapsuleCircle(record) => record.holds(),
            Self::SeparatingAxis(record) => record.holds(),
            Self::General(record) => record.holds(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tested {
    /// The shape that comes first in the test's name, such as the rect in `rect_circle`.
    pub first: Which,
    pub record: Record,
}

/// The same test as [`overlaps`], with its whole record. A tile map has none.
pub fn test(a: &Shape, b: &Shape) -> Tested {
    if let Some(record) = textbook(a, b, identity) {
        Tested { first: Which::A, record }
    } else if let Some(record) = textbook(b, a, identity) {
        Tested { first: Which::B, record }
    } else if let Some(record) = separating_axis::test(a, b) {
        Tested { first: Which::A, record: Record::SeparatingAxis(record) }
    } else {
        Tested { first: Which::A, record: Record::General(general::test(a, b)) }
    }
}

/// The short test that people teach for these kinds in this order, if there is one.
///
/// Each record is `read` where it is made, so that the optimiser can drop what is not read.
#[inline(always)]
fn textbook<T>(first: &Shape, second: &Shape, read: fn(Record) -> T) -> Option<T> {
    use Shape::{Capsule, Point, Rect, Segment};
    Some(match (first, second) {
        (Rect(a), Rect(b)) => read(Record::RectRect(rect_rect::test(a.bounds(), b.bounds()))),
        (Rect(a), Point(b)) => read(Record::RectRect(rect_rect::test(a.bounds(), Bounds::at(*b)))),
        (Rect(a), Shape::Circle(b)) => read(Record::RectCircle(rect_circle::test(a.bounds(), *b))),
        (Segment(a), Segment(b)) => read(Record::SegmentSegment(segment_segment::test(*a, *b))),
        (Segment(a), Rect(b)) => read(Record::SegmentRect(segment_rect::test(*a, b.bounds()))),
        (Segment(a), b) => read(Record::SegmentCircle(segment_circle::test(*a, as_circle(b)?))),
        (Capsule(a), b) => read(Record::CapsuleCircle(capsule_circle::test(*a, as_circle(b)?))),
        (a, b) => read(Record::CircleCircle(circle_circle::test(as_circle(a)?, as_circle(b)?))),
    })
}

/// A point is a circle of radius zero.
#[inline]
fn as_circle(shape: &Shape) -> Option<Circle> {
    match *shape {
        Shape::Circle(circle) => Some(circle),
        Shape::Point(point) => Some(Circle::dot(point)),
        _ => None,
    }
}
