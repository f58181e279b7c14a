//! A new tile map, and changes to a map's count of columns and rows.

use std::ops::Range;

use super::Editor;
use super::reshape::out_of_range;
use crate::geometry::{Axis, BadMap, Number, Point, Rect, Shape, Tile, TileMap, Vector, YAxis};
use crate::language::{Phrase, phrase};

const STARTER: [&str; 10] = [
    "X..................X",
    "X..................X",
    "X..................X",
    "X............XXX...X",
    "X..................X",
    "X..................X",
    "X.......----.......X",
    "X...............XXXX",
    "X...............XXXX",
    "XXXXXXXXXXXXXXXXXXXX",
];

impl Editor {
    /// A small level, laid so that A is just above its floor. Its first row is on top, whichever way y points.
    pub(super) fn add_tile_map(&mut self) -> Result<(), Phrase> {
        let (side, a) = (self.camera().grid_step().times_ratio(32, 1), self.bodies().a().bounds());
        let (foot, down) =
            if self.document.scene.y_axis() == YAxis::Up { (a.y.low, -side) } else { (a.y.high, side) };
        let floor = (foot + down).rounded_to(side);
        let corner = Point::new(
            a.x.low.rounded_to(side) - side.times_ratio(2, 1),
            floor - down.times_ratio(STARTER.len() as i64 - 1, 1),
        );
        let tile = |letter| Tile::ALL.into_iter().find(|tile| tile.letter() == letter).unwrap_or_default();
        let rows = STARTER.map(|row| row.chars().map(tile).collect());
        let map = TileMap::new(Rect { corner: corner.within_limit(), size: Vector::new(side, down) }, &rows)?;
        let is_in_view = self.framing().holds(map.bounds());
        self.append(Shape::Tiles(map))?;
        if !is_in_view {
            self.fit();
        }
        Ok(())
    }
}

/// Its columns, or its rows.
pub fn count(map: &TileMap, axis: Axis) -> usize {
    if axis == Axis::X { map.grid().columns } else { map.grid().rows }
}

/// Columns or rows are cut from the end, or empty ones are added there.
pub fn with_count(map: &TileMap, axis: Axis, wanted: Number) -> Result<TileMap, Phrase> {
    if wanted < Number::ONE || wanted.rounded_to(Number::ONE) != wanted {
        return Err(phrase!("a map has a whole number of columns and of rows, 1 or more"));
    }
    let span = |along| 0..if along == axis { wanted.to_f64() as i64 } else { count(map, along) as i64 };
    spanning(map, span(Axis::X), span(Axis::Y))
}

/// The smallest map that has all the cells of this one, and a cell at the point.
pub fn grown_to_hold(map: &TileMap, point: Point) -> Result<TileMap, Phrase> {
    let span = |axis| {
        let index = i32::try_from(map.grid().divide(axis, point.on(axis)).floor).map(i64::from);
        index.map(|index| index.min(0)..(index + 1).max(count(map, axis) as i64)).map_err(|_| out_of_range())
    };
    spanning(map, span(Axis::X)?, span(Axis::Y)?)
}

/// The map that has these columns and rows, which may lie outside the old one. No cell moves.
fn spanning(map: &TileMap, columns: Range<i64>, rows: Range<i64>) -> Result<TileMap, Phrase> {
    let length = |span: &Range<i64>| usize::try_from(span.end - span.start).map_err(|_| BadMap::OutOfRange);
    TileMap::check_size(length(&columns)?, length(&rows)?)?;
    let Rect { corner, size } = map.grid().first_cell;
    let corner =
        corner.moved(Vector::new(size.x.times_ratio(columns.start, 1), size.y.times_ratio(rows.start, 1)));
    if corner.within_limit() != corner {
        return Err(out_of_range());
    }
    let old = |index: i64, axis| usize::try_from(index).ok().filter(|&index| index < count(map, axis));
    let tile = |column, row| Some(map.row(old(row, Axis::Y)?)[old(column, Axis::X)?]);
    let rows = rows.map(|row| columns.clone().map(|column| tile(column, row).unwrap_or_default()).collect());
    Ok(TileMap::new(Rect { corner, size }, &Vec::from_iter(rows))?)
}
