//! Two rects meet when, on both axes, each starts by the time that the other ends.
//!
//! A rect is all points with x in one interval and y in another, so two share a point just when they
//! share an x and share a y. Two intervals miss only if one ends before the other starts.

use crate::geometry::{Axis, Bounds, Interval};

#[inline]
pub fn test(first: Bounds, second: Bounds) -> RectRect {
    RectRect { x: on_axis(Axis::X, first.x, second.x), y: on_axis(Axis::Y, first.y, second.y) }
}

#[inline]
fn on_axis(axis: Axis, first: Interval, second: Interval) -> Intervals {
    // `&` makes both comparisons, which is quicker than the branch that `&&` would guess at.
    let meet = (first.low <= second.high) & (second.low <= first.high);
    Intervals { axis, first, second, meet }
}

#[derive(Clone, Copy, Debug)]
pub struct RectRect {
    pub x: Intervals,
    pub y: Intervals,
}

impl RectRect {
    #[inline]
    pub fn holds(&self) -> bool {
        self.x.meet & self.y.meet
    }
}

/// Do two intervals share a value?
#[derive(Clone, Copy, Debug)]
pub struct Intervals {
    pub axis: Axis,
    pub first: Interval,
    pub second: Interval,
    pub meet: bool,
}
