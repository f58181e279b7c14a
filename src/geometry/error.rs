//! The error that other programs see.

use std::fmt;

use crate::language::Phrase;

/// Why text or numbers do not make a shape. It displays as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShapeError(pub(crate) Phrase);

impl fmt::Display for ShapeError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.english)
    }
}

impl std::error::Error for ShapeError {}
