//! Shapes with exact decimal coordinates.
//!
//! | job | files |
//! |---|---|
//! | exact numbers | `number`, `wide`, `float` |
//! | points, vectors, segments and bounding boxes | `point`, `segment`, `bounds`, `rotation` |
//! | the six kinds of shape | `shape`, `rect`, `kind`, `error` |
//! | tile maps | `tile_map`, `grid` |
//! | convexity and the convex hull | `convex`, `hull` |
//! | the shapes of a test or a scene | `pair`, `which`, `bodies` |
//! | the broad phase | `obstacles` |
//!
//! ```
//! use overlap_lab::geometry::Shape;
//!
//! let pasted: Shape = "new Circle(400f, 240f, 100f);".parse()?;
//! assert_eq!(pasted, Shape::circle(400.0, 240.0, 100.0)?);
//! assert_eq!(pasted.to_string(), "circle 400 240 100");
//! # Ok::<(), overlap_lab::geometry::ShapeError>(())
//! ```

mod bodies;
mod bounds;
mod convex;
mod error;
mod float;
mod grid;
mod hull;
mod kind;
mod number;
mod obstacles;
mod pair;
mod point;
mod rect;
mod rotation;
mod segment;
mod shape;
#[cfg(test)]
mod tests;
mod tile_map;
mod which;
mod wide;

pub(crate) use error::BadNumbers;
pub use error::ShapeError;
pub use shape::Shape;

pub(crate) use bodies::{Bodies, Body, OverLimit, ShapeId};
pub(crate) use bounds::{Bounds, Interval};
pub(crate) use convex::{Convexity, Winding};
pub(crate) use float::read_float;
pub(crate) use grid::{Block, Cell, Grid};
pub(crate) use hull::convex_hull;
pub(crate) use kind::Kind;
pub(crate) use number::{Decimal, Number, Product};
pub(crate) use obstacles::{Obstacle, ObstacleId, Obstacles};
pub(crate) use pair::Pair;
pub(crate) use point::{Axis, Point, Vec2, Vector, YAxis};
pub(crate) use rect::Rect;
pub(crate) use rotation::Rotation;
pub(crate) use segment::Segment;
pub(crate) use shape::{Capsule, Circle, Polygon};
pub(crate) use tile_map::{BadMap, Tile, TileMap};
pub(crate) use which::Which;
pub(crate) use wide::{big, compare_roots, quick_f64, signed_f64, times};
