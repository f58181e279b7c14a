//! Collision tests as source code, in the languages that people write games in.
//!
//! | job | files |
//! |---|---|
//! | which listings there are | `topic`, `kind` |
//! | what a language's folder in assets/code holds | `folder` |
//! | a listing's text and its colours | `listing`, `colouring` |
//! | a whole program round a listing | `exercise`, `program`, `argument` |

mod argument;
mod colouring;
mod exercise;
mod folder;
mod kind;
mod listing;
mod program;
#[cfg(test)]
mod tests;
mod topic;

pub use colouring::{TokenKind, tokens};
pub use exercise::Exercise;
pub use folder::line_to_print;
pub use kind::CodeKind;
pub use listing::{Line, Listing, listing};
pub use program::{FunctionBody, listed, runnable};
pub use topic::Topic;
