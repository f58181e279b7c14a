//! The jumping game: a pure, seeded, fixed-tick simulation whose every hit test goes through `overlap`.
//!
//! | job | files |
//! |---|---|
//! | one tick of a level; start here | `world`, `tick_rate` |
//! | the collision checks, and the fix for tunnelling | `checks`, `landing` |
//! | what is in a level | `bob`, `things`, `level`, `random` |
//! | a whole game | `game`, `screens`, `scores`, `sounds` |
//! | playing by itself, and printing a log for `replay` | `autopilot`, `log` |
//! | a frame as a picture | `view` |

mod autopilot;
mod bob;
mod checks;
mod game;
mod landing;
mod level;
mod log;
mod random;
mod scores;
mod screens;
mod sounds;
#[cfg(test)]
mod tests;
mod things;
mod tick_rate;
pub mod view;
mod world;

pub use autopilot::Autopilot;
pub use bob::{Bob, Health};
pub use checks::Check;
pub use game::{Effect, Game, OnMiss, Speed};
pub use landing::Landings;
pub use log::GameLog;
pub use random::Random;
pub use scores::{Placing, Scores};
pub use screens::{Button, Screen};
pub use sounds::Cue;
pub use things::{Kind, Thing, VIEW_HEIGHT, WORLD_WIDTH};
pub use tick_rate::TickRate;
pub use world::{Event, Outcome, Steer, World};
