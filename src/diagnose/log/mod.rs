//! A game's log: one line for each frame, and the frames in which something went wrong.
//!
//! | job | files |
//! |---|---|
//! | from lines to frames and faults, as they come; start here | `reading` |
//! | what one line holds | `frame`, `entry`, `other_lines` |
//! | whether a text is a log | `recognise` |
//! | the faults, and the rules that find them | `fault`, `judge` |
//! | the frames that are kept | `store` |
//! | a frame as a figure | `scenes`, `view`, `label` |

mod entry;
mod fault;
mod frame;
mod judge;
mod label;
mod other_lines;
mod reading;
#[cfg(test)]
mod reading_tests;
mod recognise;
mod scenes;
mod store;
mod view;

pub use fault::{Fault, tally};
pub use frame::{Named, Options};
pub use reading::{News, Reading};
pub use recognise::is_a_log;
pub use scenes::caption;
pub use store::Log;
pub use view::View;
