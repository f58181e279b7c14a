//! A segment meets a rect when an end is inside or it meets a side.

use super::trace::{Step, Trace};
use super::{rect_rect, segment_segment};
use crate::geometry::{Bounds, Segment};

#[inline]
pub fn test(segment: Segment, rect: Bounds, trace: &mut impl Trace) -> bool {
    for end in segment.ends() {
        trace.record(|| Step::End(end));
        if rect_rect::test(rect, Bounds::at(end), trace) {
            return true;
        }
    }
    // With both ends outside, the only way in is through the boundary.
    for side in rect.sides() {
        trace.record(|| Step::RectSide(side));
        if segment_segment::test(segment, side, trace) {
            return true;
        }
    }
    false
}
