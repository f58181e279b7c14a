//! Bob, the character that the player steers.

use super::things::box_around;
use crate::geometry::{Bounds, Number, Point, Shape, Vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Well,
    Hit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bob {
    pub centre: Point,
    pub velocity: Vector,
    pub health: Health,
}

impl Bob {
    pub fn bounds(&self) -> Bounds {
        box_around(self.centre, [800, 800])
    }

    pub fn hit_box(&self) -> Shape {
        Shape::covering(self.bounds())
    }

    pub fn is_rising(&self) -> bool {
        self.velocity.y > Number::ZERO
    }
}
