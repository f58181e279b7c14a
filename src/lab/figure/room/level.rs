//! How a level sets the speeds, the bounds and the rules of a game.

use crate::geometry::{Axis, Bodies, Number, Tile, TileMap, Vector, YAxis};
use crate::scene::Scene;

/// Lengths and speeds are written for cells of this size.
const USUAL_CELL: Number = Number::whole(32);
/// With a larger cell, a fall could leave the range of numbers.
const LARGEST_CELL: Number = Number::whole(10_000_000);
/// A is lost when it is this far beyond every obstacle.
const FURTHEST: Number = Number::whole(300);
/// In a tile map whose scene gives none, so that A comes to rest.
const RESTITUTION: Number = Number::thousandths(500);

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

/// A tile map's scene was not written for play, so it needs some rules of its own.
pub fn with_rules_for_play(scene: Scene, upright: Option<YAxis>) -> Scene {
    if !scene.bodies.has_a_tile_map() {
        return scene;
    }
    let restitution = scene.restitution.or(Some(RESTITUTION));
    Scene { restitution, frames: Some(1), ..scene }.with_y_axis(upright)
}

/// A one-way cell faces the earlier rows, so those must be on top.
pub fn upright(map: &TileMap) -> Option<YAxis> {
    let has_platforms = (0..map.grid().rows).any(|row| map.row(row).contains(&Tile::OneWay));
    has_platforms.then_some(if map.grid().cell_size(Axis::Y) > Number::ZERO {
        YAxis::Down
    } else {
        YAxis::Up
    })
}
