//! Two segments meet when neither lies wholly to one side of the other's line.

use super::rect_rect;
use super::trace::{Side, Trace};
use crate::geometry::Segment;

/// The sides of `a`'s line that `b`'s ends are on, then the same the other way round.
#[inline]
fn sides(a: Segment, b: Segment, trace: &mut impl Trace) -> [Side; 4] {
    [trace.side(a, b.start), trace.side(a, b.end), trace.side(b, a.start), trace.side(b, a.end)]
}

#[inline]
pub fn test(a: Segment, b: Segment, trace: &mut impl Trace) -> bool {
    match sides(a, b, trace) {
        // On one line the sides say nothing, and the segments meet just when their boxes do.
        [Side::On, Side::On, Side::On, Side::On] => rect_rect::test(a.bounds(), b.bounds(), trace),
        // Each reaches the other's line, and the lines share one point: it is on both.
        [b_start, b_end, a_start, a_end] => (b_start != b_end) & (a_start != a_end),
    }
}

/// Whether each passes strictly through the other, with no end on the other's line.
#[inline]
pub fn cross_properly(a: Segment, b: Segment, trace: &mut impl Trace) -> bool {
    let sides = sides(a, b, trace);
    !sides.contains(&Side::On) && sides[0] != sides[1] && sides[2] != sides[3]
}
