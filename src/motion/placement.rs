//! Whether A is in the obstacles, or at most touches them. It is decided exactly.

use super::neighbourhood::Neighbourhood;
use crate::geometry::{Bounds, Circle, Interval, Number, Obstacle, Point, Segment, Shape};
use crate::overlap::segment_circle::{self};
use crate::overlap::{find_edge_pair, general, overlaps, segment_segment};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// It is clear of the obstacles, or touches them from one side.
    Outside,
    /// It is a point or a segment that lies on a thin wall, or where two solids share a point. Nothing tells which side it is on.
    Between,
    /// It is in an obstacle or in the seam between two, or it crosses one.
    Inside,
}

/// A is never inside a one-way cell, since it may pass through one.
pub fn placement(a: &Shape, obstacles: &[Obstacle]) -> Placement {
    let is_met = |obstacle: &&Obstacle| {
        !obstacle.is_one_way && could_enter(a, a.bounds(), &obstacle.shape) && overlaps(a, &obstacle.shape)
    };
    let met: Vec<Obstacle> = obstacles.iter().filter(is_met).cloned().collect();
    if met.iter().any(|obstacle| outlines_cross(a, &obstacle.shape)) {
        return Placement::Inside;
    }
    if met.is_empty() || a.radius() > Number::ZERO {
        return Placement::Outside;
    }
    // Where no outlines cross, an overlap has a vertex in it or on its border.
    let is_on_a =
        |&vertex: &Point| a.bounds().meets(Bounds::at(vertex)) && overlaps(&Shape::Point(vertex), a);
    let of_obstacles = met.iter().flat_map(|obstacle| obstacle.shape.core()).filter(is_on_a);
    let mut placement = Placement::Outside;
    for vertex in a.core().into_iter().chain(of_obstacles) {
        let neighbourhood = Neighbourhood::at(a, vertex, &met, vertex);
        if neighbourhood.blocks_every_move() {
            return Placement::Inside;
        }
        if a.is_thin() && neighbourhood.may_be_split() {
            placement = Placement::Between;
        }
    }
    placement
}

/// With a radius, whether the cores are closer than that. With none, whether two edges properly cross.
fn outlines_cross(a: &Shape, b: &Shape) -> bool {
    let radius = a.radius() + b.radius();
    a.with_core(|a| {
        b.with_core(|b| {
            find_edge_pair(a, b, radius, |on_a, on_b| come_closer_than(on_a, on_b, radius)).is_some()
                || radius > Number::ZERO && general::cores_within(a, b, Number::ZERO).holds()
        })
    })
}

/// The general rule's edge test, with < in place of ≤.
fn come_closer_than(a: Segment, b: Segment, radius: Number) -> bool {
    let is_closer = |centre, edge| {
        let record = segment_circle::test(edge, Circle { centre, radius });
        record.holds() && !record.is_a_tie()
    };
    segment_segment::sides(a, b).cross_properly()
        || radius > Number::ZERO
            && (a.ends().into_iter().any(|end| is_closer(end, b))
                || b.ends().into_iter().any(|end| is_closer(end, a)))
}

/// Whether A could go into the obstacle while it stays within the area. A box on a floor could not.
#[inline]
pub fn could_enter(a: &Shape, area: Bounds, obstacle: &Shape) -> bool {
    let other = obstacle.bounds();
    let overlap = |one: Interval, other: Interval| one.low < other.high && other.low < one.high;
    if a.is_convex_with_an_area() {
        overlap(area.x, other.x) && overlap(area.y, other.y)
    } else {
        area.meets(other)
    }
}
