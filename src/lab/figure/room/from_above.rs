//! The arrows drive A in any direction. Under a response that turns the move, A coasts like a puck.

use super::level::{is_lost, scaled};
use crate::geometry::{Axis, Number, Vector, YAxis};
use crate::motion::{Effort, Response, travel};
use crate::scene::Scene;

/// In units a tick.
const WALK: Number = Number::whole(4);
const FASTEST: Number = Number::whole(8);
const THRUST: Number = Number::thousandths(500);
const FRICTION: Number = Number::thousandths(50);

/// A between two ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Walker {
    /// From where the scene has it.
    pub offset: Vector,
    velocity: Vector,
}

impl Walker {
    pub fn at(offset: Vector) -> Self {
        Self { offset, ..Self::default() }
    }

    /// Gives the move that was asked for. `right` and `up` are on the screen, and are −1, 0 or 1.
    pub fn tick(&mut self, right: i64, up: i64, scene: &Scene) -> Vector {
        let (start, bodies) = (scene.bodies.a(), &scene.bodies);
        let rule = scene.response_rule().unwrap_or(Response::Slide.into());
        let coasts = matches!(rule.response, Response::Bounce | Response::Flip);
        let along = |axis, heading: i64| {
            let [walk, fastest, thrust, friction] =
                [WALK, FASTEST, THRUST, FRICTION].map(|speed| scaled(speed, axis, bodies));
            let speed = self.velocity.on(axis);
            match heading {
                _ if !coasts => walk.times_ratio(heading, 1),
                0 => speed - speed.clamp(-friction, friction),
                _ => (speed + thrust.times_ratio(heading, 1)).clamp(-fastest, fastest),
            }
        };
        let along_y = if scene.y_axis() == YAxis::Up { up } else { -up };
        let motion = Vector::new(along(Axis::X, right), along(Axis::Y, along_y));
        let travel = travel(&start.moved(self.offset), bodies, motion, rule, Effort::WithinAFrame);
        let offset = start.move_within_limit(self.offset + travel.total());
        let velocity = travel.velocity.unwrap_or_default();
        *self = if is_lost(offset, bodies) { Self::default() } else { Self { offset, velocity } };
        motion
    }
}
