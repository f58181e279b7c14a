//! A user's program moves the player. Its answers come later than the questions, so each tick waits for one.

use super::{Room, TICK_SECONDS, Tick, World, heading};
use crate::geometry::{Bodies, Point, ShapeId};
use crate::lab::editor::Control;
use crate::scene::Scene;

impl Room {
    pub fn is_driven(&self) -> bool {
        self.is_driven
    }

    pub(in crate::lab::figure) fn set_driven(&mut self, is_driven: bool) {
        if self.is_driven != is_driven {
            (self.is_driven, self.is_resting) = (is_driven, false);
            self.revision += 1;
        }
    }

    /// Makes the ticks that are due and answered. The next move is asked for at once, so that its answer is there in time.
    pub(in crate::lab::figure) fn drive(
        &mut self,
        scene: &Scene,
        corner_after: &mut dyn FnMut(&Bodies) -> Option<Point>,
    ) {
        while let World::Platformer(mut player) = self.world
            && self.is_driven
            && self.is_moving()
        {
            let keys = self.keys();
            let motion = player.whole_move(heading(&keys, Control::Left, Control::Right), &keys, scene);
            let mut bodies = scene.bodies.clone().moving(Some(motion));
            *bodies.shape_mut(ShapeId::A) = scene.bodies.a().moved(player.offset);
            let Some(corner) = corner_after(&bodies) else { return };
            if !self.timeline.take_tick(TICK_SECONDS) {
                return;
            }
            player.go_as_told(motion, bodies.a().bounds().low().to(corner), &keys, scene);
            let before = std::mem::replace(&mut self.world, World::Platformer(player));
            self.tapped.clear();
            self.remember(Tick { before, motion });
        }
    }
}
