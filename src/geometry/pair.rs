//! The question that the lab answers: shapes, and perhaps a move.

use std::fmt;

use super::{Shape, Vector, Which};

/// Two shapes, and perhaps a move of the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub a: Shape,
    pub b: Shape,
    pub motion: Option<Vector>,
}

impl Pair {
    pub fn shape(&self, which: Which) -> &Shape {
        match which {
            Which::A => &self.a,
            Which::B => &self.b,
        }
    }

    pub fn shape_mut(&mut self, which: Which) -> &mut Shape {
        match which {
            Which::A => &mut self.a,
            Which::B => &mut self.b,
        }
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} | {}", self.a, self.b)?;
        self.motion.map_or(Ok(()), |by| write!(out, " | move {} {}", by.x, by.y))
    }
}
