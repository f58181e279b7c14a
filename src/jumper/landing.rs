//! The fix for tunnelling: sweep Bob's box along his move, and stop him at the first thing he lands on.

use super::bob::Bob;
use super::things::{Thing, WORLD_WIDTH};
use crate::geometry::{Number, Point, Shape, Vector};
use crate::motion::time_of_impact;

/// Where the game looks for a landing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landings {
    /// Only where each tick ends.
    Sampled,
    /// All along each tick's move.
    Swept,
}

impl Landings {
    pub fn toggled(self) -> Self {
        match self {
            Self::Sampled => Self::Swept,
            Self::Swept => Self::Sampled,
        }
    }
}

/// Where the sweep stops Bob. The usual checks then find him there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touchdown {
    /// The time of impact, from 0 to 1 of the tick's move.
    pub time: f64,
    pub centre: Point,
}

impl Touchdown {
    /// `start` and `motion` are as seen from the thing, which may itself have moved.
    pub(super) fn on(thing: &Thing, bob: &Bob, start: Point, motion: Vector) -> Option<Self> {
        let (from, target) = (Bob { centre: start, ..*bob }.bounds(), thing.bounds());
        if bob.is_rising() || !from.swept(motion).y.meets(target.y) {
            return None;
        }
        let time = time_of_impact(&Shape::covering(from), &thing.hit_box(), motion)?.to_f64();
        let at = |start: Number, motion: Number| start + Number::nearest(time * motion.to_f64());
        if at(start.y, motion.y) <= thing.centre.y {
            return None;
        }
        let half = from.x.length().times_ratio(1, 2);
        // The time is approximate, and rounding must not leave him just short of touching.
        let x = at(start.x, motion.x).clamp(target.x.low - half, target.x.high + half);
        // Put him on top even if he came in from the side: at a low tick rate a jump is barely high enough.
        let y = target.y.high + from.y.length().times_ratio(1, 2);
        Some(Self { time, centre: Point::new(x.clamp(Number::ZERO, WORLD_WIDTH), y) })
    }
}
