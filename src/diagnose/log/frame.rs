//! What a game says of one frame, and of its level.

use std::sync::Arc;

use crate::geometry::{Obstacles, Shape, Vector, YAxis};
use crate::scene::notation::Conventions;
pub use crate::scene::notation::Named;

/// What the user has said about a log.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub conventions: Conventions,
    pub y_axis: Option<YAxis>,
    /// The name of A. With none, A is the first body of each frame.
    pub body: Option<String>,
    /// The names of the bodies that A may pass through.
    pub ignored: Vec<String>,
    /// From a level's file. They stay beside those of any `level` line.
    pub level: Vec<Named>,
}

/// The fixed obstacles.
#[derive(Debug, Default, PartialEq)]
pub struct Level {
    pub bodies: Vec<Named>,
    /// The line that gave them, if one did.
    pub text: String,
}

impl Obstacles for Level {
    fn obstacle(&self, number: usize) -> Option<&Shape> {
        self.bodies.get(number).map(|body| &body.shape)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// As the game counts.
    pub number: u64,
    pub a: Named,
    /// The line's other bodies, in its order. One is known from frame to frame by its name, or else by its place.
    pub others: Vec<Named>,
    /// They are drawn, and never judged.
    pub ignored: Vec<Named>,
    pub level: Arc<Level>,
    /// The way that A wants to go, in any unit.
    pub velocity: Option<Vector>,
    /// The game's own verdict.
    pub hit: Option<bool>,
    /// No step is judged from the frame before: a line between them could not be read, the level changed, or the
    /// game's count does not go on by one.
    pub follows_a_gap: bool,
}
