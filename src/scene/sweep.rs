//! A move, as it really happens and as a game that samples it once a frame sees it.

use crate::geometry::{Bodies, Number, Shape, Vector};
use crate::motion::{Fraction, Instant, meets_at, time_of_impact};

/// When a game samples: at the times t = (k + phase) / frames of the move, while t is at most 1.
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
    pub instant: Instant,
    pub time: f64,
    /// Whether A meets any obstacle there.
    pub hit: bool,
}

#[derive(Clone, Debug)]
pub struct Sweep {
    pub motion: Vector,
    pub frames: u32,
    /// One for each frame. At phase 0 the start comes first, as one more.
    pub samples: Vec<Sample>,
    /// The time of impact with the first obstacle that A meets. Touching counts.
    pub first_contact: Option<f64>,
    /// The number of that obstacle, or 0 if A meets none.
    pub first_obstacle: usize,
}

/// For each obstacle, the time t at which A first meets it. Empty if nothing has a move.
pub fn first_contacts(bodies: &Bodies) -> Vec<Option<Fraction>> {
    if bodies.motion().is_none() {
        return Vec::new();
    }
    let start = bodies.a().bounds();
    let with = |(number, obstacle): (usize, &Shape)| {
        let motion = bodies.relative_motion(number);
        if start.swept(motion).meets(obstacle.bounds()) {
            time_of_impact(bodies.a(), obstacle, motion)
        } else {
            None
        }
    };
    bodies.obstacles().enumerate().map(with).collect()
}

impl Sweep {
    /// `None` for a pair that stands still.
    pub fn of(bodies: &Bodies, sampling: Sampling) -> Option<Self> {
        let motion = bodies.motion()?;
        Some(Self::sampled(bodies, motion, &first_contacts(bodies), sampling))
    }

    /// `first_contacts` has an entry for each obstacle.
    pub fn sampled(
        bodies: &Bodies,
        motion: Vector,
        first_contacts: &[Option<Fraction>],
        sampling: Sampling,
    ) -> Self {
        let mut reached = Vec::new();
        for (number, (obstacle, &first_contact)) in bodies.obstacles().zip(first_contacts).enumerate() {
            if let Some(time) = first_contact {
                reached.push((time, obstacle, bodies.relative_motion(number)));
            }
        }
        let whole = Number::whole(sampling.frames.into()).billionths();
        let instants = (0..)
            .map(|k| Instant { elapsed: (Number::whole(k) + sampling.phase).billionths(), whole })
            .take_while(|instant| instant.elapsed <= whole);
        let samples = instants.map(|instant| {
            // Frames before the first contact need no test.
            let hit = reached.iter().any(|&(first, obstacle, relative_motion)| {
                instant.time() >= first && meets_at(bodies.a(), obstacle, relative_motion, instant)
            });
            Sample { instant, time: instant.time().to_f64(), hit }
        });
        let first =
            first_contacts.iter().zip(0..).filter_map(|(time, number)| Some(((*time)?, number))).min();
        let (first_contact, first_obstacle) =
            (first.map(|(time, _)| time.to_f64()), first.map_or(0, |(_, number)| number));
        Self { motion, frames: sampling.frames, samples: samples.collect(), first_contact, first_obstacle }
    }

    pub fn first_hit(&self) -> Option<&Sample> {
        self.samples.iter().find(|sample| sample.hit)
    }
}
