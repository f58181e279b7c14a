//! Turns the steps that a test recorded into a sentence, formulas and marks. It decides nothing.

mod analysis;
mod boxes;
mod code;
mod describe;
mod explanation;
mod findings;
mod general;
mod hit;
mod journey;
mod marks;
mod names;
mod numbers;
mod others;
mod pair;
mod program;
mod ray;
mod readings;
mod response;
mod round;
mod segment_rect;
mod segments;
mod separating_axis;
mod slabs;
mod sweep;
mod terms;
#[cfg(test)]
mod tests;
mod tutorial;
mod way_out;

pub use analysis::{Analysis, Interest};
pub use code::{CodeFit, LiveLine, Trace};
pub use describe::{describe_contact, describe_fault};
pub use explanation::Step;
pub use findings::Findings;
pub use hit::WrongSide;
pub use journey::Journey;
pub use marks::{AxisShown, Mark, Projection};
pub use names::{called, shown_name, shown_text};
pub use numbers::{about, measure, percent};
pub use program::ProgramAnswer;
pub use readings::{OtherReading, other_readings};
pub use response::describe_journey;
pub use sweep::{frames_verdict, sweep_verdict};
pub use terms::{Concept, Term};
pub use way_out::describe_way_out;
