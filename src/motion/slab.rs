//! The slab test: a ray is in a rect while it is in both of its slabs.
//!
//! A slab is the endless band between two opposite sides. The ray is in each for one interval of its
//! time, so it meets the rect if and only if the later entry comes no later than the earlier exit.

use super::fraction::Fraction;
use crate::geometry::{Axis, Bounds, Interval, Number, Segment};

pub fn test(ray: Segment, rect: Bounds) -> Slabs {
    Slabs { x: slab(ray, Axis::X, rect.x), y: slab(ray, Axis::Y, rect.y) }
}

fn slab(ray: Segment, axis: Axis, between: Interval) -> Slab {
    let (from, run) = (ray.start.on(axis), ray.end.on(axis) - ray.start.on(axis));
    let passage = if run != Number::ZERO {
        let [low, high] = [between.low, between.high].map(|side| Fraction::ratio(side - from, run));
        Passage::Through(Stay { entry: low.min(high), exit: low.max(high) })
    } else if (between.low..=between.high).contains(&from) {
        Passage::Within
    } else {
        Passage::Outside
    };
    Slab { axis, between, from, run, passage }
}

#[derive(Clone, Copy, Debug)]
pub struct Slabs {
    pub x: Slab,
    pub y: Slab,
}

impl Slabs {
    /// The last entry and the first exit, clamped to the ray's own length. `None` if it runs outside a slab.
    pub fn in_both(&self) -> Option<Stay> {
        let (x, y) = (self.x.stay()?, self.y.stay()?);
        Some(Stay { entry: x.entry.max(y.entry), exit: x.exit.min(y.exit) })
    }

    pub fn holds(&self) -> bool {
        self.in_both().is_some_and(|stay| stay.entry <= stay.exit)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Slab {
    pub axis: Axis,
    pub between: Interval,
    /// Where the ray starts on this axis.
    pub from: Number,
    /// How far it goes on this axis.
    pub run: Number,
    pub passage: Passage,
}

impl Slab {
    /// The times in the slab, clamped to the ray's own length.
    pub fn stay(&self) -> Option<Stay> {
        match self.passage {
            Passage::Through(stay) => {
                Some(Stay { entry: stay.entry.max(Fraction::START), exit: stay.exit.min(Fraction::END) })
            }
            Passage::Within => Some(Stay { entry: Fraction::START, exit: Fraction::END }),
            Passage::Outside => None,
        }
    }
}

/// How a ray's endless line passes a slab. One that is parallel to it never enters or leaves.
#[derive(Clone, Copy, Debug)]
pub enum Passage {
    Through(Stay),
    Within,
    Outside,
}

#[derive(Clone, Copy, Debug)]
pub struct Stay {
    pub entry: Fraction,
    pub exit: Fraction,
}
