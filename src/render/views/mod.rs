//! Scenes as pictures.
//!
//! | job | files |
//! |---|---|
//! | a figure and its layers; start here | `figure`, `layers`, `sheet`, `style`, `output` |
//! | a whole move, a pass or a hidden answer | `presentation`, `shown`, `pass`, `contact_place`, `question`, `film` |
//! | the shapes and the plane | `shapes`, `grid`, `regions`, `map` |
//! | tile maps | `tile_surface`, `cells` |
//! | the marks of a test | `construction`, `projection`, `measures`, `gap` |
//! | rays, moves and responses | `ray`, `slabs`, `sweep`, `journey`, `reflection` |
//! | text on the drawing | `labels`, `shape_labels`, `numbers`, `readout`, `readout_details`, `notes`, `placed_note` |
//! | text below it, and for screen readers | `band`, `code`, `steady`, `alt_text` |
//! | what only the window shows | `canvas`, `grips`, `handles` |

mod alt_text;
mod band;
mod canvas;
mod cells;
mod code;
#[cfg(test)]
mod colour_tests;
mod construction;
mod contact_place;
mod figure;
mod film;
mod gap;
#[cfg(test)]
mod given_up_tests;
mod grid;
mod grips;
mod handles;
mod journey;
mod labels;
mod layers;
mod map;
mod measures;
mod notes;
mod numbers;
mod output;
mod pass;
#[cfg(test)]
mod pass_tests;
mod placed_note;
#[cfg(test)]
mod plain_tests;
mod presentation;
mod projection;
mod question;
#[cfg(test)]
mod question_tests;
mod ray;
mod readout;
mod readout_details;
mod reflection;
mod regions;
mod shape_labels;
mod shapes;
mod sheet;
mod shown;
mod slabs;
mod steady;
mod style;
mod sweep;
#[cfg(test)]
mod tests;
mod tile_surface;
#[cfg(test)]
mod tile_tests;

pub use canvas::{draw_grips, overflow};
pub use code::CodeBlock;
#[cfg(any(target_arch = "wasm32", test))]
pub use code::coloured_line;
pub use figure::{Figure, Moment};
pub use grips::{Grip, GripStyle};
pub use handles::{Direction, Handle, can_turn, outer_handles};
pub use output::{Format, Scale};
pub use placed_note::PlacedNote;
pub use shown::Shown;
pub use style::{Background, Style};
