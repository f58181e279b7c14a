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

    /// The upward speed that it would like to have in its next tick.
    fn wanted_rise(self, keys: &[Control], bodies: &Bodies) -> Number {
        let [jump, gravity, fastest_fall] =
            [JUMP, GRAVITY, FASTEST_FALL].map(|speed| scaled(speed, Axis::Y, bodies));
        match self.rise {
            Some(rise) => (rise - gravity).max(-fastest_fall),
            None if keys.contains(&Control::Up) => jump,
            None => -pace(bodies).y.max(gravity),
        }
    }

    /// `heading` is −1, 0 or 1.
    fn wanted_move(self, heading: i64, keys: &[Control], scene: &Scene) -> Vector {
        Vector::new(
            pace(&scene.bodies).x.times_ratio(heading, 1),
            upward(self.wanted_rise(keys, &scene.bodies), scene),
        )
    }

    /// Gives the move that was asked for.
    pub fn tick(&mut self, heading: i64, keys: &[Control], scene: &Scene) -> Vector {
        let (bodies, motion) = (&scene.bodies, self.wanted_move(heading, keys, scene));
        let (a, rise) = (bodies.a().moved(self.offset), upward(motion.y, scene));
        let rule = scene.response_rule().unwrap_or(Response::Slide.into());
        let rule = ResponseRule { restitution: self.restitution(scene), ..rule };
        let travel = travel(&a, bodies, motion, rule, Effort::WithinAFrame);
        let (went, rebounds) =
            (travel.total(), rule.response == Response::Flip || rule.restitution > Number::ZERO);
        let rise = match travel.velocity.filter(|_| rebounds).map(|velocity| upward(velocity.y, scene)) {
            Some(rebound) if keys.contains(&Control::Up) && rise < Number::ZERO && rebound > Number::ZERO => {
                Some(scaled(JUMP, Axis::Y, bodies))
            }
            Some(rebound) => Some(rebound),
            None => rise_after(rise, rise, upward(went.y, scene)),
        };
        self.arrive(motion, went, rise, rule.response == Response::Push, bodies);
        motion
    }

    /// For a user's program, which may know only whole numbers.
    pub fn whole_move(self, heading: i64, keys: &[Control], scene: &Scene) -> Vector {
        self.wanted_move(heading, keys, scene).rounded_to(Number::ONE)
    }

    pub fn go_as_told(&mut self, motion: Vector, went: Vector, keys: &[Control], scene: &Scene) {
        let rise =
            rise_after(self.wanted_rise(keys, &scene.bodies), upward(motion.y, scene), upward(went.y, scene));
        self.arrive(motion, went, rise, true, &scene.bodies);
    }

    fn arrive(
        &mut self,
        motion: Vector,
        went: Vector,
        rise: Option<Number>,
        may_snag: bool,
        bodies: &Bodies,
    ) {
        let slide =
            || travel(&bodies.a().moved(self.offset), bodies, motion, Response::Slide, Effort::WithinAFrame);
        let is_held_back = may_snag && went.x.abs() < motion.x.abs() && slide().total().x == motion.x;
        // Standing still does not end a snag.
        let stands_still = motion.x == Number::ZERO && went == Vector::ZERO && rise == self.rise;
        let has_snagged = is_held_back || stands_still && self.has_snagged;
        *self = Self { offset: bodies.a().move_within_limit(self.offset + went), rise, has_snagged };
        if is_lost(self.offset, bodies) {
            *self = Self::default();
        }
    }
}

/// Up is up on the screen, whichever way y points.
fn upward(y: Number, scene: &Scene) -> Number {
    if scene.y_axis() == YAxis::Up { y } else { -y }
}

/// A fall that is cut short is a landing, and a jump that is cut short has met a ceiling.
fn rise_after(speed: Number, asked: Number, risen: Number) -> Option<Number> {
    if asked < Number::ZERO && risen > asked {
        None
    } else {
        Some(if risen < asked { Number::ZERO } else { speed })
    }
}
