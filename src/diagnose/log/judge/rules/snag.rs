//! Snag: A stands at a seam, its velocity points on along the surface, and nothing is in the way.

use crate::diagnose::log::judge::finding::{Detail, Verdict};
use crate::diagnose::log::judge::seen::{Among, Near, Seen};
use crate::diagnose::step::{Step, sign};
use crate::geometry::{Axis, Bounds, Interval, Number, Vector};

const FRAMES_STANDING: u64 = 3;
/// A slow walker in whole pixels stands between its steps. It is overdue when it has waited for this many.
const STEPS_OVERDUE: f64 = 2.5;
const AXES: [Axis; 2] = [Axis::X, Axis::Y];

/// The frames in a row, up to this one, in which A wants to go one way along an axis and does not.
#[derive(Default)]
pub struct Stand {
    frames: u64,
    velocity: Number,
    /// Friction leaves a velocity that is too small to move A.
    is_slowing: bool,
    /// The sum of the speeds in these frames, and the same sum for A's last step. Both are in the game's own unit.
    effort: f64,
    effort_of_a_step: f64,
}

pub fn follow(stands: &mut [Stand; 2], now: &Seen) {
    for (stand, axis) in stands.iter_mut().zip(AXES) {
        let velocity = now.frame.velocity.unwrap_or_default().on(axis);
        if sign(velocity) != sign(stand.velocity) || velocity == Number::ZERO {
            (stand.frames, stand.effort) = (0, 0.0);
        }
        stand.is_slowing = velocity.abs() < stand.velocity.abs();
        stand.velocity = velocity;
        stand.effort += velocity.abs().to_f64();
        let noise = now.skin.times_ratio(1, 100);
        if now.step.is_some_and(|step| step.on(axis).abs() <= noise) {
            stand.frames += u64::from(velocity != Number::ZERO);
        } else {
            (stand.frames, stand.effort_of_a_step, stand.effort) = (0, stand.effort, 0.0);
        }
    }
}

pub fn verdict(stands: &[Stand; 2], now: &Seen, is_open: bool) -> Option<Verdict> {
    stands.iter().zip(AXES).filter(|(stand, _)| stand.frames >= FRAMES_STANDING).find_map(|(stand, axis)| {
        let is_overdue = !stand.is_slowing && stand.effort >= STEPS_OVERDUE * stand.effort_of_a_step;
        if !is_overdue && !is_open {
            return None;
        }
        let way = sign(stand.velocity);
        let ahead = beyond_a_seam(now, axis, way)?;
        let wanted = Vector::along(axis, now.skin.times_ratio(2 * way, 1));
        Step::new(now.a(), &Among(&now.near), Vector::ZERO, now.depth).snags_along(wanted, now.skin)?;
        let onwards = Vector::along(axis, Number::whole(way));
        Some(Verdict::begins(stand.frames - 1, ahead, Detail::Snag { onwards }))
    })
}

/// The obstacle that begins at A's front, and goes on with the surface that A is on.
fn beyond_a_seam(now: &Seen, axis: Axis, way: i64) -> Option<&Near> {
    // Each gives the interval along the axis, turned so that A goes up it, and the interval across the axis.
    let spans = |bounds: Bounds| {
        let (along, across) = if axis == Axis::X { (bounds.x, bounds.y) } else { (bounds.y, bounds.x) };
        (if way > 0 { along } else { Interval { low: -along.high, high: -along.low } }, across)
    };
    let is_level = |one: Number, other: Number| (one - other).abs() <= now.skin;
    let (along, across) = spans(now.bounds);
    let sides_touched = |near: &Near| {
        let its = spans(near.bounds).1;
        [is_level(across.high, its.low), is_level(across.low, its.high)]
    };
    // A wall straight ahead is the usual reason to stand, and it costs little to see.
    let is_a_wall = |near: &Near| {
        let (its_along, its_across) = spans(near.bounds);
        !near.is_one_way
            && is_level(its_along.low, along.high)
            && its_across.meets(Interval::between(across.low + now.skin, across.high - now.skin))
    };
    if now.near.iter().any(is_a_wall) {
        return None;
    }
    now.near.iter().find(|ahead| {
        let start = spans(ahead.bounds).0.low;
        // A ball is stopped at some point between its front and its middle.
        let front = Interval::between(along.high - now.a().radius() - now.skin, along.high + now.skin);
        let leads_to_it = |under: &Near| {
            let its = spans(under.bounds).0;
            sides_touched(under) == sides_touched(ahead) && its.low < start && is_level(its.high, start)
        };
        front.meets(Interval::between(start, start))
            && sides_touched(ahead).contains(&true)
            && now.near.iter().any(leads_to_it)
    })
}
