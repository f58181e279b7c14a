//! Which polygons are fair test cases, and how to cut them into convex pieces.

use crate::geometry::{Point, Product, Shape};
use crate::lessons::listings::CodeKind;
use crate::overlap::{edges, overlaps};

fn turn(a: Point, b: Point, c: Point) -> Product {
    a.to(b).cross(b.to(c))
}

/// A vertex between its neighbours.
fn corner(ring: &[Point], index: usize) -> [Point; 3] {
    [ring.len() - 1, 0, 1].map(|step| ring[(index + step) % ring.len()])
}

pub fn without_straight_angles(ring: &[Point]) -> Vec<Point> {
    let corners = (0..ring.len()).map(|index| corner(ring, index));
    corners.filter(|&[a, b, c]| turn(a, b, c) != Product::ZERO).map(|[_, vertex, _]| vertex).collect()
}

/// It must not cross itself or have a straight angle, and must be convex if the kind requires that.
pub fn is_fair(ring: &[Point], kind: CodeKind) -> bool {
    let count = ring.len();
    let turns: Vec<_> = (0..count).map(|index| corner(ring, index)).map(|[a, b, c]| turn(a, b, c)).collect();
    if count < 3 || turns.contains(&Product::ZERO) {
        return false;
    }
    let left_turns = turns.iter().filter(|&&turn| turn > Product::ZERO).count();
    if kind == CodeKind::Convex && left_turns != 0 && left_turns != count {
        return false;
    }
    let sides: Vec<_> = edges(ring).map(|edge| (edge.bounds(), Shape::Segment(edge))).collect();
    let meet = |one: usize, other: usize| {
        sides[one].0.meets(sides[other].0) && overlaps(&sides[one].1, &sides[other].1)
    };
    let are_neighbours = |one: usize, other: usize| other - one == 1 || other - one == count - 1;
    (0..count).all(|one| (one + 1..count).all(|other| are_neighbours(one, other) || !meet(one, other)))
}

/// The turn at a simple ring's least vertex is always convex, so it gives the winding.
pub fn is_anticlockwise(ring: &[Point]) -> bool {
    let least = (0..ring.len()).min_by_key(|&index| ring[index]).unwrap_or(0);
    let [a, b, c] = corner(ring, least);
    turn(a, b, c) > Product::ZERO
}

/// Cuts a simple ring into triangles, by ear clipping.
pub fn triangles(ring: &[Point]) -> Vec<[Point; 3]> {
    let mut ring = ring.to_vec();
    if !is_anticlockwise(&ring) {
        ring.reverse();
    }
    let mut triangles = Vec::new();
    while ring.len() >= 3 {
        let Some(ear) = (0..ring.len()).find(|&index| is_ear(&ring, index)) else { break };
        triangles.push(corner(&ring, ear));
        ring.remove(ear);
    }
    triangles
}

fn is_ear(ring: &[Point], index: usize) -> bool {
    let [a, b, c] = corner(ring, index);
    let is_in = |p| [turn(a, b, p), turn(b, c, p), turn(c, a, p)].iter().all(|&turn| turn >= Product::ZERO);
    turn(a, b, c) > Product::ZERO && !ring.iter().any(|&p| ![a, b, c].contains(&p) && is_in(p))
}
