//! One collision check with its conditions, and how to detect a landing that the checks missed.

use super::bob::Bob;
use super::things::Thing;
use crate::geometry::{Bodies, Bounds, Number, Shape, Vector};
use crate::language::{Phrase, phrase};
use crate::motion::time_of_impact;
use crate::overlap::overlaps;

/// The game decides from this same record that the panel shows, so the two always agree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Check {
    /// An index into the world's things.
    pub index: usize,
    pub boxes_overlap: bool,
    /// `None` where the condition is not asked.
    pub not_rising: Option<bool>,
    pub centre_above: Option<bool>,
}

impl Check {
    pub(super) fn of(bob: &Bob, thing: &Thing, index: usize) -> Self {
        let asks = thing.kind.is_landed_on();
        Self {
            index,
            boxes_overlap: overlaps(&bob.hit_box(), &thing.hit_box()),
            not_rising: asks.then_some(!bob.is_rising()),
            centre_above: asks.then_some(bob.centre.y > thing.centre.y),
        }
    }

    pub fn passes(&self) -> bool {
        self.boxes_overlap && self.not_rising != Some(false) && self.centre_above != Some(false)
    }

    pub fn finding(&self) -> Phrase {
        match (self.boxes_overlap, self.not_rising, self.centre_above) {
            (false, ..) => phrase!("boxes are apart"),
            (true, Some(false), _) => {
                phrase!("boxes overlap, but Bob is rising")
            }
            (true, _, Some(false)) => {
                phrase!("boxes overlap, but his centre is not above")
            }
            (true, Some(true), _) => {
                phrase!("boxes overlap as he comes down: a bounce")
            }
            (true, None, _) => phrase!("boxes overlap: a hit"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    BoxesNeverMet,
    CentreBelow,
}

/// A platform that Bob fell through between two ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Miss {
    pub cause: Cause,
    /// Bob's box before the tick, and his motion in it, both as seen from the platform.
    pub from: Bounds,
    pub motion: Vector,
    pub platform: Bounds,
}

impl Miss {
    /// `before` is Bob as the tick began, and `motion` his move relative to the platform.
    pub(super) fn of(before: &Bob, bob: &Bob, platform: &Thing, motion: Vector) -> Option<Self> {
        let height_before = before.centre.y - platform.centre.y;
        if bob.centre.y > platform.centre.y || height_before <= Number::ZERO {
            return None;
        }
        // If he was already falling at the platform's height, a check did see him there: he was beside it.
        let was_checked = !before.is_rising() && before.bounds().y.meets(platform.bounds().y);
        if was_checked {
            return None;
        }
        let from = bob.bounds().moved(-motion);
        let time = time_of_impact(&Shape::covering(from), &platform.hit_box(), motion)?.to_f64();
        let cause = if overlaps(&bob.hit_box(), &platform.hit_box()) {
            Cause::CentreBelow
        } else {
            Cause::BoxesNeverMet
        };
        (height_before.to_f64() + time * motion.y.to_f64() > 0.0).then_some(Self {
            cause,
            from,
            motion,
            platform: platform.bounds(),
        })
    }

    pub fn pair(&self) -> Bodies {
        Bodies::new(Shape::covering(self.from), Shape::covering(self.platform)).moving(Some(self.motion))
    }
}

impl Cause {
    /// The remark that is shown when this tick is opened in the lab.
    pub fn lesson(self) -> Phrase {
        match self {
            Self::BoxesNeverMet => {
                phrase!("A is Bob: above the platform at one tick, and below it at the next.")
            }
            Self::CentreBelow => phrase!(
                "A is Bob. The boxes did meet, but no tick saw him falling with his centre above B's, so he did not land."
            ),
        }
    }

    pub fn description(self) -> Phrase {
        match self {
            Self::BoxesNeverMet => phrase!("missed: the boxes never met"),
            Self::CentreBelow => {
                phrase!("missed: his centre was already below")
            }
        }
    }
}
