//! Plays by steering left, right or straight, as a person does.
//!
//! At each bounce it imagines a few jumps in a copy of the world, and follows the best.

use super::things::{Kind, WORLD_WIDTH};
use super::world::{Event, Health, Outcome, Steer, TickRate, World};
use crate::geometry::Number;

/// First swerve one way for a while, then make for a thing.
#[derive(Clone, Copy, Debug)]
struct Plan {
    target: usize,
    swerve: Steer,
    until: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Autopilot {
    plan: Option<Plan>,
}

const SWERVES: [(Steer, f64); 9] = [
    (Steer::Straight, 0.0),
    (Steer::Straight, 0.35),
    (Steer::Straight, 0.7),
    (Steer::Left, 0.2),
    (Steer::Right, 0.2),
    (Steer::Left, 0.45),
    (Steer::Right, 0.45),
    (Steer::Left, 0.8),
    (Steer::Right, 0.8),
];

fn has_bounced(world: &World) -> bool {
    world.events.iter().any(|event| match event {
        Event::Met { thing, .. } => thing.kind.is_landed_on(),
        Event::Ground | Event::Missed { .. } => true,
    })
}

impl Autopilot {
    pub fn steer(&mut self, world: &World, rate: TickRate) -> Steer {
        if self.plan.is_none() || has_bounced(world) {
            self.plan = best_plan(world);
        }
        self.plan.map_or(Steer::Straight, |plan| plan.steer(world, rate))
    }
}

impl Plan {
    fn steer(self, world: &World, rate: TickRate) -> Steer {
        if world.seconds < self.until {
            return self.swerve;
        }
        let width = WORLD_WIDTH.to_f64();
        let direct = (world.things[self.target].centre.x - world.bob.centre.x).to_f64();
        let way = if direct.abs() > width / 2.0 + 0.5 { direct - width.copysign(direct) } else { direct };
        let close_enough = (rate.per_tick(Steer::SPEED).to_f64() / 2.0).max(0.35);
        match way {
            _ if way.abs() <= close_enough => Steer::Straight,
            ..0.0 => Steer::Left,
            _ => Steer::Right,
        }
    }
}

fn best_plan(world: &World) -> Option<Plan> {
    let within_reach = world.game_over_height() - Number::ONE..world.bob.centre.y + Number::whole(14);
    let nearby: Vec<usize> = (0..world.things.len())
        .filter(|&i| world.things[i].exists() && within_reach.contains(&world.things[i].centre.y))
        .collect();
    let sketch = {
        let mut sketch = world.clone();
        sketch.things = nearby.iter().map(|&index| world.things[index]).collect();
        sketch
    };
    let targets =
        (0..nearby.len()).filter(|&i| matches!(sketch.things[i].kind, Kind::Platform | Kind::Castle));
    let plans = targets.flat_map(|target| {
        SWERVES.map(|(swerve, time)| Plan { target, swerve, until: world.seconds + time })
    });
    let rated = plans.map(|plan| (worth(sketch.clone(), plan) - 0.2 * (plan.until - world.seconds), plan));
    rated
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, plan)| Plan { target: nearby[plan.target], ..plan })
}

/// It imagines at the usual rate, so at a low one it falls through platforms as a player would.
fn worth(mut world: World, plan: Plan) -> f64 {
    const DISASTER: f64 = -1000.0;
    let score = world.score;
    for _ in 0..4 * TickRate::USUAL.hertz() {
        world.step(plan.steer(&world, TickRate::USUAL), TickRate::USUAL);
        match world.outcome {
            Some(Outcome::Castle) => return -DISASTER,
            _ if world.outcome.is_some() || world.bob.health == Health::Hit => break,
            _ if has_bounced(&world) => {
                let coins = f64::from(world.score - score) / 10.0;
                let next_peak = world.bob.centre.y.to_f64() + world.bob.velocity.y.to_f64().powi(2) / 24.0;
                return next_peak + coins + if can_get_away(&world) { 0.0 } else { DISASTER / 2.0 };
            }
            _ => {}
        }
    }
    DISASTER
}

/// Whether some way of steering survives the first moments after a bounce.
fn can_get_away(world: &World) -> bool {
    [Steer::Straight, Steer::Left, Steer::Right].into_iter().any(|steer| {
        let mut world = world.clone();
        (0..20).for_each(|_| world.step(steer, TickRate::USUAL));
        world.bob.health == Health::Well
    })
}
