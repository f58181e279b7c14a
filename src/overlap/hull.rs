//! Convexity, and the convex hull.

use super::edges::edges;
use super::segment_segment::{Side, side_of};
use crate::geometry::{Number, Point, Product, Segment};

/// Whether a core is a convex set. Repeated vertices and straight angles are allowed.
pub fn is_convex(core: &[Point]) -> bool {
    let moves: Vec<_> = edges(core).filter(|edge| edge.start != edge.end).map(Segment::direction).collect();
    let corners = || moves.iter().zip(moves.iter().cycle().skip(1));
    let turns_left = corners().any(|(u, v)| u.cross(*v) > Product::ZERO);
    let turns_right = corners().any(|(u, v)| u.cross(*v) < Product::ZERO);
    if turns_left == turns_right {
        // With no turn at all, the ring has collapsed to a segment or a point.
        return !turns_left;
    }
    let doubles_back = corners().any(|(u, v)| u.cross(*v) == Product::ZERO && u.dot(*v) < Product::ZERO);
    // A star also turns one way only, but it goes round more than once.
    let rightward: Vec<_> =
        moves.iter().filter(|m| m.x != Number::ZERO).map(|m| m.x > Number::ZERO).collect();
    let reversals = rightward.iter().zip(rightward.iter().cycle().skip(1)).filter(|(a, b)| a != b).count();
    !doubles_back && reversals <= 2
}

/// The hull's corners, anticlockwise, by Andrew's monotone chain.
pub fn convex_hull(points: &[Point]) -> Vec<Point> {
    let mut sorted = points.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    if sorted.len() < 3 {
        return sorted;
    }
    let mut hull = half_hull(sorted.iter());
    hull.extend(half_hull(sorted.iter().rev()));
    hull
}

fn half_hull<'a>(sorted: impl Iterator<Item = &'a Point>) -> Vec<Point> {
    let mut chain: Vec<Point> = Vec::new();
    for &point in sorted {
        while let [.., before, last] = chain[..]
            && side_of(Segment::new(before, last), point).side != Side::Left
        {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}
