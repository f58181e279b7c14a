//! Reads shapes and pairs, in the plain form and as people paste them from code, logs and chat.

mod conventions;
mod digits;
mod fields;
mod head;
mod messages;
mod pairs;
mod parts;
mod placement;
mod public;
mod reader;
#[cfg(test)]
mod tests;
mod tokens;
mod words;

pub use conventions::{CircleNumber, Conventions, Fractions, Reading, RectNumbers};
pub use reader::Reader;
