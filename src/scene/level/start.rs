//! Where A is put in a level.

use crate::geometry::{Bodies, Bounds, Cell, Number, Obstacles, Point, Rect, Shape, TileMap, Vector};
use crate::overlap::overlaps;

/// The limit for each kind of place that is tried. An object may cover all of a large map, and opening must stay quick.
const MOST_TRIES: usize = 300;

/// A rect that fits in a cell, and meets no obstacle. y points down.
///
/// It is at `start` if that is free, and otherwise just above a floor, near the middle of the level.
pub fn free_place(bodies: &Bodies, cell: Vector, start: Option<Point>) -> Shape {
    let size = Vector::new(cell.x.times_ratio(5, 8), cell.y.times_ratio(3, 4));
    // Touching counts as meeting, so A stays a little above the floor.
    let gap = cell.y.times_ratio(1, 16).max(Number::SMALLEST);
    let standing_on = |floor: Point| {
        let corner = floor.moved(Vector::new(-size.x.times_ratio(1, 2), -size.y - gap));
        Shape::Rect(Rect { corner: corner.within_limit(), size })
    };
    let is_free = |a: &Shape| bodies.near(a.bounds()).iter().all(|obstacle| !overlaps(a, &obstacle.shape));
    let top_of = |bounds: Bounds| Point::new(bounds.centre().x, bounds.y.low);
    let all = bodies.obstacles().map(Shape::bounds).fold(bodies.first_obstacle().bounds(), Bounds::union);

    let at_the_start = start.map(|start| start.moved(Vector::new(Number::ZERO, cell.y.times_ratio(1, 2))));
    let in_maps = |needs_a_floor| bodies.tile_maps().flat_map(move |(_, map)| feet_in(map, needs_a_floor));
    let on_objects = bodies.obstacles().map(|shape| top_of(shape.bounds())).filter(|top| top.y > all.y.low);
    let mut places = at_the_start
        .into_iter()
        .chain(in_maps(true))
        .chain(on_objects)
        .chain(in_maps(false))
        .chain([all.centre()])
        .map(standing_on);
    places.find(is_free).unwrap_or_else(|| standing_on(top_of(all)))
}

/// The middle of the lower edge of some empty cells, those near the middle of the map first.
fn feet_in(map: &TileMap, needs_a_floor: bool) -> impl Iterator<Item = Point> {
    let grid = map.grid();
    let has_a_floor =
        |cell: Cell| cell.row + 1 < grid.rows && map.is_filled(Cell { row: cell.row + 1, ..cell });
    let mut cells = Vec::from_iter(
        grid.all().cells().filter(|&cell| !map.is_filled(cell) && has_a_floor(cell) == needs_a_floor),
    );
    cells.sort_by_key(|cell| {
        (2 * cell.column + 1).abs_diff(grid.columns) + (2 * cell.row + 1).abs_diff(grid.rows)
    });
    let step = cells.len().div_ceil(MOST_TRIES).max(1);
    cells.into_iter().step_by(step).map(move |cell| {
        let bounds = grid.rect_of(cell).bounds();
        Point::new(bounds.centre().x, bounds.y.high)
    })
}
