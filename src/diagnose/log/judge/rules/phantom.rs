//! Phantom: the game says hit, and no step of A or of an obstacle could have brought them together.

use crate::diagnose::log::judge::finding::{Detail, Verdict};
use crate::diagnose::log::judge::recent::Recent;
use crate::diagnose::log::judge::seen::{Near, Seen, Source, distance};
use crate::diagnose::step::sign;
use crate::geometry::{Axis, Number, Obstacle, ObstacleId, Obstacles, Shape, Vector};
use crate::motion::nearest_cell;

/// A step with a bounce in it is shorter than the way that A went, so a few steps are looked at.
const STEPS_BACK: usize = 4;
/// In a long frame, A can go to a wall and back, and end close to where it began.
const STEPS_IN_A_BOUNCE: f64 = 3.0;
const STEPS_IN_A_JUMP: f64 = 5.0;

pub fn verdict(recent: Recent, is_open: bool) -> Option<Verdict> {
    let now = recent.now();
    if now.frame.hit != Some(true) {
        return None;
    }
    if now.near.iter().any(|near| near.is_met) {
        return Some(Verdict::Undecided);
    }
    // The game may have answered the hit by moving something or taking it away, so the frames on both sides are needed.
    let Some((before, next)) = recent.before().zip(recent.next()) else { return Some(Verdict::Undecided) };
    // After a respawn, nothing says where A was when it was hit.
    if length(now.step)
        > STEPS_IN_A_JUMP * length(before.step).max(length(next.step)) + now.bounds.size().length()
    {
        return Some(Verdict::Undecided);
    }
    let steps = recent.back().take(STEPS_BACK).chain([next]).map(|seen| length(seen.step));
    let turns_round = |(one, other): (Vector, Vector)| {
        [Axis::X, Axis::Y].into_iter().any(|axis| sign(one.on(axis)) * sign(other.on(axis)) < 0)
    };
    let has_bounced = before.step.zip(next.step).is_some_and(turns_round);
    let reach =
        steps.fold(0.0, f64::max) * if has_bounced { STEPS_IN_A_BOUNCE } else { 1.0 } + now.skin.to_f64();
    // A hit that is printed a frame late may be of a body that went in the frame before.
    let lost_one_nearby = |(later, earlier): (&Seen, &Seen)| {
        later.frame.others.len() < earlier.frame.others.len() && has_one_within(reach, earlier)
    };
    let is_explained = has_one_within(reach, now)
        || before.frame.hit != Some(true) && has_one_within(reach, before)
        || recent.back().zip(recent.back().skip(1)).take(2).any(lost_one_nearby);
    if is_explained {
        Some(Verdict::Undecided)
    } else if is_open {
        Some(Verdict::GoesOn)
    } else {
        Some(Verdict::begins(0, &nearest(now)?, Detail::Phantom))
    }
}

fn length(step: Option<Vector>) -> f64 {
    step.unwrap_or_default().to_f64().length()
}

fn has_one_within(reach: f64, seen: &Seen) -> bool {
    let has_one = |obstacles: &dyn Obstacles, reach: f64| {
        let found = obstacles.near(seen.bounds.grown(Number::nearest(reach).within_limit()));
        found.iter().any(|obstacle| distance(seen.a(), &obstacle.shape) <= reach)
    };
    let mut others = seen.frame.others.iter().zip(&seen.tracks);
    has_one(&*seen.frame.level, reach)
        || others.any(|(body, track)| has_one(&body.shape, reach + length(track.step).max(length(track.step_before))))
        // Taking a coin is a hit too.
        || seen.frame.ignored.iter().any(|body| has_one(&body.shape, 2.0 * reach))
}

fn nearest(seen: &Seen) -> Option<Near> {
    let level = (0..seen.frame.level.bodies.len()).map(Source::Level);
    let part = |source| {
        let whole = &seen.body(source).shape;
        let obstacle = match whole {
            Shape::Tiles(map) => {
                let cell = nearest_cell(seen.a(), map)?;
                let found = whole.near(map.shape_of(cell).bounds());
                found.into_iter().find(|part| part.id == ObstacleId { number: 0, cell: Some(cell) })?
            }
            _ => Obstacle::whole(0, whole),
        };
        Some((distance(seen.a(), &obstacle.shape), Near::new(source, obstacle, None)))
    };
    let parts = level.chain((0..seen.frame.others.len()).map(Source::Other)).filter_map(part);
    parts.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, near)| near)
}
