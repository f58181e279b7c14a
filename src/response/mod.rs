//! What to do after a hit: where a move is stopped, the way out, and three ways to go on.
//!
//! `overlap` asks whether shapes share a point. Here the question is whether one goes *into* the
//! others, which sliding along them does not. The obstacles count as their union.

mod body;
mod cast;
mod entry;
mod inside;
mod minkowski;
mod pieces;
#[cfg(test)]
mod tests;
mod travel;
mod way_out;
mod wedge;

pub use cast::first_hit;
pub use travel::{Ending, Leg, LegKind, Response, Travel, travel};
pub use way_out::{Effort, WayOut, way_out};
