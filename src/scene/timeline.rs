//! The clock of playback, the game and a log. It plays or is paused, turns elapsed time into fixed ticks, and remembers frames.

use std::collections::VecDeque;

/// In seconds. A longer frame counts as this long, so that nothing jumps ahead after a stall.
pub const LONGEST_FRAME: f64 = 0.1;

pub struct Timeline<Frame> {
    pub is_playing: bool,
    /// The time that has passed since the last tick.
    pub waited: f64,
    frames: VecDeque<Frame>,
    position: usize,
    capacity: usize,
}

impl<Frame> Timeline<Frame> {
    /// It starts to play at once, and remembers at most `capacity` frames.
    pub fn new(capacity: usize) -> Self {
        Self { is_playing: true, waited: 0.0, frames: VecDeque::new(), position: 0, capacity }
    }

    pub fn advance(&mut self, elapsed: f64) {
        if self.is_playing {
            self.waited += elapsed;
        }
    }

    /// Whether a tick of this length is due. If it is, its time is used up.
    pub fn take_tick(&mut self, length: f64) -> bool {
        let is_due = self.is_playing && self.waited >= length;
        if is_due {
            self.waited -= length;
        }
        is_due
    }

    /// The new frame replaces any frames that were stepped back over.
    pub fn record(&mut self, frame: Frame) {
        self.frames.truncate(self.position);
        self.frames.push_back(frame);
        if self.frames.len() > self.capacity {
            self.frames.pop_front();
        }
        self.position = self.frames.len();
    }

    /// Forgets frames from the start, for as long as they are too old.
    pub fn forget_while(&mut self, is_too_old: impl Fn(&Frame) -> bool) {
        while self.position > 0 && is_too_old(&self.frames[0]) {
            self.frames.pop_front();
            self.position -= 1;
        }
    }

    /// How many frames lie before the present.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The frame just before the present.
    pub fn latest(&self) -> Option<&Frame> {
        self.frames.get(self.position.checked_sub(1)?)
    }

    /// Pauses, and moves the present back or forth among the frames.
    fn seek(&mut self, position: usize) {
        (self.is_playing, self.position) = (false, position.min(self.frames.len()));
    }

    /// Returns the frame that was stepped over.
    pub fn step_back(&mut self) -> Option<&Frame> {
        self.seek(self.position.checked_sub(1)?);
        self.frames.get(self.position)
    }
}

#[cfg(test)]
mod tests {
    use super::Timeline;

    #[test]
    fn a_full_timeline_forgets_its_start_and_a_new_frame_replaces_the_future() {
        let mut timeline = Timeline::new(3);
        (1..=5).for_each(|frame| timeline.record(frame));
        assert_eq!([(); 4].map(|()| timeline.step_back().copied()), [Some(5), Some(4), Some(3), None]);
        timeline.seek(1);
        timeline.record(6);
        timeline.seek(usize::MAX);
        assert_eq!((timeline.position(), timeline.latest()), (2, Some(&6)));
    }
}
