//! A segment meets a circle when its point nearest to the centre is within the radius.

use super::trace::{Part, Trace};
use crate::geometry::{Circle, Segment};

#[inline]
pub fn test(segment: Segment, circle: Circle, trace: &mut impl Trace) -> bool {
    match trace.nearest_part(segment, circle.centre) {
        Part::Start => trace.points_within(segment.start, circle.centre, circle.radius),
        Part::End => trace.points_within(segment.end, circle.centre, circle.radius),
        Part::Middle => trace.line_within(segment, circle.centre, circle.radius),
    }
}
