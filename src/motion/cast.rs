//! The shape cast: the first moment at which a moving shape hits an obstacle. A ray is its case for a point.
//!
//! Shapes that start apart first meet where a vertex of one reaches an edge of the other. So each of
//! A's vertices is followed along the move, each of the obstacle's vertices is followed the opposite
//! way, and the earliest touch is the time of impact. Times are exact, so the first obstacle is too.

use super::contact::shared_point;
use super::fraction::Fraction;
use super::grazes::blocking_grazes;
use super::hit::Hit;
use super::placement::could_enter;
use super::surface::surface_hit;
use super::touch::{Touch, TouchKind, Touches, for_each_touch};
use crate::geometry::{Cell, Number, Obstacle, Obstacles, Shape, TileMap, Vector};
use crate::overlap::{cells_met, overlaps};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touching {
    /// Any shared point is a hit, as it is for `overlaps`.
    Counts,
    /// Only going into the obstacles is a hit, so a box can slide on a floor. A must not start inside.
    IsAllowed,
}

pub fn cast(a: &Shape, motion: Vector, obstacles: &[Obstacle], touching: Touching) -> Option<Hit> {
    if touching == Touching::Counts
        && let Some(obstacle) = obstacles.iter().find(|obstacle| overlaps(a, &obstacle.shape))
    {
        return Some(Hit::at_the_start(obstacle, shared_point(a, &obstacle.shape), None));
    }
    let touches = first_touches(a, motion, obstacles, touching);
    (!touches.is_empty()).then(|| surface_hit(a, motion, obstacles, &touches, touching == Touching::Counts))
}

/// When A first meets B, if it ever does. Touching counts.
pub fn time_of_impact(a: &Shape, b: &Shape, motion: Vector) -> Option<Fraction> {
    if overlaps(a, b) {
        return Some(Fraction::START);
    }
    let time_among = |parts: &[Obstacle]| {
        first_touches(a, motion, parts, Touching::Counts).first().map(|(_, touch)| touch.time)
    };
    if b.is_a_tile_map() {
        time_among(&b.along(a.bounds(), motion))
    } else {
        time_among(&[Obstacle::whole(0, b)])
    }
}

/// The cells of a tile map that A meets during a move, row by row. Touching counts.
pub fn cells_met_along(a: &Shape, map: &TileMap, motion: Vector) -> Vec<Cell> {
    if motion == Vector::ZERO {
        return cells_met(a, map).collect();
    }
    let near = map.filled_along(a.bounds(), motion);
    near.filter(|&cell| time_of_impact(a, &map.shape_of(cell), motion).is_some()).collect()
}

/// The touches that make the hit. They all have the same time.
pub(super) fn first_touches<'a>(
    a: &Shape,
    motion: Vector,
    obstacles: &'a [Obstacle<'a>],
    touching: Touching,
) -> Touches<'a> {
    let (mut first, mut grazes) = (Vec::new(), Vec::new());
    if motion == Vector::ZERO {
        return first;
    }
    let whole_way = a.bounds().swept(motion);
    let mut so_far = whole_way;
    for obstacle in obstacles {
        let is_in_the_way = touching == Touching::Counts || could_enter(a, whole_way, &obstacle.shape);
        if !is_in_the_way || !so_far.meets(obstacle.shape.bounds()) {
            continue;
        }
        for_each_touch(a, motion, &obstacle.shape, |touch| match (touching, touch.kind) {
            (Touching::Counts, _) => keep_if_earliest(&mut first, obstacle, touch),
            // A may arrive on a surface just as its move ends.
            (Touching::IsAllowed, _) if touch.time == Fraction::END => {}
            (Touching::IsAllowed, TouchKind::Grazes(_)) => grazes.push((obstacle, touch)),
            (Touching::IsAllowed, _) => keep_if_earliest(&mut first, obstacle, touch),
        });
        // Once there is a hit, only what lies before it matters. The margin covers the estimate's error.
        if let (Some((_, touch)), [_, _, ..]) = (first.first(), obstacles) {
            let travelled = (motion.to_f64() * touch.time.estimate()).nearest_vector();
            so_far = a.bounds().swept(travelled).grown(Number::thousandths(1));
        }
    }
    if grazes.is_empty() {
        return first;
    }
    grazes.retain(|(_, graze)| first.first().is_none_or(|(_, touch)| graze.time <= touch.time));
    for (obstacle, touch) in blocking_grazes(a, motion, obstacles, grazes) {
        keep_if_earliest(&mut first, obstacle, touch);
    }
    first
}

#[inline]
fn keep_if_earliest<'a>(first: &mut Touches<'a>, obstacle: &'a Obstacle<'a>, touch: Touch) {
    match first.first().map(|(_, earliest)| touch.time.cmp(&earliest.time)) {
        Some(std::cmp::Ordering::Greater) => return,
        Some(std::cmp::Ordering::Less) => first.clear(),
        _ => {}
    }
    first.push((obstacle, touch));
}
