//! The textbook formulas in `f32`, as a game would write them: the cost to compare exactness with.

use parry2d::math::Vector;

use super::samples::{Kind, Sample};

pub fn overlaps(a: &Sample, b: &Sample) -> bool {
    use Kind::*;
    let ([a0, a1, a2, ..], [b0, b1, b2, ..], reach) = (a.core, b.core, a.radius + b.radius);
    match (a.kind, b.kind) {
        (Point | Circle, Point | Circle) => a0.distance_squared(b0) <= reach * reach,
        (Point | Circle, Rect) => a0.distance_squared(a0.clamp(b0, b2)) <= reach * reach,
        (Point | Circle, Segment | Capsule) => is_near([b0, b1], a0, reach),
        (Segment, Circle) => is_near([a0, a1], b0, reach),
        (Rect, Rect) => (a0.cmple(b2) & b0.cmple(a2)).all(),
        (Segment, Segment) => cross([a0, a1], [b0, b1]),
        (Segment, Rect) => {
            [a0, a1].iter().any(|&end| end.clamp(b0, b2) == end) || edges(b).any(|side| cross([a0, a1], side))
        }
        _ => {
            let meet = |one: [Vector; 2], other: [Vector; 2]| {
                cross(one, other)
                    || reach > 0.0
                        && (one.iter().any(|&end| is_near(other, end, reach))
                            || other.iter().any(|&end| is_near(one, end, reach)))
            };
            contains(a, b0) || contains(b, a0) || edges(a).any(|one| edges(b).any(|other| meet(one, other)))
        }
    }
}

fn edges(shape: &Sample) -> impl Iterator<Item = [Vector; 2]> {
    let count = if shape.vertices == 2 { 1 } else { shape.vertices };
    (0..count).map(|index| [shape.core[index], shape.core[(index + 1) % 6]])
}

fn is_left([from, to]: [Vector; 2], point: Vector) -> bool {
    (to - from).perp_dot(point - from) > 0.0
}

fn cross(a: [Vector; 2], b: [Vector; 2]) -> bool {
    (is_left(a, b[0]) != is_left(a, b[1])) & (is_left(b, a[0]) != is_left(b, a[1]))
}

fn is_near([from, to]: [Vector; 2], point: Vector, reach: f32) -> bool {
    let share = (point - from).dot(to - from) / from.distance_squared(to).max(f32::MIN_POSITIVE);
    point.distance_squared(from.lerp(to, share.clamp(0.0, 1.0))) <= reach * reach
}

fn contains(ring: &Sample, point: Vector) -> bool {
    let is_crossed = |&[from, to]: &[Vector; 2]| {
        (from.y > point.y) != (to.y > point.y) && is_left([from, to], point) == (to.y > point.y)
    };
    ring.vertices > 2 && edges(ring).filter(is_crossed).count() % 2 == 1
}
