//! Finds the faults among frames that come one at a time. Its memory does not grow with their number.
//!
//! | job | files |
//! |---|---|
//! | a frame with the obstacles near A, and the last few such frames | `seen`, `recent` |
//! | which body of the frame before each body is | `tracks` |
//! | a rule for each fault, and what it answers | `rules`, `finding` |
//! | frames that follow each other make one fault | `runs` |
//! | a fault in words, and as a scene | `words`, `scene` |

mod finding;
mod recent;
mod rules;
mod runs;
mod scene;
mod seen;
#[cfg(test)]
mod tests;
mod tracks;
mod words;

use std::collections::VecDeque;

use super::fault::{Fault, FaultKind};
use super::frame::Frame;
use crate::geometry::YAxis;
use recent::Recent;
use rules::Rules;
use runs::Runs;
use seen::Seen;

/// The rules look no further back than this.
const FRAMES_KEPT: usize = 8;

/// A frame is judged when the next one comes, since most rules ask what happened next.
#[derive(Default)]
pub struct Judge {
    /// The newest is last. There is no gap between them.
    frames: VecDeque<Seen>,
    count: u64,
    /// Once A has had a fraction in its numbers, the game is known not to round to whole pixels.
    has_fractions: bool,
    y_axis: YAxis,
    rules: Rules,
    runs: Runs,
}

impl Judge {
    /// Takes the next frame, and says whether A meets an obstacle in it. `y_axis` is only for the words.
    pub fn see(&mut self, frame: Frame, y_axis: YAxis) -> bool {
        self.y_axis = y_axis;
        if frame.follows_a_gap || self.frames.back().is_some_and(|last| last.frame.a.name != frame.a.name) {
            self.end();
        }
        self.has_fractions = self.has_fractions || !seen::is_in_whole_numbers(&frame.a.shape);
        let seen = Seen::new(frame, self.count, self.frames.back(), !self.has_fractions);
        let is_in_contact = seen.near.iter().any(|near| near.is_met);
        self.count += 1;
        if self.frames.len() == FRAMES_KEPT {
            self.frames.pop_front();
        }
        self.frames.push_back(seen);
        if let Some(index) = self.frames.len().checked_sub(2) {
            self.judge(index);
        }
        is_in_contact
    }

    /// There are no more frames.
    pub fn end(&mut self) {
        if let Some(index) = self.frames.len().checked_sub(1) {
            self.judge(index);
        }
        self.runs.end_all();
        self.frames.clear();
        self.rules = Rules::default();
    }

    /// Those that have ended since it was last asked, by their first frames.
    pub fn take_finished(&mut self) -> Vec<Fault> {
        self.runs.take_finished()
    }

    /// Those that are known, and may go on in the next frame.
    pub fn ongoing(&self) -> Vec<Fault> {
        self.runs.ongoing()
    }

    fn judge(&mut self, index: usize) {
        use FaultKind::{Inside, Jitter, Missed, Phantom, Snag, Tunnelled};
        let recent = Recent::new(&self.frames, index);
        self.rules.follow(recent);
        // Jitter comes before inside, since a ball that is stuck is only one fault.
        for kind in [Tunnelled, Jitter, Inside, Snag, Missed, Phantom] {
            let verdict = self.rules.verdict(kind, recent, self.runs.is_open(kind));
            self.runs.take(kind, verdict, recent, self.y_axis);
        }
    }
}
