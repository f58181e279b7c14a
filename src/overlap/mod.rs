//! Whether two shapes meet, exactly.
//!
//! There is no tolerance and no rounding on the way to a verdict: it is right for the
//! decimals as written. Each test computes its formula and returns a record of the values.
//!
//! | job | files |
//! |---|---|
//! | picks the test; start here | `dispatch` |
//! | rects and circles | `rect_rect`, `circle_circle`, `rect_circle`, `capsule_circle` |
//! | segments | `segment_segment`, `segment_rect`, `segment_circle` |
//! | the separating-axis test, for convex shapes | `separating_axis`, `shadows` |
//! | the general rule, for any pair | `general`, `edges`, `point_polygon` |

mod capsule_circle;
pub(crate) mod circle_circle;
mod dispatch;
mod edges;
pub(crate) mod general;
pub(crate) mod point_polygon;
pub(crate) mod rect_circle;
pub(crate) mod rect_rect;
pub(crate) mod segment_circle;
pub(crate) mod segment_rect;
pub(crate) mod segment_segment;
pub(crate) mod separating_axis;
pub(crate) mod shadows;
#[cfg(test)]
mod tests;

pub use dispatch::overlaps;

pub(crate) use dispatch::{Record, Tested, cells_met, test};
pub(crate) use edges::{chains, edges, find_edge_pair};
