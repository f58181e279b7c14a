//! What stops a move. A start outside needs the shape cast, and a start inside needs the minimum translation.

use std::slice;

use super::barriers::Barriers;
use super::cast::{Touching, cast, first_touches};
use super::contact::shared_point;
use super::hit::Hit;
use super::minimum_translation::{Effort, MinimumTranslation, minimum_translation};
use super::placement::{Placement, placement};
use super::surface::surface_hit;
use crate::geometry::{Bodies, Obstacles, Segment, Shape, ShapeId, Vec2, Vector};
use crate::overlap::overlaps;

/// The first point from a segment's start that lies in an obstacle.
pub fn cast_ray(ray: Segment, obstacles: &dyn Obstacles) -> Option<Hit> {
    let start = Shape::Point(ray.start);
    let near = Barriers::all(obstacles).in_the_way(&start, ray.direction());
    cast(&start, ray.direction(), &near, Touching::Counts)
}

/// `None` if A only slides along the obstacles, grazes them or leaves them.
pub fn first_hit(a: &Shape, obstacles: &dyn Obstacles, motion: Vector, effort: Effort) -> Option<Hit> {
    let barriers = Barriers::all(obstacles).starting_with(a);
    let near = barriers.near(a.bounds());
    if placement(a, &near) != Placement::Inside {
        return cast(a, motion, &barriers.in_the_way(a, motion), Touching::IsAllowed);
    }
    // A point in a seam is in the union, though it only touches each side.
    let obstacle = near.iter().find(|obstacle| placement(a, slice::from_ref(obstacle)) == Placement::Inside);
    let obstacle = obstacle.or_else(|| near.iter().find(|obstacle| overlaps(a, &obstacle.shape)))?;
    let normal = match minimum_translation(a, obstacles, effort) {
        MinimumTranslation::Found { exact, .. } if exact != Vec2::default() => Some(exact.unit()),
        _ => None,
    };
    Some(Hit::at_the_start(obstacle, shared_point(a, &obstacle.shape), normal))
}

/// As [`first_hit`], but obstacles may move too. Those with the same move count as their union, and A is cast against
/// each such group with the difference of the two moves.
pub fn first_hit_of(bodies: &Bodies, effort: Effort) -> Option<Hit> {
    let (a, motion) = (bodies.a(), bodies.motion()?);
    if !bodies.has_moving_obstacles() {
        return first_hit(a, bodies, motion, effort);
    }
    let motion_of = |number| bodies.motion_of(ShapeId::Obstacle(number)).unwrap_or_default();
    let numbers = 0..bodies.obstacle_count();
    let is_first_of_its_group =
        |&number: &usize| (0..number).all(|other| motion_of(other) != motion_of(number));
    let mut hits = Vec::new();
    for own in numbers.clone().filter(is_first_of_its_group).map(motion_of) {
        let others = numbers.clone().filter(|&number| motion_of(number) != own);
        let barriers = Barriers::all(bodies).without(others).starting_with(a);
        if placement(a, &barriers.near(a.bounds())) == Placement::Inside {
            return first_hit(a, bodies, Vector::ZERO, effort);
        }
        let group = barriers.in_the_way(a, motion - own);
        let touches = first_touches(a, motion - own, &group, Touching::IsAllowed);
        if let Some((_, touch)) = touches.first() {
            let hit = surface_hit(a, motion - own, &group, &touches, false);
            hits.push((touch.time, Hit { point: hit.point.beyond(own.to_f64() * hit.time), ..hit }));
        }
    }
    hits.into_iter().min_by_key(|&(time, hit)| (time, hit.obstacle)).map(|(_, hit)| hit)
}
