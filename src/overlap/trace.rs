//! The comparisons that every test is built from.
//!
//! Each one compares, records itself, and returns the answer that the test branches on, so an
//! explanation cannot drift from the code. With [`Silent`] the recording compiles to nothing.

use std::cmp::Ordering;

use super::Traced;
use super::general::edges;
use crate::geometry::{Axis, Decimal, Interval, Number, Point, Product, Segment, Which};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    RectRect,
    CircleCircle,
    RectCircle,
    SegmentSegment,
    SegmentRect,
    SegmentCircle,
    General,
}

#[derive(Clone, Debug)]
pub enum Step {
    Intervals(Intervals),
    Clamped(Clamped),
    Distance(Distance),
    Side(SideOf),
    Projection(Projection),
    LineDistance(LineDistance),
    Ray(Ray),
    /// The steps that follow ask whether this end of the segment is in the rect.
    End(Point),
    /// The steps that follow ask whether the segment meets this side of the rect.
    RectSide(Segment),
    /// The steps that follow are the ones that settled the general rule.
    Found(Finding),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A vertex of this shape is inside the other's ring.
    Inside(Which),
    Crossing,
    /// A vertex of this shape is within reach of the other's edge.
    Within(Which),
    /// Nothing meets; a vertex of this shape came closest.
    Nothing(Which),
}

/// Do two intervals share a value?
#[derive(Clone, Copy, Debug)]
pub struct Intervals {
    pub axis: Axis,
    pub first: Interval,
    pub second: Interval,
    pub holds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Below,
    Within,
    Above,
}

#[derive(Clone, Copy, Debug)]
pub struct Clamped {
    pub range: Interval,
    pub place: Place,
}

/// dx² + dy² ≤ reach²?
#[derive(Clone, Copy, Debug)]
pub struct Distance {
    pub from: Point,
    pub to: Point,
    pub reach: Number,
    pub squared: Product,
    pub reach_squared: Product,
    pub holds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    On,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct SideOf {
    pub line: Segment,
    pub point: Point,
    pub cross: Product,
    pub side: Side,
}

/// The part of a segment that is nearest to a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pub edge: Segment,
    pub point: Point,
    pub dot: Product,
    pub length_squared: Product,
    pub part: Part,
}

/// cross² ≤ reach² · length²?
#[derive(Clone, Copy, Debug)]
pub struct LineDistance {
    pub cross: Product,
    pub reach: Number,
    pub cross_squared: Decimal,
    pub bound: Decimal,
    pub holds: bool,
}

/// Does a ray from a point towards +x cross a ring an odd number of times?
#[derive(Clone, Debug)]
pub struct Ray {
    pub from: Point,
    pub crossed: Vec<Segment>,
    pub holds: bool,
}

pub trait Trace: Sized {
    const LISTENING: bool;

    fn record(&mut self, step: impl FnOnce() -> Step);
    fn begin(&mut self, first: Which) -> &mut Self;
    fn using(&mut self, test: Test) -> &mut Self;

    #[inline]
    fn intervals_meet(&mut self, axis: Axis, first: Interval, second: Interval) -> bool {
        let holds = first.meets(second);
        self.record(|| Step::Intervals(Intervals { axis, first, second, holds }));
        holds
    }

    #[inline]
    fn clamp(&mut self, value: Number, range: Interval) -> Number {
        let clamped = value.max(range.low).min(range.high);
        let place = match value.cmp(&clamped) {
            Ordering::Less => Place::Below,
            Ordering::Equal => Place::Within,
            Ordering::Greater => Place::Above,
        };
        self.record(|| Step::Clamped(Clamped { range, place }));
        clamped
    }

    #[inline]
    fn points_within(&mut self, from: Point, to: Point, reach: Number) -> bool {
        let (squared, reach_squared) = (from.to(to).length_squared(), reach.squared());
        let holds = squared <= reach_squared;
        self.record(|| Step::Distance(Distance { from, to, reach, squared, reach_squared, holds }));
        holds
    }

    #[inline]
    fn side(&mut self, line: Segment, point: Point) -> Side {
        let cross = line.direction().cross(line.start.to(point));
        let side = match cross.cmp(&Product::ZERO) {
            Ordering::Greater => Side::Left,
            Ordering::Equal => Side::On,
            Ordering::Less => Side::Right,
        };
        self.record(|| Step::Side(SideOf { line, point, cross, side }));
        side
    }

    #[inline]
    fn nearest_part(&mut self, edge: Segment, point: Point) -> Part {
        let (dot, length_squared) =
            (edge.direction().dot(edge.start.to(point)), edge.direction().length_squared());
        let part = match () {
            () if dot <= Product::ZERO => Part::Start,
            () if dot >= length_squared => Part::End,
            () => Part::Middle,
        };
        self.record(|| Step::Projection(Projection { edge, point, dot, length_squared, part }));
        part
    }

    /// The distance to the line is |cross| / length; squaring and multiplying out keeps it exact.
    #[inline]
    fn line_within(&mut self, line: Segment, point: Point, reach: Number) -> bool {
        let cross = line.direction().cross(line.start.to(point));
        let (cross_squared, bound) = (cross * cross, reach.squared() * line.direction().length_squared());
        let holds = cross_squared.digits <= bound.digits;
        self.record(|| Step::LineDistance(LineDistance { cross, reach, cross_squared, bound, holds }));
        holds
    }

    /// The even-odd rule. On the boundary itself either answer may come; the edge tests catch it.
    fn ring_contains(&mut self, ring: &[Point], from: Point) -> bool {
        // An edge owns its lower end and not its upper, so a ray through a vertex counts once.
        let is_crossed = |edge: &Segment| {
            let (starts_above, ends_above) = (edge.start.y > from.y, edge.end.y > from.y);
            let behind_the_edge = if ends_above { Side::Left } else { Side::Right };
            starts_above != ends_above && Silent.side(*edge, from) == behind_the_edge
        };
        let holds = edges(ring).filter(is_crossed).count() % 2 == 1;
        self.record(|| Step::Ray(Ray { from, crossed: edges(ring).filter(is_crossed).collect(), holds }));
        holds
    }
}

pub struct Silent;

impl Trace for Silent {
    const LISTENING: bool = false;

    #[inline]
    fn record(&mut self, _: impl FnOnce() -> Step) {}

    #[inline]
    fn begin(&mut self, _: Which) -> &mut Self {
        self
    }

    #[inline]
    fn using(&mut self, _: Test) -> &mut Self {
        self
    }
}

impl Trace for Traced {
    const LISTENING: bool = true;

    fn record(&mut self, step: impl FnOnce() -> Step) {
        self.steps.push(step());
    }

    fn begin(&mut self, first: Which) -> &mut Self {
        self.first = first;
        self
    }

    fn using(&mut self, test: Test) -> &mut Self {
        self.test = test;
        self
    }
}
