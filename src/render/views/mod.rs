//! Scenes as pictures.
//!
//! | job | files |
//! |---|---|
//! | a figure and its layers; start here | `figure`, `layers`, `sheet`, `style`, `output` |
//! | a whole move, a pass or a hidden answer | `presentation`, `shown`, `pass`, `contact_place`, `question`, `film` |
//! | the shapes and the plane | `shapes`, `grid`, `regions`, `map` |
//! | tile maps | `tile_surface`, `cells` |
//! | the marks of a test | `construction`, `projection`, `contact`, `gap`, `small_marks` |
//! | rays, moves and responses | `ray`, `slabs`, `sweep`, `journey`, `reflection` |
//! | text on the drawing | `labels`, `shape_labels`, `numbers`, `readout`, `readout_details`, `notes`, `placed_note` |
//! | text below it, and for screen readers | `band`, `code`, `steady`, `alt_text` |
//! | what only the window shows | `canvas`, `grips`, `handles` |

mod alt_text;
mod band;
mod canvas;
mod cells;
mod code;
mod construction;
mod contact;
mod contact_place;
mod figure;
mod film;
mod gap;
mod grid;
mod grips;
mod handles;
mod journey;
mod labels;
mod layers;
mod map;
mod notes;
mod numbers;
mod output;
mod pass;
mod placed_note;
mod presentation;
mod projection;
mod question;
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
mod small_marks;
mod steady;
mod style;
mod sweep;
#[cfg(test)]
mod tests;
mod tile_surface;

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
