//! A game's own level, as it is saved: rows of characters, rows of numbers, or a Tiled map.
//!
//! A file does not say which of its cells are solid. So it is read into a [`Level`] once, and that makes a scene
//! under any [`Choices`]. A web page calls none of this.
//!
//! | job | start in | helped by |
//! |---|---|---|
//! | what a level holds | `contents` | |
//! | which form a text has, if it is a level at all | `recognise` | |
//! | rows in a text file | `letters`, `table` | `rows` |
//! | rows in source code | `source` | `source_tokens` |
//! | Tiled's maps | `tmx` | |
//! | which layers count, and which cells are solid | `choices` | `request` |
//! | the scene, with A in a free place | `build` | `start` |

mod build;
mod choices;
mod contents;
mod letters;
mod recognise;
mod request;
mod rows;
mod source;
mod source_tokens;
mod start;
mod table;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
mod tmx;

pub use choices::{Change, Choices};
pub use contents::{CellKind, Form, Level};
pub use request::{Request, read_cell_size};
