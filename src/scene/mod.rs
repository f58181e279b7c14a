//! The document: A and its obstacles, and how to show them.
//!
//! | job | files |
//! |---|---|
//! | what a scene holds; start here | `document`, `query`, `options`, `layers`, `method`, `code_language`, `note`, `scenery`, `framing` |
//! | a move, sampled as a game does | `sweep` |
//! | the clock of playback, the game and a log | `timeline` |
//! | the answers of a user's program | `program`, `program_map` |
//! | reading TOML | `read`, `read_tables`, `entries`, `keyword` |
//! | writing TOML, or updating a file | `write`, `rewrite` |
//! | shapes as text, and the clipboard | `notation`, `paste` |
//! | a game's own level: rows of text, or a Tiled map | `level` |
//! | messages for `geometry` and `motion` | `words` |

mod code_language;
mod document;
mod entries;
mod framing;
mod keyword;
mod layers;
pub mod level;
mod method;
pub mod notation;
mod note;
mod options;
mod paste;
mod program;
mod program_map;
mod query;
mod read;
mod read_tables;
mod rewrite;
mod scenery;
mod sweep;
#[cfg(test)]
mod tests;
mod timeline;
mod words;
mod write;

pub use code_language::CodeLanguage;
pub use document::Scene;
pub use framing::{Framing, fitted, framing_of, view_of};
pub use keyword::Keyword;
pub use layers::{Layer, Layers};
pub use method::{Method, no_tutorial_test};
pub use note::Note;
pub use options::{Animation, Answer, Depth, Look, Theme};
pub use paste::Pasted;
pub use program::{AnswerAge, ProgramAnswer, ProgramSaid};
pub use program_map::{MapCell, MapRun, ProgramMap};
pub use query::{Query, StatedQuery, check_for_a_response};
pub use scenery::{Scenery, SceneryColour};
pub use sweep::{Sample, Sampling, Sweep, first_contacts};
pub use timeline::{LONGEST_FRAME, Timeline};
pub use words::of_obstacle;
