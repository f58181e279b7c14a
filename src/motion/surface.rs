//! Describes a hit, given the touches that make it: which obstacle, where, and with what normal.

use super::approximate_point::ApproximatePoint;
use super::fraction::Fraction;
use super::free_wedge::{Form, FreeWedge, Wall};
use super::hand::Hand;
use super::hit::{Hit, HitSide};
use super::neighbourhood::{Boundary, Neighbourhood};
use super::one_way::Face;
use super::touch::{Approach, Touch, TouchKind};
use crate::geometry::{Number, Obstacle, Point, Product, Shape, Vec2, Vector, Which};
use crate::overlap::segment_segment::Side;

/// There is at least one touch, and all have the same time.
pub fn surface_hit(
    a: &Shape,
    motion: Vector,
    obstacles: &[Obstacle],
    touches: &[(&Obstacle, Touch)],
    touching_counts: bool,
) -> Hit {
    let (free_wedge, time) = (free_wedge_at(a, motion, obstacles, touches), touches[0].1.time);
    let (wall, form) = (free_wedge.facing_wall(), free_wedge.form());
    let lowest = touches.iter().map(|(obstacle, _)| obstacle.id).min().unwrap_or_default();
    let face = wall.map_or(-motion, |wall| wall.normal);
    // A point that comes from free space meets both walls at one place, so neither is preferred.
    let is_a_ray = matches!(a, Shape::Point(_))
        && (touching_counts || time > Fraction::START && !free_wedge.is_slid_into());
    let (id, normal, is_a_corner) = match wall {
        _ if is_a_ray => (lowest, free_wedge.mean_normal(), form != Form::Flat),
        Some(wall) => (wall.obstacle, face.to_f64().unit(), form == Form::Sharp),
        None if touching_counts => (lowest, free_wedge.mean_normal(), true),
        None => (lowest, face.to_f64().unit(), true),
    };
    let obstacle = obstacles.iter().find(|obstacle| obstacle.id == id).unwrap_or(touches[0].0);
    // A one-way cell has no other side, even where A arrives exactly at its corner.
    let (face, normal, is_a_corner) = match Face::of(obstacle).map(Face::normal) {
        Some(face) => (face, face.to_f64(), false),
        None => (face, normal, is_a_corner),
    };
    let side = if is_a_corner { HitSide::Corner } else { HitSide::facing(normal) };
    Hit {
        obstacle: id.number,
        cell: id.cell,
        time: time.to_f64(),
        point: place_of_hit(a, obstacle, touches, normal),
        normal: Some(normal),
        side: matches!(*obstacle.shape, Shape::Rect(_)).then_some(side),
        face,
    }
}

fn free_wedge_at(
    a: &Shape,
    motion: Vector,
    obstacles: &[Obstacle],
    touches: &[(&Obstacle, Touch)],
) -> FreeWedge {
    let (mut free_wedge, mut corners) = (FreeWedge::around(-motion), Vec::new());
    for (obstacle, touch) in touches {
        if let Some(normal) = normal_of(touch) {
            let is_round = matches!(touch.kind, TouchKind::EntersDisc(_));
            for hand in Hand::BOTH {
                free_wedge.narrow(hand, Wall { normal, is_round, obstacle: obstacle.id });
            }
        }
        corners.extend(corner_of(touch));
    }
    corners.sort_unstable();
    corners.dedup();
    for [on_a, place] in corners {
        let neighbourhood = Neighbourhood::at(a, on_a, obstacles, place);
        for Boundary { ray, free_side, obstacle } in neighbourhood.boundaries() {
            // A thin wall that A has come along hides nothing.
            let is_thin = || {
                neighbourhood
                    .boundaries()
                    .any(|other| other.ray.points_the_same_way(ray) && other.free_side != free_side)
            };
            if !(ray.points_the_same_way(-motion) && is_thin()) {
                free_wedge.narrow(
                    free_side.other(),
                    Wall { normal: free_side.quarter_turn(ray), is_round: false, obstacle },
                );
            }
        }
    }
    free_wedge
}

/// Out of the obstacle, and of any length. A touch at a sharp corner has no single normal.
fn normal_of(touch: &Touch) -> Option<Vector> {
    let Approach { vertex_of, path, edge, radius } = touch.approach;
    let motion = path.direction();
    let towards_the_vertex = match touch.kind {
        TouchKind::CrossesSide => {
            let left = edge.direction().perpendicular();
            if left.dot(motion) < Product::ZERO { left } else { -left }
        }
        TouchKind::EntersDisc(centre) => {
            // The centre is `aside` from the path's line, and half a chord beyond the hit.
            let aside = path.start.to(centre).cross(motion);
            let half_chord = (radius.squared() * motion.length_squared()).excess_over(aside * aside).sqrt();
            let outward = motion.to_f64().perpendicular() * aside.to_f64() - motion.to_f64() * half_chord;
            (outward.unit() * Number::LIMIT.to_f64()).nearest_vector()
        }
        TouchKind::Grazes(_) if radius == Number::ZERO => return None,
        TouchKind::Grazes(graze) if graze.side == Side::Left => -motion.perpendicular(),
        TouchKind::Grazes(_) => motion.perpendicular(),
    };
    Some(if vertex_of == Which::A { towards_the_vertex } else { -towards_the_vertex })
}

/// For a touch at a sharp corner: A's point, and the obstacle's point that it arrives at.
fn corner_of(touch: &Touch) -> Option<[Point; 2]> {
    let Approach { vertex_of, path, radius, .. } = touch.approach;
    match touch.kind {
        TouchKind::Grazes(graze) if radius == Number::ZERO => {
            Some(if vertex_of == Which::A { [path.start, graze.at] } else { [graze.at, path.start] })
        }
        _ => None,
    }
}

/// Two flat sides meet along a stretch, and its middle stands for it.
fn place_of_hit(a: &Shape, hit: &Obstacle, touches: &[(&Obstacle, Touch)], normal: Vec2) -> ApproximatePoint {
    let mut on_it = touches.iter().filter(|(obstacle, _)| obstacle.id == hit.id);
    let place = |(obstacle, touch): &(&Obstacle, Touch)| place_of_touch(a, &obstacle.shape, touch);
    let first = place(on_it.next().unwrap_or(&touches[0]));
    if touches.len() == 1 || matches!(a, Shape::Point(_)) || !a.is_convex() || !hit.shape.is_convex() {
        return first;
    }
    let across = normal.perpendicular();
    let offsets = on_it.map(|touch| first.to(place(touch)).dot(across));
    let [least, most] =
        offsets.fold([0.0f64; 2], |[least, most], offset| [least.min(offset), most.max(offset)]);
    first.beyond(across * least.midpoint(most))
}

fn place_of_touch(a: &Shape, obstacle: &Shape, touch: &Touch) -> ApproximatePoint {
    let path = touch.approach.path;
    let outward = |radius: Number| match radius {
        Number::ZERO => Vec2::default(),
        _ => normal_of(touch).unwrap_or_default().to_f64().unit() * radius.to_f64(),
    };
    match (touch.approach.vertex_of, touch.kind) {
        (Which::B, _) => ApproximatePoint::beside(path.start, outward(obstacle.radius())),
        (Which::A, TouchKind::EntersDisc(corner)) if obstacle.radius() == Number::ZERO => {
            ApproximatePoint::at(corner)
        }
        (Which::A, _) => touch.time.along(path).beyond(-outward(a.radius())),
    }
}
