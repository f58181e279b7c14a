//! A rect meets a circle when its point nearest to the centre is within the radius.

use super::trace::Trace;
use crate::geometry::{Bounds, Circle, Point};

#[inline]
pub fn test(rect: Bounds, circle: Circle, trace: &mut impl Trace) -> bool {
    // dx² + dy² is least when each term is, so each axis is clamped on its own.
    let nearest = Point::new(trace.clamp(circle.centre.x, rect.x), trace.clamp(circle.centre.y, rect.y));
    trace.points_within(nearest, circle.centre, circle.radius)
}
