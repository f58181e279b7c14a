//! A run of frames in which one thing went wrong.

use std::ops::RangeInclusive;

use crate::geometry::Point;
use crate::language::{Phrase, phrase};
use crate::lessons::listings::Topic;
use crate::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Tunnelled,
    Inside,
    Jitter,
    Snag,
    Missed,
    Phantom,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub kind: FaultKind,
    /// As the game counts.
    pub frames: RangeInclusive<u64>,
    /// Among all the frames of the log, counted from 0. A game may start its own count again.
    pub places: RangeInclusive<u64>,
    /// Its name, or else what it is called by its place.
    pub obstacle: String,
    /// The step, as a scene that opens in the lesson that teaches it.
    pub step: Scene,
    /// What happened, with its numbers.
    pub what: Phrase,
    pub cause: Phrase,
    pub cure: Phrase,
    /// The listing that has the cure.
    pub code: Topic,
    /// A few words for the figure, and the point that they are about.
    pub label: (Phrase, Point),
}

impl FaultKind {
    pub fn keyword(self) -> &'static str {
        ["tunnelled", "inside", "jitter", "snag", "missed", "phantom"][self as usize]
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Tunnelled => phrase!("tunnelled"),
            Self::Inside => phrase!(context = "a fault", "inside"),
            Self::Jitter => phrase!("jitter"),
            Self::Snag => phrase!("snag"),
            Self::Missed => phrase!(context = "a fault", "missed"),
            Self::Phantom => phrase!("phantom"),
        }
    }
}

impl Fault {
    /// "Frame 212 · tunnelled".
    pub fn title(&self) -> Phrase {
        let (first, last, kind) = (self.frames.start(), self.frames.end(), self.kind.name());
        if first == last {
            phrase!("Frame {first} · {kind}", first, kind)
        } else {
            phrase!("Frames {first} to {last} · {kind}", first, last, kind)
        }
    }
}

/// "2 faults in 640 frames".
pub fn tally(faults: usize, frames: u64) -> Phrase {
    let frames = if frames == 1 { phrase!("1 frame") } else { phrase!("{frames} frames", frames) };
    match faults {
        0 => phrase!("No fault in {frames}", frames),
        1 => phrase!("1 fault in {frames}", frames),
        _ => phrase!("{faults} faults in {frames}", faults, frames),
    }
}
