//! A segment meets a circle when its point nearest to the centre C is within the radius.
//!
//! With d = end − start, t = (C − start) · d runs from 0 to |d|² as C passes along the segment.
//! Beyond an end, that end is nearest. Between them, the distance is |d × (C − start)| / |d|.

use super::circle_circle::{self, Distance};
use crate::geometry::{Circle, Decimal, Number, Point, Product, Segment};

#[inline(always)]
pub fn test(segment: Segment, circle: Circle) -> SegmentCircle {
    let projection = project(segment, circle.centre);
    let comparison = match projection.part {
        Part::Start => Comparison::ToEnd(circle_circle::test(Circle::dot(segment.start), circle)),
        Part::End => Comparison::ToEnd(circle_circle::test(Circle::dot(segment.end), circle)),
        Part::Middle => {
            // |cross| / |d| ≤ r, squared and multiplied out so that it stays exact.
            let cross = segment.direction().cross(segment.start.to(circle.centre));
            let (cross_squared, bound) = (cross * cross, circle.radius.squared() * projection.length_squared);
            Comparison::ToLine(LineDistance { cross, reach: circle.radius, cross_squared, bound })
        }
    };
    SegmentCircle { projection, comparison }
}

#[inline(always)]
pub fn project(segment: Segment, point: Point) -> Projection {
    let dot = segment.direction().dot(segment.start.to(point));
    let length_squared = segment.direction().length_squared();
    let part = if dot <= Product::ZERO {
        Part::Start
    } else if dot >= length_squared {
        Part::End
    } else {
        Part::Middle
    };
    Projection { segment, point, dot, length_squared, part }
}

#[derive(Clone, Copy, Debug)]
pub struct SegmentCircle {
    pub projection: Projection,
    pub comparison: Comparison,
}

impl SegmentCircle {
    #[inline]
    pub fn holds(&self) -> bool {
        match &self.comparison {
            Comparison::ToEnd(distance) => distance.holds(),
            Comparison::ToLine(distance) => distance.holds(),
        }
    }

    pub fn is_a_tie(&self) -> bool {
        match &self.comparison {
            Comparison::ToEnd(distance) => distance.is_a_tie(),
            Comparison::ToLine(distance) => distance.is_a_tie(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pub segment: Segment,
    pub point: Point,
    pub dot: Product,
    pub length_squared: Product,
    pub part: Part,
}

/// The part of a segment that is nearest to a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug)]
pub enum Comparison {
    ToEnd(Distance),
    ToLine(LineDistance),
}

/// cross² ≤ reach² · length²?
#[derive(Clone, Copy, Debug)]
pub struct LineDistance {
    pub cross: Product,
    pub reach: Number,
    pub cross_squared: Decimal,
    pub bound: Decimal,
}

impl LineDistance {
    #[inline]
    pub fn holds(&self) -> bool {
        self.cross_squared.digits <= self.bound.digits
    }

    pub fn is_a_tie(&self) -> bool {
        self.cross_squared == self.bound
    }
}
