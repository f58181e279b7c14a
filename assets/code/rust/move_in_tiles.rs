use std::ops::RangeInclusive;

/// Moves a box along x and then along y, and
/// gives its new corner. The grid is rows of
/// text from (0, 0): X is solid, and - stops
/// only a box that comes from earlier rows.
/// Start outside solid cells, or touching.
pub fn move_in_tiles(
    [x, y, w, h]: [f64; 4],
    [dx, dy]: [f64; 2],
    grid: &[&str],
    size: f64,
) -> [f64; 2] {
    let mut to = x + dx;
    let rows = under(y, h, size); // @rows
    for r in rows {
        for c in passed(x, w, dx, size) {
            if tile(grid, c, r) == Some(b'X') {
                to = stop(to, [x, w], c, size);
            }
        }
    }
    let x = to; // @x
    let mut to = y + dy;
    let columns = under(x, w, size); // @columns
    for c in columns {
        for r in passed(y, h, dy, size) {
            let blocks = match tile(grid, c, r) {
                Some(b'-') => y < f64::from(r) * size,
                kind => kind == Some(b'X'),
            };
            if blocks {
                to = stop(to, [y, h], r, size);
            }
        }
    }
    [x, to] // @y
}

/// The cells under p..p + n. One that the
/// box only touches is not among them.
fn under(p: f64, n: f64, size: f64) -> Cells {
    let skin = SKIN * size;
    cells(p + skin, p + n - skin, size)
}

/// All the cells on the way, however long.
fn passed(p: f64, n: f64, d: f64, size: f64) -> Cells {
    cells(p + d.min(0.0), p + n + d.max(0.0), size)
}

/// The cells from low to high.
fn cells(low: f64, high: f64, size: f64) -> Cells {
    let cell = |p: f64| (p / size).floor() as i32;
    cell(low)..=cell(high)
}

/// Keeps the box on its own side of cell i.
fn stop(
    to: f64,
    [p, n]: [f64; 2],
    i: i32,
    size: f64,
) -> f64 {
    // Two skins, since rounding may deepen
    // an overlap that under() let pass.
    let slack = 2.0 * SKIN * size;
    let low = f64::from(i) * size;
    let high = f64::from(i + 1) * size;
    if p + n <= low + slack {
        to.min(low - n)
    } else if p >= high - slack {
        to.max(high)
    } else {
        to
    }
}

/// Outside the grid, there is no tile.
fn tile(grid: &[&str], c: i32, r: i32) -> Option<u8> {
    let row = grid.get(usize::try_from(r).ok()?)?;
    let column = usize::try_from(c).ok()?;
    row.as_bytes().get(column).copied()
}

type Cells = RangeInclusive<i32>;

/// Rounding to 32 bits can put the box a
/// little inside a cell. Up to this share
/// of the cell, it counts as touching.
const SKIN: f64 = 0.001;
