//! Two circles meet when their centres are within the sum of their radii.

use super::trace::Trace;
use crate::geometry::Circle;

#[inline]
pub fn test(a: Circle, b: Circle, trace: &mut impl Trace) -> bool {
    trace.points_within(a.centre, b.centre, a.radius + b.radius)
}
