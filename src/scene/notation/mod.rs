//! Reads shapes and pairs, in the plain form and as people paste them from code, logs and chat.
//!
//! | job | start in | helped by |
//! |---|---|---|
//! | a number, a shape or a pair | `reader` | `pairs`, `public` |
//! | the plain form, which is all that a web page reads | `plain` | `tiles` |
//! | every other form | `paste` | |
//! | a line of a game's log | `log` | |
//! | what libraries differ on, and how a shape was read | `conventions` | `library`, `form` |
//! | text to tokens and numbers | `tokens` | `digits`, `words`, `messages` |

mod conventions;
mod digits;
mod form;
mod library;
mod log;
mod messages;
mod pairs;
mod paste;
mod plain;
mod public;
mod reader;
#[cfg(test)]
mod tests;
mod tiles;
mod tokens;
mod words;

pub use conventions::{CircleNumber, Convention, Conventions, Doubt, Reading, RectNumbers};
pub use library::{Engine, Library, Touch};
pub use log::{Line, LineReader, Named};
pub use pairs::Shapes;
pub use reader::Reader;
pub(super) use tokens::has_comma_between_digits;
