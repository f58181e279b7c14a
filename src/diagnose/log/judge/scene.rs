//! A fault as a small scene, which opens in the lesson that teaches it.

use super::finding::{Detail, Finding};
use super::recent::Recent;
use super::seen::{Near, Seen};
use crate::diagnose::step::{sign, smaller_side};
use crate::geometry::{Axis, Bodies, Body, Number, Shape, ShapeId, Vector, YAxis};
use crate::motion::{Response, ResponseRule};
use crate::scene::Scene;

const MOST_NEIGHBOURS: usize = 3;

/// The frame in which the fault began, or else the oldest that is kept.
pub fn first_frame<'a>(finding: &Finding, recent: Recent<'a>) -> &'a Seen {
    recent.back().take(finding.earlier_frames as usize + 1).last().unwrap_or(recent.now())
}

pub fn scene_of(finding: &Finding, recent: Recent, y_axis: YAxis) -> Scene {
    let (now, obstacle) = (recent.now(), &finding.obstacle);
    let step = now.step.unwrap_or_default();
    let scene = |back: Vector, motion: Option<Vector>| {
        let a = body(now.a().moved(now.a().move_within_limit(-back)), now.frame.a.name.as_deref());
        let bodies = Bodies::of(a, body_of(obstacle, now)).moving(motion);
        Scene { y_axis: Some(y_axis), ..Scene::of(bodies) }
    };
    match finding.detail {
        Detail::Tunnelled { way, .. } => {
            let mut scene = Scene { frames: Some(1), ..scene(step, Some(step)) };
            if way != step {
                *scene.bodies.shape_mut(ShapeId::B) =
                    obstacle.shape.moved(obstacle.shape.move_within_limit(way - step));
                scene.bodies.set_motion_of(ShapeId::B, Some(step - way));
            }
            scene
        }
        Detail::Inside => {
            let outside = recent.back().find(|seen| seen.holder().is_none());
            let way = outside.map(|seen| seen.bounds.centre().to(now.bounds.centre()));
            match way.filter(|&way| way != Vector::ZERO && obstacle.step == Some(Vector::ZERO)) {
                Some(way) => Scene { response: Some(Response::Slide), ..scene(way, Some(way)) },
                None => scene(Vector::ZERO, None),
            }
        }
        Detail::Jitter { is_stuck: true, .. } => {
            let frames = ResponseRule::USUAL_FRAMES;
            let times = |length: Number| length.times_ratio(frames.into(), 1);
            let motion = Vector::new(times(step.x), times(step.y));
            Scene { response: Some(Response::Flip), frames: Some(frames), ..scene(step, Some(motion)) }
        }
        Detail::Jitter { axis, .. } => {
            let inwards = towards(obstacle, now, axis, step.on(axis).abs());
            Scene { response: Some(Response::Push), ..scene(Vector::ZERO, Some(inwards)) }
        }
        Detail::Snag { onwards } => {
            // A sinks further into the surface than it goes past the seam, so the shortest way out is back.
            let (along, across) =
                if onwards.y == Number::ZERO { (Axis::X, Axis::Y) } else { (Axis::Y, Axis::X) };
            let part = |parts| smaller_side(now.a()).times_ratio(1, parts);
            let motion = towards(obstacle, now, along, part(8)) + towards(obstacle, now, across, part(4));
            let mut scene = Scene { response: Some(Response::Push), ..scene(Vector::ZERO, Some(motion)) };
            let is_another = |near: &&Near| (near.source, near.cell) != (obstacle.source, obstacle.cell);
            for near in now.near.iter().filter(|near| near.is_met).filter(is_another).take(MOST_NEIGHBOURS) {
                scene.bodies.add_obstacle(body_of(near, now));
            }
            scene
        }
        Detail::Missed | Detail::Phantom => scene(Vector::ZERO, None),
    }
}

/// The move along an axis that takes A's box this deep into the obstacle's.
fn towards(obstacle: &Near, now: &Seen, axis: Axis, depth: Number) -> Vector {
    let way = sign(now.bounds.centre().to(obstacle.bounds.centre()).on(axis));
    Vector::along(axis, (now.bounds.gaps(obstacle.bounds).on(axis) + depth).times_ratio(way, 1))
}

fn body_of(near: &Near, now: &Seen) -> Body {
    body(near.shape.clone(), now.body(near.source).name.as_deref())
}

fn body(shape: Shape, name: Option<&str>) -> Body {
    Body { name: name.unwrap_or_default().chars().take(Bodies::LONGEST_NAME).collect(), ..shape.into() }
}
