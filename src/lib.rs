//! Exact 2D collision tests, and the lab that teaches them.
//!
//! [`geometry`] makes shapes, [`overlap`] says whether two of them meet, and [`run`] is the
//! whole `overlap-lab` program.

pub mod geometry;
mod language;
pub mod overlap;
#[cfg(test)]
mod testing;
