/// Where a ray from a to b first enters a
/// filled cell: the time t, from 0 to 1, the
/// column and row, and the normal, which is
/// (0, 0) in the cell where it starts. A
/// miss gives None. The grid is rows of text
/// from (0, 0): X is solid, and - stops only
/// a ray that comes from earlier rows.
pub fn ray_tiles(
    [ax, ay, bx, by]: [f64; 4],
    grid: &[&str],
    size: f64,
) -> Option<(f64, [i32; 2], [i32; 2])> {
    let (dx, dy) = (bx - ax, by - ay);
    let (mut t, mut nx, mut ny) = (0.0, 0, 0);
    // Rounding to 32 bits can put the start
    // just past a one-way cell's face.
    let depth = (ay / size).rem_euclid(1.0);
    let mut lands = dy > 0.0 && depth < 0.001;
    let mut c = (ax / size).floor() as i32; // @start
    let mut r = (ay / size).floor() as i32; // @start
    while t <= 1.0 {
        let kind = tile(grid, c, r);
        let one_way = kind == Some(b'-') && lands;
        if kind == Some(b'X') || one_way {
            return Some((t, [c, r], [nx, ny])); // @hit
        }
        // Cross the nearer grid line.
        let tx = leaves(ax, dx, c, size);
        let ty = leaves(ay, dy, r, size);
        t = tx.min(ty); // @step
        (nx, ny) = if tx < ty {
            (-dx.signum() as i32, 0)
        } else {
            (0, -dy.signum() as i32)
        };
        (c, r) = (c - nx, r - ny);
        lands = ny < 0;
    }
    None // @miss
}

/// When p + d * t leaves cell i.
fn leaves(p: f64, d: f64, i: i32, size: f64) -> f64 {
    if d == 0.0 {
        return f64::INFINITY;
    }
    let line = if d > 0.0 { i + 1 } else { i };
    (f64::from(line) * size - p) / d
}

/// Outside the grid, there is no tile.
fn tile(grid: &[&str], c: i32, r: i32) -> Option<u8> {
    let row = grid.get(usize::try_from(r).ok()?)?;
    let column = usize::try_from(c).ok()?;
    row.as_bytes().get(column).copied()
}
