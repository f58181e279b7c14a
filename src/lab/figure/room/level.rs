//! What the platformer and the walk from above have in common.

use crate::geometry::{Axis, Bodies, Number, Vector};

/// Lengths and speeds are written for cells of this size.
const USUAL_CELL: Number = Number::whole(32);
/// With a larger cell, a fall could leave the range of numbers.
const LARGEST_CELL: Number = Number::whole(10_000_000);
/// A is lost when it is this far beyond every obstacle.
const FURTHEST: Number = Number::whole(300);

/// A length or a speed along this axis, in proportion to the cells of the first tile map, if there is one.
pub fn scaled(length: Number, axis: Axis, bodies: &Bodies) -> Number {
    let cell = bodies.tile_maps().next().map_or(USUAL_CELL, |(_, map)| map.grid().cell_size(axis).abs());
    length.times_ratio(cell.min(LARGEST_CELL).billionths(), USUAL_CELL.billionths()).max(Number::SMALLEST)
}

/// Whether A has left the level far behind, at this offset from its start.
pub fn is_lost(offset: Vector, bodies: &Bodies) -> bool {
    let start = bodies.a().bounds();
    let level = bodies.obstacles().fold(start, |level, obstacle| level.union(obstacle.bounds()));
    !level.grown(scaled(FURTHEST, Axis::Y, bodies)).meets(start.moved(offset))
}
