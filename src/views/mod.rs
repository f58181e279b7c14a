//! Scenes and game frames as pictures.

mod band;
mod code;
mod construction;
mod figure;
pub mod game;
mod grid;
mod grips;
mod journey;
mod labels;
mod layers;
mod map;
mod measures;
mod notes;
mod output;
mod projection;
mod ray;
mod readout;
mod regions;
mod shape_labels;
mod shapes;
mod sheet;
mod slabs;
mod style;
mod sweep;
#[cfg(test)]
mod tests;

pub use code::CodeBlock;
pub use figure::{Figure, Moment};
pub use grips::{Grip, GripStyle, draw_grips, overflow};
pub use output::{Format, Scale};
pub use style::{Background, Style};
