//! What an explanation draws, in the plane's own coordinates.

use crate::geometry::{Axis, Bounds, Interval, Number, Point, Segment, Which};

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Dot {
        at: Point,
        label: String,
    },
    /// A length that is being measured.
    Line {
        along: Segment,
        label: String,
    },
    /// A helper, drawn dashed.
    Guide {
        along: Segment,
        label: String,
    },
    /// The endless line through a segment.
    Extension(Segment),
    /// An edge that the step is about.
    Edge(Segment),
    /// Words beside a point.
    Note {
        at: Point,
        text: crate::language::Phrase,
    },
    /// A shape's interval, shown along an axis.
    Span {
        axis: Axis,
        interval: Interval,
        of: Which,
    },
    Area(Bounds),
    Box(Bounds),
    Ring {
        centre: Point,
        radius: Number,
    },
    /// From a point towards +x, without end.
    Ray(Point),
}

impl Mark {
    pub fn line(from: Point, to: Point) -> Self {
        Self::Line { along: Segment::new(from, to), label: String::new() }
    }

    pub fn guide(from: Point, to: Point) -> Self {
        Self::Guide { along: Segment::new(from, to), label: String::new() }
    }

    pub fn dot(at: Point, label: &str) -> Self {
        Self::Dot { at, label: label.into() }
    }
}

/// The point a share of the way along a segment.
pub fn along(segment: Segment, share: f64) -> Point {
    segment.start.moved((segment.direction().measured() * share).nearest_vector())
}
