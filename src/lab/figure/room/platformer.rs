//! The arrows drive A, with gravity and a jump.

use super::level::{is_lost, scaled};
use crate::geometry::{Axis, Bodies, Number, Vector, YAxis};
use crate::lab::editor::Control;
use crate::motion::{Effort, Response, ResponseRule, travel};
use crate::scene::Scene;

/// In units a tick.
const JUMP: Number = Number::whole(13);
const GRAVITY: Number = Number::thousandths(600);
const FASTEST_FALL: Number = Number::whole(14);
/// Below this speed A does not bounce, or it would never come to rest.
const SLOWEST_BOUNCE: Number = Number::whole(3);
const WALK: Number = Number::whole(4);
/// How hard A presses on the ground.
const WEIGHT: Number = Number::whole(6);

/// A between two ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Player {
    /// From where the scene has it.
    pub offset: Vector,
    /// Its upward speed; `None` on the ground.
    rise: Option<Number>,
    /// In the last tick it walked less far than it would have by sliding.
    pub has_snagged: bool,
}

/// The speed of walking, and how hard A presses on the ground. With no tile map, the scene's move gives both.
fn pace(bodies: &Bodies) -> Vector {
    match bodies.motion().filter(|_| !bodies.has_a_tile_map()) {
        Some(motion) => Vector::new(motion.x.abs(), motion.y.abs()),
        None => Vector::new(scaled(WALK, Axis::X, bodies), scaled(WEIGHT, Axis::Y, bodies)),
    }
}

impl Player {
    pub fn at(offset: Vector) -> Self {
        Self { offset, rise: Some(Number::ZERO), has_snagged: false }
    }

    /// For its next tick.
    pub fn restitution(self, scene: &Scene) -> Number {
        let is_fast =
            self.rise.is_some_and(|rise| rise.abs() > scaled(SLOWEST_BOUNCE, Axis::Y, &scene.bodies));
        if is_fast { scene.restitution() } else { Number::ZERO }
    }

    /// Gives the move that was asked for. `heading` is −1, 0 or 1.
    pub fn tick(&mut self, heading: i64, keys: &[Control], scene: &Scene) -> Vector {
        let (start, bodies) = (scene.bodies.a(), &scene.bodies);
        let [jump, gravity, fastest_fall] =
            [JUMP, GRAVITY, FASTEST_FALL].map(|speed| scaled(speed, Axis::Y, bodies));
        let (pace, wants_to_jump) = (pace(bodies), keys.contains(&Control::Up));
        let walk = pace.x.times_ratio(heading, 1);
        let rise = match self.rise {
            Some(rise) => (rise - gravity).max(-fastest_fall),
            None if wants_to_jump => jump,
            None => -pace.y.max(gravity),
        };
        // Up is up on the screen, whichever way y points.
        let upward = |y: Number| if scene.y_axis() == YAxis::Up { y } else { -y };
        let (a, motion) = (start.moved(self.offset), Vector::new(walk, upward(rise)));
        let go = |rule| travel(&a, bodies, motion, rule, Effort::WithinAFrame);
        let rule = scene.response_rule().unwrap_or(Response::Slide.into());
        let rule = ResponseRule { restitution: self.restitution(scene), ..rule };
        let travel = go(rule);
        let (went, rebounds) =
            (travel.total(), rule.response == Response::Flip || rule.restitution > Number::ZERO);
        let rebound = travel.velocity.filter(|_| rebounds).map(|velocity| upward(velocity.y));
        let rise = match (rebound, upward(went.y)) {
            (Some(rebound), _) if wants_to_jump && rise < Number::ZERO && rebound > Number::ZERO => {
                Some(jump)
            }
            (Some(rebound), _) => Some(rebound),
            (None, risen) if rise < Number::ZERO && risen > rise => None,
            (None, risen) if risen < rise => Some(Number::ZERO),
            (None, _) => Some(rise),
        };
        let is_held_back = rule.response == Response::Push && went.x.abs() < walk.abs();
        // Standing still does not end a snag.
        let stands_still = heading == 0 && went == Vector::ZERO && rise == self.rise;
        let has_snagged =
            is_held_back && go(Response::Slide.into()).total().x == walk || stands_still && self.has_snagged;
        *self = Self { offset: start.move_within_limit(self.offset + went), rise, has_snagged };
        if is_lost(self.offset, bodies) {
            *self = Self::default();
        }
        motion
    }
}
