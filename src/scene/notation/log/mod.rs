//! One line of a game's log.
//!
//! | job | file |
//! |---|---|
//! | a line to its bodies; start here | `line` |
//! | `level`, `frame N`, `velocity` and `hit` | `markers` |
//! | other things that a game prints in the same line | `labels` |
//! | whether text is meant as a shape, or is prose | `signs` |
//! | a quick way to read a line that differs from an earlier one only in its numbers | `pattern` |

mod labels;
mod line;
mod markers;
mod pattern;
mod signs;

pub use line::{Line, LineReader};
pub use pattern::Named;
