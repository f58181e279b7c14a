//! A tile map: a grid of equal cells, each empty, solid or one-way.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::grid::{Block, Cell, Grid};
use super::{Bounds, Number, Point, Rect, Vector};

/// What a cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Empty,
    Solid,
    /// It stops only a shape that comes onto it from the side of the earlier rows.
    OneWay,
}

impl Tile {
    pub const ALL: [Self; 3] = [Self::Solid, Self::OneWay, Self::Empty];

    /// In the notation.
    pub fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Solid => 'X',
            Self::OneWay => '-',
        }
    }
}

/// A grid whose filled cells act as their union.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileMap {
    first_cell: Rect,
    /// Copies of a map share its cells, so a scene is cheap to clone and to compare.
    cells: Arc<Cells>,
}

#[derive(Debug)]
struct Cells {
    columns: usize,
    /// Row by row.
    tiles: Vec<Tile>,
    filled: usize,
    blocks: OnceLock<Vec<(Block, Tile)>>,
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.columns == other.columns && self.tiles == other.tiles
    }
}

impl Eq for Cells {}

/// Why rows of tiles do not make a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMap {
    NoCells,
    TooManyCells {
        columns: usize,
        rows: usize,
    },
    CellWithNoArea,
    /// Its width or its height is beyond the limit of a number.
    OutOfRange,
}

impl TileMap {
    pub(crate) const MOST_CELLS: usize = 250_000;

