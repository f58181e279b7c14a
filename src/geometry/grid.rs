//! The broad phase of a tile map: a division finds the cells at a place, however large the grid is.

use std::ops::Range;

use super::{Axis, Bounds, Interval, Number, Point, Rect, Vector};

/// Counted from 0. Cells are ordered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Block {
    pub fn of_one(Cell { row, column }: Cell) -> Self {
        Self { columns: column..column + 1, rows: row..row + 1 }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |row| columns.clone().map(move |column| Cell { row, column }))
    }

    /// The cells that are in both.
    pub fn shared_with(&self, other: &Self) -> Self {
        let shared =
            |one: &Range<usize>, other: &Range<usize>| one.start.max(other.start)..one.end.min(other.end);
        Self { columns: shared(&self.columns, &other.columns), rows: shared(&self.rows, &other.rows) }
    }

    /// Whether they share a cell.
    pub fn meets(&self, other: &Self) -> bool {
        self.shared_with(other).count() > 0
    }

    pub fn count(&self) -> usize {
        self.columns.len() * self.rows.len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// Column 0 of row 0. With a negative size, the columns or the rows go the other way.
    pub first_cell: Rect,
    pub columns: usize,
    pub rows: usize,
}

/// The result of a division by the size of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quotient {
    /// Rounded down. It is the number of a column or a row, which may lie outside the grid.
    pub floor: i128,
    /// The coordinate lies exactly on the line between that cell and the one before it.
    pub is_exact: bool,
}

impl Grid {
    pub fn all(self) -> Block {
        Block { columns: 0..self.columns, rows: 0..self.rows }
    }

    /// The count of the columns, or of the rows.
    pub fn count(self, axis: Axis) -> usize {
        if axis == Axis::X { self.columns } else { self.rows }
    }

    pub fn cell_size(self, axis: Axis) -> Number {
        self.first_cell.size.on(axis)
    }

    /// The coordinate at which this column or row begins.
    pub fn line(self, axis: Axis, index: usize) -> Number {
        let offset = Number::from_billionths(self.cell_size(axis).billionths() * index as i64);
        self.first_cell.corner.on(axis) + offset
    }

    pub fn corner(self, column: usize, row: usize) -> Point {
        Point::new(self.line(Axis::X, column), self.line(Axis::Y, row))
    }

    pub fn rect_of(self, cell: Cell) -> Rect {
        Rect { corner: self.corner(cell.column, cell.row), size: self.first_cell.size }
    }

    pub fn bounds_of(self, Block { columns, rows }: &Block) -> Bounds {
        Bounds::between(self.corner(columns.start, rows.start), self.corner(columns.end, rows.end))
    }

    pub fn divide(self, axis: Axis, coordinate: Number) -> Quotient {
        let size = i128::from(self.cell_size(axis));
        let offset = (i128::from(coordinate) - i128::from(self.first_cell.corner.on(axis))) * size.signum();
        let floor = offset.div_euclid(size.abs());
        Quotient { floor, is_exact: floor * size.abs() == offset }
    }

    /// The cell that holds a point. On a line between two, it is the later one.
    pub fn cell_at(self, point: Point) -> Option<Cell> {
        let index = |axis| {
            usize::try_from(self.divide(axis, point.on(axis)).floor)
                .ok()
                .filter(|&index| index < self.count(axis))
        };
        Some(Cell { row: index(Axis::Y)?, column: index(Axis::X)? })
    }

    /// The cells that meet an area. Touching counts.
    pub fn under(self, area: Bounds) -> Block {
        Block { columns: self.span(Axis::X, area.x), rows: self.span(Axis::Y, area.y) }
    }

    /// The cells that a box meets during a move, row by row.
    pub fn cells_along(self, start: Bounds, motion: Vector) -> impl Iterator<Item = Cell> + Clone {
        let Block { columns, rows } = self.under(start.swept(motion));
        // For a game's short step it is quicker to take them all than to work out each row.
        let is_narrow = motion.x.abs() <= self.cell_size(Axis::X).abs() || motion.y == Number::ZERO;
        rows.flat_map(move |row| {
            let columns = if is_narrow { columns.clone() } else { self.columns_passed(row, start, motion) };
            columns.map(move |column| Cell { row, column })
        })
    }

    /// The columns that the box is over while it meets this row.
    fn columns_passed(self, row: usize, start: Bounds, motion: Vector) -> Range<usize> {
        let band = Interval::between(self.line(Axis::Y, row), self.line(Axis::Y, row + 1));
        let whole = Interval::between(Number::ZERO, motion.y);
        let across = |along_y: Number| {
            let along_y = along_y.clamp(whole.low, whole.high);
            motion.x.times_ratio(along_y.abs().billionths(), motion.y.abs().billionths())
        };
        let moved = Interval::between(across(band.low - start.y.high), across(band.high - start.y.low));
        // The move along x is rounded, so a billionth is added on each side.
        let (low, high) = (start.x.low + moved.low, start.x.high + moved.high);
        self.span(Axis::X, Interval { low: low - Number::SMALLEST, high: high + Number::SMALLEST })
    }

    fn span(self, axis: Axis, interval: Interval) -> Range<usize> {
        let mut ends = [interval.low, interval.high].map(|end| self.divide(axis, end));
        if self.cell_size(axis) < Number::ZERO {
            ends.reverse();
        }
        // An end that lies on a line also touches the cell before that line.
        let (first, last) = (ends[0].floor - i128::from(ends[0].is_exact), ends[1].floor);
        let within = |index: i128| index.clamp(0, self.count(axis) as i128) as usize;
        within(first)..within(last + 1)
    }
}
