//! A move, as it really happens and as a game that looks once a frame sees it.

use crate::geometry::{Number, Pair, Vector};
use crate::overlap::{first_contact, overlaps};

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
    /// How far A has come, to the nearest billionth.
    pub travelled: Vector,
    pub hit: bool,
}

#[derive(Clone, Debug)]
pub struct Sweep {
    pub motion: Vector,
    pub samples: Vec<Sample>,
    pub first_contact: Option<f64>,
}

impl Sweep {
    /// `None` for a pair that stands still.
    pub fn of(pair: &Pair, sampling: Sampling) -> Option<Self> {
        let motion = pair.motion?;
        let first_contact = first_contact(&pair.a, &pair.b, motion);
        let whole = i64::from(sampling.frames) * Number::ONE.billionths();
        let moments = (0..)
            .map(|k| (Number::whole(k) + sampling.phase).billionths())
            .take_while(|&moment| moment <= whole);
        let samples = moments.map(|moment| {
            let time = moment as f64 / whole as f64;
            let travelled = Vector::new(motion.x.share(moment, whole), motion.y.share(moment, whole));
            // Rounding a ghost onto the grid must not invent a hit that the true path does not have.
            let is_possible = first_contact.is_some_and(|first| time >= first - 1e-6);
            Sample { time, travelled, hit: is_possible && overlaps(&pair.a.moved(travelled), &pair.b) }
        });
        Some(Self { motion, samples: samples.collect(), first_contact })
    }

    pub fn first_hit(&self) -> Option<&Sample> {
        self.samples.iter().find(|sample| sample.hit)
    }
}
