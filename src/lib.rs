//! Exact 2D collision tests, and the lab that teaches them.
//!
//! [`geometry`] makes shapes, [`overlap`] says whether two of them meet, and [`run`] is the
//! whole `overlap-lab` program.

mod cli;
mod code;
mod desktop;
mod editor;
mod explain;
mod export;
mod files;
pub mod geometry;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod jumper;
mod lab;
mod language;
mod methods;
mod notation;
pub mod overlap;
mod picture;
mod programs;
mod response;
mod scene;
mod store;
#[cfg(test)]
mod testing;
mod trial;
mod ui;
mod views;

pub use cli::run;
