//! Collision tests as source code, in the languages that people write games in.

mod kind;
mod language;

pub use kind::CodeKind;
pub use language::CodeLanguage;
