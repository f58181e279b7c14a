//! The frame that is being judged, with a few before it and the one after it.

use std::collections::VecDeque;

use super::seen::Seen;

#[derive(Clone, Copy)]
pub struct Recent<'a> {
    frames: &'a VecDeque<Seen>,
    index: usize,
}

impl<'a> Recent<'a> {
    pub fn new(frames: &'a VecDeque<Seen>, index: usize) -> Self {
        Self { frames, index }
    }

    pub fn now(self) -> &'a Seen {
        &self.frames[self.index]
    }

    /// `None` before a gap, and at the end of the log.
    pub fn next(self) -> Option<&'a Seen> {
        self.frames.get(self.index + 1)
    }

    pub fn before(self) -> Option<&'a Seen> {
        self.back().nth(1)
    }

    /// This frame, and then the earlier ones.
    pub fn back(self) -> impl Iterator<Item = &'a Seen> + Clone {
        self.frames.range(..=self.index).rev()
    }
}
