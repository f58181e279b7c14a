//! Turns the steps that a test recorded into a sentence, formulas and marks. It decides nothing.
//!
//! | job | files |
//! |---|---|
//! | all the results for a scene; start here | `analysis`, `findings` |
//! | what an explanation is made of | `explanation`, `marks`, `terms`, `names`, `numbers`, `comparisons`, `describe` |
//! | picks the explanation and the obstacle | `pair`, `others` |
//! | the overlap tests | `boxes`, `round`, `radii`, `segments`, `segment_rect`, `separating_axis`, `general` |
//! | tile maps | `cells`, `broad_phase` |
//! | rays, and the time of impact | `ray`, `slabs`, `sweep`, `hit`, `hit_words` |
//! | after the hit | `minimum_translation`, `response`, `bounce`, `legs`, `journey`, `path_contacts` |
//! | other answers to the same question | `tutorial`, `program`, `readings` |
//! | a listing with the scene's numbers | `code` |

mod analysis;
mod bounce;
mod boxes;
mod broad_phase;
mod cells;
mod code;
mod comparisons;
mod describe;
mod explanation;
mod findings;
mod general;
mod hit;
mod hit_words;
mod journey;
mod legs;
mod marks;
mod minimum_translation;
mod names;
mod numbers;
mod others;
mod pair;
mod path_contacts;
mod program;
mod radii;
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

pub use analysis::{Analysis, Selection};
pub use cells::{CellsTested, Search};
pub use code::{CodeFit, LiveLine, Trace, quantity_of_variable};
pub use describe::{describe_contact, describe_fault, describe_gap};
pub use explanation::{Explanation, Step};
pub use findings::Findings;
pub use hit::WrongSide;
pub use hit_words::side_on_screen;
pub use journey::{Journey, Reflection};
pub use marks::{AxisShown, Mark, Projection};

pub use names::{Names, called, shown_name, shown_text, shown_vertex_name};
pub use numbers::{about, coordinates, measure, percent};
pub use path_contacts::PathContact;
pub use program::ProgramVerdict;
pub use readings::{Dilemma, OtherReading, dilemma, other_readings, strict_test};
pub use response::describe_journey;
pub use sweep::{frames_verdict, sweep_verdict};
pub use terms::{Concept, Term};
