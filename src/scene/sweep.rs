//! A move, as it really happens and as a game that samples it once a frame sees it.

use super::instant::{Instant, MovingPair};
use crate::geometry::{Number, Pair, Vector};
use crate::overlap::first_contact;

/// When a game samples: at the shares (k + phase) / frames of the move, while that is at most 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sampling {
    pub frames: u32,
    pub phase: Number,
}

impl Sampling {
    pub const MOST_FRAMES: u32 = 1000;
}

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub time: f64,
    /// How far A has come, to the nearest billionth. It places the ghost, and has no say in `hit`.
    pub travelled: Vector,
    pub hit: bool,
}

#[derive(Clone, Debug)]
pub struct Sweep {
    pub motion: Vector,
    pub frames: u32,
    /// One for each frame. At phase 0 the start comes first, as one more.
    pub samples: Vec<Sample>,
    pub first_contact: Option<f64>,
}

impl Sweep {
    /// `None` for a pair that stands still.
    pub fn of(pair: &Pair, sampling: Sampling) -> Option<Self> {
        let motion = pair.motion?;
        Some(Self::sampled(pair, motion, first_contact(&pair.a, &pair.b, motion), sampling))
    }

    pub fn sampled(pair: &Pair, motion: Vector, first_contact: Option<f64>, sampling: Sampling) -> Self {
        let moving = MovingPair::new(&pair.a, &pair.b, motion);
        let whole = Number::whole(sampling.frames.into()).billionths();
        let instants = (0..)
            .map(|k| Instant { elapsed: (Number::whole(k) + sampling.phase).billionths(), whole })
            .take_while(|instant| instant.elapsed <= whole);
        let samples = instants.map(|instant| {
            let time = instant.time();
            // Frames well before the first contact need no test.
            let may_hit = first_contact.is_some_and(|first| time >= first - 1e-6);
            Sample { time, travelled: instant.travelled(motion), hit: may_hit && moving.meets_at(instant) }
        });
        Self { motion, frames: sampling.frames, samples: samples.collect(), first_contact }
    }

    pub fn first_hit(&self) -> Option<&Sample> {
        self.samples.iter().find(|sample| sample.hit)
    }
}
