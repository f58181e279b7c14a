//! A game's log: one line for each frame, and the frames in which something went wrong.
//!
//! | job | files |
//! |---|---|
//! | from lines to frames and faults, as they come; start here | `reading` |
//! | what one line holds | `frame` |
//! | the faults, and the rules that find them | `fault`, `judge` |
//! | the frames that are kept | `store` |
//! | a frame as a figure | `scenes`, `view` |

mod fault;
mod frame;
mod judge;
mod reading;
mod scenes;
mod store;
mod view;

pub use fault::Fault;
pub use frame::{Named, Options};
pub use reading::{News, Reading, is_a_log};
pub use scenes::caption;
pub use store::Log;
pub use view::View;
