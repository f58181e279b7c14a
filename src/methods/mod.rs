//! Popular inexact collision tests, and where they disagree with `overlap`.

mod map;
mod method;
#[cfg(test)]
mod tests;
pub mod tutorial;

pub use map::{Map, Region};
pub use method::{Fault, Method, bounding_rect};
