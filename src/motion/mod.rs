//! How far apart shapes are, when a moving one hits, and what it does then.
//!
//! `overlap` asks whether two shapes share a point. The questions here build on that:
//!
//! | question | start in | helped by |
//! |---|---|---|
//! | the distance, or the penetration depth | `contact` | `nearest`, `depth`, `approximate_point` |
//! | the shape cast: a time of impact, for a ray too | `cast` | `touch`, `grazes`, `fraction` |
//! | what stops a move or a ray | `first_hit` | `barriers`, `one_way` |
//! | the obstacle, place and normal of a hit | `surface` | `free_wedge`, `hit` |
//! | whether A is inside, or only touches | `placement` | `neighbourhood`, `hand` |
//! | the minimum translation vector | `minimum_translation` | `minkowski`, `piece`, `outline_search` |
//! | the responses: push, axes, slide, bounce and flip | `response` | `bounce`, `rounding`, `travel` |
//! | whether they meet at one instant of a move | `instant` | |
//! | the move that makes two shapes touch | `snap` | |
//! | the slab test, as the lesson on rays tells it | `slab` | |
//!
//! Several obstacles count as their union. Whether something is hit, and which obstacle comes first, is
//! exact. Lengths, places and normals are approximate, in `f64`, and decide nothing.

mod approximate_point;
mod barriers;
mod bounce;
mod cast;
mod contact;
mod depth;
mod first_hit;
mod fraction;
mod free_wedge;
mod grazes;
mod hand;
mod hit;
mod instant;
mod minimum_translation;
mod minkowski;
mod nearest;
mod neighbourhood;
mod one_way;
mod outline_search;
mod piece;
mod placement;
mod response;
mod rounding;
pub mod slab;
mod snap;
mod surface;
#[cfg(test)]
mod tests;
mod touch;
mod travel;

pub use bounce::{FlipFault, MOST_BOUNCES};
#[cfg(feature = "internals")]
pub use cast::{Touching, cast};
pub use cast::{cells_met_along, time_of_impact};
pub use contact::{Contact, contact, shared_stretch};
pub use first_hit::{cast_ray, first_hit, first_hit_of};
pub use fraction::Fraction;
pub use hit::{Hit, HitSide};
pub use instant::{Instant, meets_at};
pub use minimum_translation::{Effort, MinimumTranslation, minimum_translation};
pub use minkowski::MinkowskiSum;
pub use nearest::{nearest, nearest_cell, nearest_shape};
pub use one_way::Face;
pub use response::{Response, ResponseRule, travel};
pub use snap::{Snap, SnapKind, snap_to_touch};
pub use travel::{Ending, Leg, LegKind, Travel};
