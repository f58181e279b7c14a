//! What Bob can run into.

use super::tick_rate::TickRate;
use crate::geometry::{Bounds, Number, Point, Shape, Vector};
use crate::language::{Phrase, phrase};

pub const WORLD_WIDTH: Number = Number::whole(10);
pub const VIEW_HEIGHT: Number = Number::whole(15);
const CRUMBLE_TIME: Number = Number::thousandths(800);

/// In the order that they are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Platform,
    Squirrel,
    Coin,
    Spring,
    Castle,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Platform, Self::Squirrel, Self::Coin, Self::Spring, Self::Castle];

    fn size(self) -> [i64; 2] {
        match self {
            Self::Platform => [2000, 500],
            Self::Squirrel => [1000, 600],
            Self::Coin => [500, 800],
            Self::Spring => [300, 300],
            Self::Castle => [1700, 1700],
        }
    }

    /// Whether it counts only when Bob comes down on it.
    pub fn is_landed_on(self) -> bool {
        matches!(self, Self::Platform | Self::Spring)
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Platform => phrase!("platform"),
            Self::Squirrel => phrase!("squirrel"),
            Self::Coin => phrase!("coin"),
            Self::Spring => phrase!("spring"),
            Self::Castle => phrase!("castle"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    Whole,
    /// It has been crumbling for this many seconds.
    Crumbling(Number),
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thing {
    pub kind: Kind,
    pub centre: Point,
    /// Sideways, in units a second.
    pub speed: Number,
    pub condition: Condition,
}

/// A hit box is worked out from the centre whenever it is needed, so it can never lag behind.
pub fn box_around(centre: Point, [width, height]: [i64; 2]) -> Bounds {
    let half = Vector::new(Number::thousandths(width / 2), Number::thousandths(height / 2));
    Bounds::between(centre.moved(-half), centre.moved(half))
}

impl Thing {
    pub fn still(kind: Kind, centre: Point) -> Self {
        Self { kind, centre, speed: Number::ZERO, condition: Condition::Whole }
    }

    pub fn bounds(&self) -> Bounds {
        box_around(self.centre, self.kind.size())
    }

    pub fn hit_box(&self) -> Shape {
        Shape::covering(self.bounds())
    }

    pub fn exists(&self) -> bool {
        self.condition != Condition::Gone
    }

    /// From 0 while whole to 1 when gone.
    pub fn decay(&self) -> f64 {
        match self.condition {
            Condition::Whole => 0.0,
            Condition::Crumbling(time) => time.to_f64() / CRUMBLE_TIME.to_f64(),
            Condition::Gone => 1.0,
        }
    }

    pub(super) fn update(&mut self, rate: TickRate) {
        if let Condition::Crumbling(time) = self.condition {
            let time = time + rate.per_tick(Number::ONE);
            // A tick's length is rounded, so the total time may be very slightly too short.
            let is_over = time + Number::from_billionths(1000) >= CRUMBLE_TIME;
            self.condition = if is_over { Condition::Gone } else { Condition::Crumbling(time) };
        }
        if self.speed != Number::ZERO {
            let margin = Number::thousandths(self.kind.size()[0] / 2);
            let wanted = self.centre.x + rate.per_tick(self.speed);
            self.centre.x = wanted.clamp(margin, WORLD_WIDTH - margin);
            if self.centre.x != wanted {
                self.speed = if wanted < margin { self.speed.abs() } else { -self.speed.abs() };
            }
        }
    }
}
