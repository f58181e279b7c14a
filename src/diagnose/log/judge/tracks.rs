//! Follows the other bodies from one frame to the next.

use crate::diagnose::log::frame::Named;
use crate::geometry::{Number, Shape, Vector};

/// A step longer than this is never a move, and sums of such steps would leave the range of a number.
const LONGEST_STEP: Number = Number::whole(100_000_000);

#[derive(Clone, Copy, Debug, Default)]
pub struct Track {
    /// Its index in the frame before, if it was there.
    pub earlier: Option<usize>,
    pub step: Option<Vector>,
    pub step_before: Option<Vector>,
}

/// A shape may turn or change its size, so its centre is followed.
pub fn step_between(from: &Shape, to: &Shape) -> Option<Vector> {
    let step = from.bounds().centre().to(to.bounds().centre());
    (step.x.abs().max(step.y.abs()) <= LONGEST_STEP).then_some(step)
}

pub fn follow(bodies: &[Named], earlier: &[Named], earlier_tracks: &[Track]) -> Vec<Track> {
    let is_the_same_list = bodies.len() == earlier.len()
        && bodies.iter().zip(earlier).all(|(body, other)| body.name == other.name);
    let track = |(index, body): (usize, &Named)| {
        let index = if is_the_same_list { index } else { find(body, earlier)? };
        let step = step_between(&earlier[index].shape, &body.shape);
        Some(Track { earlier: Some(index), step, step_before: earlier_tracks[index].step })
    };
    bodies.iter().enumerate().map(|body| track(body).unwrap_or_default()).collect()
}

/// When a brick goes, the later bricks move up the line. So a place in the line says nothing then.
fn find(body: &Named, earlier: &[Named]) -> Option<usize> {
    earlier.iter().position(|other| other == body).or_else(|| {
        let mut namesakes = (0..earlier.len()).filter(|&index| earlier[index].name == body.name);
        namesakes.next().filter(|_| namesakes.next().is_none())
    })
}
