//! Whether two shapes meet, exactly.
//!
//! There is no tolerance and no rounding on the way to a verdict: it is right for the
//! decimals as written.

// Each test computes its formula and returns a record of the values. `dispatch` picks the test.

mod arrival;
mod capsule_circle;
pub(crate) mod circle_circle;
mod contact;
mod depth;
mod dispatch;
mod edges;
pub(crate) mod general;
mod grown;
mod hit;
mod hull;
mod nearest;
mod opening;
pub(crate) mod point_polygon;
mod ray;
pub(crate) mod rect_circle;
pub(crate) mod rect_rect;
pub(crate) mod segment_circle;
pub(crate) mod segment_rect;
pub(crate) mod segment_segment;
pub(crate) mod separating_axis;
pub(crate) mod shadows;
mod share;
pub(crate) mod slab;
mod snap;
mod spot;
mod sweep;
#[cfg(test)]
mod tests;

pub use dispatch::overlaps;

pub(crate) use contact::{Contact, contact, shared_stretch};
pub(crate) use dispatch::{Record, Tested, test};
pub(crate) use edges::{edges, find_edge_pair};
pub(crate) use grown::Grown;
pub(crate) use hit::{Hit, HitSide};
pub(crate) use hull::convex_hull;
pub(crate) use nearest::nearest;
pub(crate) use ray::cast;
pub(crate) use share::Share;
pub(crate) use snap::{SnapKind, snap_to_touch};
pub(crate) use spot::Spot;
pub(crate) use sweep::{Approach, entry_time, first_contact, for_each_approach};
