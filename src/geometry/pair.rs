//! Two shapes that stand still, which is all that an overlap test is asked about.

use std::fmt;

use super::{Bodies, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub a: Shape,
    pub b: Shape,
}

impl Pair {
    pub fn new(a: Shape, b: Shape) -> Self {
        Self { a, b }
    }

    /// `None` if there is a move, a further obstacle or a tile map. Names are left out.
    pub fn of(bodies: &Bodies) -> Option<Self> {
        let is_a_pair = bodies.has_one_obstacle() && bodies.motion().is_none() && !bodies.has_a_tile_map();
        is_a_pair.then(|| Self::new(bodies.a().clone(), bodies.first_obstacle().clone()))
    }
}

impl From<Pair> for Bodies {
    fn from(Pair { a, b }: Pair) -> Self {
        Self::new(a, b)
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} | {}", self.a, self.b)
    }
}
