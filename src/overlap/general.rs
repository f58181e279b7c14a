//! The one rule for all 21 pairs.
//!
//! Every shape is a core (a point, a segment or a ring) plus a radius. Two shapes meet when a
//! ring contains a vertex of the other core, two edges properly cross, or a vertex is within
//! the summed radii of an edge.

use super::nearest::nearest;
use super::trace::{Finding, Silent, Step, Trace};
use super::{segment_circle, segment_segment};
use crate::geometry::{Bounds, Circle, Number, Point, Segment, Shape, Which};

/// A point has one edge of length zero, a segment is its own edge, and a ring closes.
#[inline]
pub fn edges(core: &[Point]) -> impl Iterator<Item = Segment> {
    let closing = (core.len() != 2).then(|| Segment::new(core[core.len() - 1], core[0]));
    chain_edges(core).chain(closing)
}

pub fn test<T: Trace>(a: &Shape, b: &Shape, trace: &mut T) -> bool {
    let reach = a.radius() + b.radius();
    a.with_core(|a| b.with_core(|b| cores_within(a, b, reach, trace)))
}

pub fn cores_within<T: Trace>(a: &[Point], b: &[Point], reach: Number, trace: &mut T) -> bool {
    // The search may take a million comparisons, so it is silent; the deciding ones are then
    // made again over the trace.
    if let Some([on_a, on_b]) = meeting_edges(a, b, reach) {
        if !T::LISTENING {
            return true;
        }
        if segment_segment::cross_properly(on_a, on_b, &mut Silent) {
            trace.record(|| Step::Found(Finding::Crossing));
            return segment_segment::cross_properly(on_a, on_b, trace);
        }
        return nearest_is_within(a, b, reach, Finding::Within, trace);
    }
    // The boundaries are clear of each other, so one vertex speaks for its whole core.
    for (which, vertex, ring) in [(Which::A, a[0], b), (Which::B, b[0], a)] {
        if ring.len() > 2 && trace.ring_contains(ring, vertex) {
            trace.record(|| Step::Found(Finding::Inside(which)));
            return true;
        }
    }
    T::LISTENING && nearest_is_within(a, b, reach, Finding::Nothing, trace)
}

/// Of all vertices and edges, the nearest are the ones that a reader would look at.
fn nearest_is_within(
    a: &[Point],
    b: &[Point],
    reach: Number,
    finding: fn(Which) -> Finding,
    trace: &mut impl Trace,
) -> bool {
    let closest = nearest(a, b, reach);
    trace.record(|| Step::Found(finding(closest.vertex_of)));
    segment_circle::test(closest.edge, Circle { centre: closest.vertex, radius: reach }, trace)
}

/// Splits a core's edges into short chains, so that far-off ones can be passed over whole.
pub fn for_each_chain<R>(core: &[Point], mut visit: impl FnMut(&[Point]) -> Option<R>) -> Option<R> {
    const EDGES: usize = 32;
    let last = core.len() - 1;
    let found = (0..last).step_by(EDGES).find_map(|start| visit(&core[start..=last.min(start + EDGES)]));
    if found.is_some() || core.len() == 2 { found } else { visit(&[core[last], core[0]]) }
}

#[inline]
pub fn chain_edges(chain: &[Point]) -> impl Iterator<Item = Segment> {
    chain.windows(2).map(|ends| Segment::new(ends[0], ends[1]))
}

fn meeting_edges(a: &[Point], b: &[Point], reach: Number) -> Option<[Segment; 2]> {
    for_each_chain(b, |chain| {
        let near_chain = Bounds::around(chain).grown(reach);
        edges(a).filter(|on_a| on_a.bounds().meets(near_chain)).find_map(|on_a| {
            let near_a = on_a.bounds().grown(reach);
            let meets = |&on_b: &Segment| on_b.bounds().meets(near_a) && edges_meet(on_a, on_b, reach);
            chain_edges(chain).find(meets).map(|on_b| [on_a, on_b])
        })
    })
}

/// Whether two edges come within `reach` of each other.
#[inline]
pub fn edges_meet(a: Segment, b: Segment, reach: Number) -> bool {
    let reaches = |edge, centre| segment_circle::test(edge, Circle { centre, radius: reach }, &mut Silent);
    segment_segment::cross_properly(a, b, &mut Silent)
        || a.ends().into_iter().any(|end| reaches(b, end))
        || b.ends().into_iter().any(|end| reaches(a, end))
}
