//! The numbers of the listings that move a box and cast a ray in a tile map.

use super::line::{LiveLine, Trace};
use super::recipes::named;
use crate::geometry::{Bounds, Interval, Number, Point, Segment, TileMap, Vector};
use crate::language::phrase;
use crate::lessons::explain::marks::{Mark, along};
use crate::lessons::explain::numbers::about;
use crate::motion::Hit;

/// The fraction of a cell that the listings count as touching.
const SKIN: f64 = 0.001;

/// The listings' `size`, if the map is one that they take: square cells from (0, 0).
pub fn cell_size(map: &TileMap) -> Option<f64> {
    let cell = map.grid().first_cell;
    let is_square = cell.size.x == cell.size.y && cell.size.x > Number::ZERO;
    (is_square && cell.corner == Point::default()).then(|| cell.size.x.to_f64())
}

/// `went` is where the move along x and then along y takes the box. A box with no move has none.
pub fn move_in_tiles(start: Bounds, went: Option<Vector>, size: f64) -> Trace {
    let under = |letter: char, span: Interval| {
        let [first, last] =
            [span.low.to_f64() / size + SKIN, span.high.to_f64() / size - SKIN].map(f64::floor);
        format!("{letter} = {first}..{last}")
    };
    let turn = start.moved(Vector::new(went.unwrap_or_default().x, Number::ZERO));
    let mut lines = vec![
        LiveLine::new("rows", under('r', start.y)).pointing_at([Mark::Box(start)]),
        LiveLine::new("columns", under('c', turn.x)).pointing_at([Mark::Box(turn)]),
    ];
    if let Some(end) = went.map(|went| start.moved(went)) {
        lines.extend([
            LiveLine::new("x", format!("x {}", about(end.x.low.to_f64()))).pointing_at([Mark::Box(turn)]),
            LiveLine::new("y", named(["x", "y"], [end.x.low, end.y.low])).pointing_at([Mark::Box(end)]),
        ]);
    }
    Trace::ending(lines)
}

/// `None` if the ray is stopped at a cell's corner or starts on its edge, where the listing may differ.
pub fn ray_tiles(ray: Segment, hit: Option<Hit>, size: f64) -> Option<Trace> {
    let [x, y] = [ray.start.x, ray.start.y].map(|place| place.to_f64() / size);
    let start = LiveLine::new("start", format!("c = {}, r = {}", x.floor(), y.floor()))
        .pointing_at([Mark::dot(ray.start, "")]);
    let Some(hit) = hit else {
        return Some(Trace::ending(vec![
            start,
            LiveLine::in_words("miss", phrase!("nothing is in the way")),
        ]));
    };
    let (cell, normal, at) = (hit.cell?, hit.normal.unwrap_or_default(), along(ray, hit.time));
    let lines_met = [at.x, at.y].into_iter().filter(|place| (place.to_f64() / size).fract() == 0.0).count();
    if lines_met > usize::from(hit.time > 0.0) {
        return None;
    }
    let time = format!("t {}", about(hit.time));
    let found = format!(
        "{time}, c = {}, r = {},\nnx {}, ny {}",
        cell.column,
        cell.row,
        about(normal.x),
        about(normal.y)
    );
    let mut lines = vec![start];
    lines.extend(
        (hit.time > 0.0).then(|| LiveLine::new("step", time).pointing_at([Mark::line(ray.start, at)])),
    );
    lines.push(LiveLine::new("hit", found).pointing_at([Mark::dot(at, "")]));
    Some(Trace::ending(lines))
}