    /// Short rows are empty at the end.
    pub(crate) fn new(first_cell: Rect, rows: &[Vec<Tile>]) -> Result<Self, BadMap> {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        Self::check_size(columns, rows.len())?;
        let padded = |row: &'_ Vec<Tile>| {
            let mut row = row.clone();
            row.resize(columns, Tile::Empty);
            row
        };
        let cells = Cells::shared(columns, rows.iter().flat_map(padded).collect());
        Self { first_cell, cells }.with_first_cell(first_cell)
    }

    /// A reader calls this before it unpacks the cells.
    pub(crate) fn check_size(columns: usize, rows: usize) -> Result<(), BadMap> {
        match columns.saturating_mul(rows) {
            0 => Err(BadMap::NoCells),
            count if count > Self::MOST_CELLS => Err(BadMap::TooManyCells { columns, rows }),
            _ => Ok(()),
        }
    }

    /// The same cells in another place, or of another size.
    pub(crate) fn with_first_cell(&self, first_cell: Rect) -> Result<Self, BadMap> {
        let (Vector { x: width, y: height }, grid) = (first_cell.size, self.grid());
        let is_too_long =
            |side: Number, count: usize| i128::from(side.abs()) * count as i128 > i128::from(Number::LIMIT);
        if width == Number::ZERO || height == Number::ZERO {
            Err(BadMap::CellWithNoArea)
        } else if is_too_long(width, grid.columns) || is_too_long(height, grid.rows) {
            Err(BadMap::OutOfRange)
        } else {
            Ok(Self { first_cell, cells: self.cells.clone() })
        }
    }

    pub(crate) fn with_corner(&self, corner: Point) -> Self {
        Self { first_cell: Rect { corner, ..self.first_cell }, cells: self.cells.clone() }
    }

    /// The same map with this tile in these cells.
    pub(crate) fn painted(&self, cells: impl IntoIterator<Item = Cell>, tile: Tile) -> Self {
        let (columns, mut tiles) = (self.cells.columns, self.cells.tiles.clone());
        cells.into_iter().for_each(|cell| tiles[cell.row * columns + cell.column] = tile);
        let is_the_same = tiles == self.cells.tiles;
        let cells = if is_the_same { self.cells.clone() } else { Cells::shared(columns, tiles) };
        Self { first_cell: self.first_cell, cells }
    }

    pub(crate) fn grid(&self) -> Grid {
        let columns = self.cells.columns;
        Grid { first_cell: self.first_cell, columns, rows: self.cells.tiles.len() / columns }
    }

    /// The bounding box of all the cells, the empty ones too.
    pub(crate) fn bounds(&self) -> Bounds {
        self.grid().bounds_of(&self.grid().all())
    }

    /// The same map with every other cell empty.
    pub(crate) fn with_only(&self, cells: &[Cell]) -> Self {
        let (columns, mut tiles) = (self.cells.columns, vec![Tile::Empty; self.cells.tiles.len()]);
        cells.iter().for_each(|&cell| tiles[cell.row * columns + cell.column] = self.tile(cell));
        Self { first_cell: self.first_cell, cells: Cells::shared(columns, tiles) }
    }

    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        self.row(cell.row)[cell.column]
    }

    pub(crate) fn row(&self, row: usize) -> &[Tile] {
        &self.cells.tiles[row * self.cells.columns..][..self.cells.columns]
    }

    pub(crate) fn is_filled(&self, cell: Cell) -> bool {
        self.tile(cell) != Tile::Empty
    }

    pub(crate) fn filled_count(&self) -> usize {
        self.cells.filled
    }

    /// The filled cells that a box meets during a move, row by row.
    pub(crate) fn filled_along(&self, start: Bounds, motion: Vector) -> impl Iterator<Item = Cell> + Clone {
        self.grid().cells_along(start, motion).filter(|&cell| self.is_filled(cell))
    }

    /// The filled cells that meet an area, row by row. A wide, empty area is quicker to search by its blocks.
    pub(crate) fn filled_under(&self, area: Bounds) -> Vec<Cell> {
        const FEW_CELLS: usize = 64;
        let under = self.grid().under(area);
        if under.count() <= FEW_CELLS || under.count() <= self.blocks().len() {
            return under.cells().filter(|&cell| self.is_filled(cell)).collect();
        }
        let parts = self.blocks().iter().map(|(block, _)| block.shared_with(&under));
        let mut cells = Vec::from_iter(parts.flat_map(|part| part.cells()));
        cells.sort_unstable();
        cells
    }

    /// The filled cells, merged into few rectangles. One-way cells merge only along their row.
    pub(crate) fn blocks(&self) -> &[(Block, Tile)] {
        self.cells.blocks.get_or_init(|| {
            let mut blocks: Vec<(Block, Tile)> = Vec::new();
            // For each column, the latest block that starts in it.
            let mut starting_in = vec![None; self.cells.columns];
            for row in 0..self.grid().rows {
                let mut end = 0;
                for run in self.row(row).chunk_by(|one, next| one == next) {
                    let (columns, tile) = (end..end + run.len(), run[0]);
                    end = columns.end;
                    match starting_in[columns.start].map(|index: usize| &mut blocks[index]) {
                        _ if tile == Tile::Empty => {}
                        Some((above, Tile::Solid))
                            if tile == Tile::Solid && above.columns == columns && above.rows.end == row =>
                        {
                            above.rows.end += 1;
                        }
                        _ => {
                            starting_in[columns.start] = Some(blocks.len());
                            blocks.push((Block { columns, rows: row..row + 1 }, tile));
                        }
                    }
                }
            }
            blocks
        })
    }

    pub(crate) fn shares_its_cells_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.cells, &other.cells)
    }

    /// The memory that its cells take.
    pub(crate) fn bytes(&self) -> usize {
        self.cells.tiles.len() + self.cells.blocks.get().map_or(0, Vec::capacity) * size_of::<(Block, Tile)>()
    }

    /// Each row in the notation.
    pub(crate) fn written_rows(&self) -> impl Iterator<Item = String> {
        (0..self.grid().rows).map(|row| self.row(row).iter().map(|tile| tile.letter()).collect())
    }
}

impl Cells {
    fn shared(columns: usize, tiles: Vec<Tile>) -> Arc<Self> {
        let filled = tiles.iter().filter(|&&tile| tile != Tile::Empty).count();
        Arc::new(Self { columns, tiles, filled, blocks: OnceLock::new() })
    }
}

/// With `{:#}`, each row has a line of its own.
impl fmt::Display for TileMap {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (Rect { corner, size }, gap) = (self.first_cell, if out.alternate() { '\n' } else { ' ' });
        write!(out, "tiles {} {} {} {}", corner.x, corner.y, size.x, size.y)?;
        self.written_rows().try_for_each(|row| write!(out, "{gap}{row}"))
    }
}
