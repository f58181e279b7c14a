//! The trial of a function that moves a rect among rects.
//!
//! | job | file |
//! |---|---|
//! | the steps of the trial; start here | `examine` |
//! | one question, and what is wrong with an answer to it | `question`, `judge` |
//! | the test cases, and simpler ones near a failure | `cases`, `shrink` |
//! | a fault and its likely cause, in words | `sentences`, `hints` |

mod cases;
mod examine;
mod hints;
mod judge;
mod question;
mod sentences;
mod shrink;
#[cfg(test)]
mod tests;

pub use examine::examine_moves;
pub use question::MoveQuestion;
