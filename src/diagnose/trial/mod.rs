//! Finds where someone's collision function is wrong. It runs nothing itself: a [`TestedFunction`] answers.
//!
//! | job | files |
//! |---|---|
//! | the steps of a trial; start here | `examine`, `record` |
//! | making and classifying the test cases | `cases`, `game_cases`, `classes`, `rings` |
//! | excusing a function on whole numbers | `ints` |
//! | running the function | `subject`, `asking` |
//! | simplifying a failure, and naming its cause | `examples`, `shrink`, `hints`, `mix_ups`, `causes` |
//! | the result | `report`, `sentences`, `feedback` |
//! | the trial of a function that moves a shape | `moves` |

mod asking;
mod cases;
mod causes;
mod classes;
mod examine;
mod examples;
mod feedback;
mod game_cases;
mod hints;
mod ints;
mod mix_ups;
mod moves;
mod record;
mod report;
mod rings;
mod sentences;
mod shrink;
mod tested_function;
#[cfg(test)]
mod tests;

pub use examine::examine;
pub use feedback::end_of_a_move;
pub use moves::{MoveQuestion, examine_moves};
pub use report::{Answer, Fault, FaultKind, Report, Strictness, Touching};
pub use sentences::describe_halt;
pub use tested_function::{Halt, Patience, Question, Run, TestedFunction};
