//! Finds where someone's collision function is wrong. It runs nothing itself: a [`TestedFunction`] answers.
//!
//! | job | files |
//! |---|---|
//! | the steps of a trial; start here | `examine` |
//! | making and classifying the test cases | `cases`, `classes`, `rings` |
//! | running the function | `subject`, `asking` |
//! | simplifying a failure, and naming its cause | `shrink`, `hints` |
//! | the result | `report`, `sentences`, `feedback` |
//! | the trial of a function that moves a shape | `moves` |

mod asking;
mod cases;
mod classes;
mod examine;
mod feedback;
mod hints;
mod moves;
mod report;
mod rings;
mod sentences;
mod shrink;
mod subject;
#[cfg(test)]
mod tests;

pub use examine::examine;
pub use feedback::end_of_a_move;
pub use moves::{MoveQuestion, examine_moves};
pub use report::{Answer, Fault, FaultKind, Report, Strictness, Touching};
pub use sentences::describe_halt;
pub use subject::{Halt, Patience, Question, Run, TestedFunction};
