//! Finds the faults among frames that come one at a time. Its memory does not grow with their number.

use super::fault::Fault;
use super::frame::Frame;
use crate::geometry::YAxis;

#[derive(Default)]
pub struct Judge {}

impl Judge {
    /// Takes the next frame, and says whether A meets an obstacle in it. `y_axis` is only for the words.
    pub fn see(&mut self, _frame: Frame, _y_axis: YAxis) -> bool {
        false
    }

    /// There are no more frames.
    pub fn end(&mut self) {}

    /// Those that have ended since it was last asked, by their first frames.
    pub fn take_finished(&mut self) -> Vec<Fault> {
        Vec::new()
    }

    /// Those that are known, and may go on in the next frame.
    pub fn ongoing(&self) -> Vec<Fault> {
        Vec::new()
    }
}
