//! The game as a log for `replay`: Bob, and the platforms that can stop him.

use std::collections::BTreeSet;

use super::bob::Health;
use super::things::{Kind, Thing, WORLD_WIDTH};
use super::world::{Event, World};
use crate::geometry::Number;
use crate::overlap::overlaps;

/// How far from Bob a platform may be, on each axis, and still be printed.
const NEAR: Number = Number::whole(4);

/// A step is judged from the frames at its ends, and a platform that then vanishes is taken to have been hit. So a
/// frame has the platforms of the step after it and of the two before it, and its line is known only after the next tick.
pub struct GameLog {
    world: World,
    /// Of the step that led to `world`, as indices into its things.
    platforms: BTreeSet<usize>,
    earlier_platforms: BTreeSet<usize>,
}

impl GameLog {
    pub fn starting_at(world: &World) -> Self {
        Self { world: world.clone(), platforms: BTreeSet::new(), earlier_platforms: BTreeSet::new() }
    }

    /// The line of the tick before `next`.
    pub fn line_before(&mut self, next: &World) -> String {
        let coming =
            BTreeSet::from_iter((0..next.things.len()).filter(|&index| can_stop(&self.world, next, index)));
        let line = self.line(&coming);
        self.world.clone_from(next);
        self.earlier_platforms = std::mem::replace(&mut self.platforms, coming);
        line
    }

    pub fn last_line(&self) -> String {
        self.line(&BTreeSet::new())
    }

    fn line(&self, coming: &BTreeSet<usize>) -> String {
        let platforms = &(&self.earlier_platforms | &self.platforms) | coming;
        let World { tick, bob, things, .. } = &self.world;
        let hit = self.platforms.iter().any(|&index| has_landed_on(&self.world, &things[index]));
        let platforms =
            platforms.iter().map(|&index| format!(" | platform{index} {}", things[index].hit_box()));
        let (platforms, velocity) = (String::from_iter(platforms), bob.velocity);
        format!(
            "frame {tick} bob {}{platforms} | velocity {} {} | hit {hit}",
            bob.hit_box(),
            velocity.x,
            velocity.y
        )
    }
}

fn has_landed_on(world: &World, platform: &Thing) -> bool {
    let is_it = |thing: &Thing| thing.kind == Kind::Platform && thing.centre == platform.centre;
    world.events.iter().any(|event| matches!(event, Event::Met { thing, .. } if is_it(thing)))
}

/// By the game's rules he jumps up through a platform, and falls past one that he meets from its side.
fn can_stop(before: &World, after: &World, index: usize) -> bool {
    let (bob, platform) = (&before.bob, &before.things[index]);
    let has_wrapped = (after.bob.centre.x - bob.centre.x).abs() > WORLD_WIDTH.times_ratio(1, 2);
    if platform.kind != Kind::Platform || has_wrapped {
        return false;
    }
    let (way, is_beside) = (platform.centre.to(bob.centre), bob.bounds().y.meets(platform.bounds().y));
    let is_out_or_sinks =
        !overlaps(&bob.hit_box(), &platform.hit_box()) || after.bob.centre.y <= platform.centre.y;
    let comes_from_above = way.y > Number::ZERO
        && after.bob.centre.y < bob.centre.y
        && (!is_beside || bob.is_rising() && is_out_or_sinks);
    let is_in_play = after.things[index].exists() && after.bob.health == Health::Well;
    has_landed_on(after, &after.things[index])
        || is_in_play && comes_from_above && way.x.abs().max(way.y) <= NEAR
}
