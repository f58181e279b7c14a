//! Two boxes meet when their intervals meet on both axes.

use super::trace::Trace;
use crate::geometry::{Axis, Bounds};

#[inline]
pub fn test(a: Bounds, b: Bounds, trace: &mut impl Trace) -> bool {
    trace.intervals_meet(Axis::X, a.x, b.x) & trace.intervals_meet(Axis::Y, a.y, b.y)
}
