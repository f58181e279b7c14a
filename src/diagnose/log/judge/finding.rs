//! What a rule answers for one frame.

use super::seen::Near;
use crate::geometry::{Axis, Vector};

pub enum Verdict {
    /// A fault that was going on has ended.
    Sound,
    /// This frame is not at fault, but a later one would still belong to the same fault.
    Undecided,
    GoesOn,
    Begins(Box<Finding>),
}

/// A new fault, before it is put into words.
pub struct Finding {
    /// A rule may need several frames to be sure. This many came before the one that is being judged.
    pub earlier_frames: u64,
    /// As it is in the frame that is being judged.
    pub obstacle: Near,
    pub detail: Detail,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// `way` is A's move as the obstacle sees it.
    Tunnelled {
        way: Vector,
        is_a_long_frame: bool,
    },
    Inside,
    /// A is stuck if it never gets out. Otherwise it is thrown out and comes back.
    Jitter {
        axis: Axis,
        is_stuck: bool,
    },
    /// `onwards` is 1 long, and points the way that A wants to go.
    Snag {
        onwards: Vector,
    },
    Missed,
    Phantom,
}

impl Verdict {
    pub fn begins(earlier_frames: u64, obstacle: &Near, detail: Detail) -> Self {
        Self::Begins(Box::new(Finding { earlier_frames, obstacle: obstacle.clone(), detail }))
    }
}
