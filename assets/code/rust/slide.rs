/// Moves a box by (dx, dy), sliding along
/// walls, and gives its new corner. Rects
/// are x, y, w, h, with positive sizes.
/// Start outside the walls, or touching.
pub fn slide(
    [mut x, mut y, w, h]: [f64; 4],
    [mut dx, mut dy]: [f64; 2],
    walls: &[[f64; 4]],
) -> [f64; 2] {
    // Each hit ends the move on one axis.
    while dx != 0.0 || dy != 0.0 {
        let (mut t, mut tie) = (1.0, 0.0);
        let mut stop = None;
        for &[wx, wy, ww, wh] in walls {
            let xs = [wx - w, wx + ww]; // @grow
            let ys = [wy - h, wy + wh]; // @grow
            let (x0, x1) = slab(x, dx, xs); // @x
            let (y0, y1) = slab(y, dy, ys); // @y
            let enter = x0.max(y0); // @enter
            let leave = x1.min(y1).min(1.0); // @enter
            if enter < ROUNDED_START || enter >= leave {
                continue; // @compare
            }
            // At a seam, a face beats a corner:
            // it was in line sooner.
            if (enter, x0.min(y0)) < (t, tie) {
                (t, tie) = (enter, x0.min(y0));
                stop = Some((x0 > y0, xs, ys));
            }
        }
        (x, y) = (x + dx * t, y + dy * t); // @advance
        (dx, dy) = (dx * (1.0 - t), dy * (1.0 - t)); // @advance
        let Some((on_x, xs, ys)) = stop else { break };
        if on_x {
            (x, dx) = (xs[usize::from(dx < 0.0)], 0.0); // @slide
        } else {
            (y, dy) = (ys[usize::from(dy < 0.0)], 0.0); // @slide
        }
    }
    [x, y]
}

/// A rounded start may lie just past a wall's face.
const ROUNDED_START: f64 = -1e-9;

/// When p + d * t enters and leaves a..b.
/// Running along a or b is not entering.
fn slab(
    p: f64,
    d: f64,
    [a, b]: [f64; 2],
) -> (f64, f64) {
    if d != 0.0 {
        let (s, t) = ((a - p) / d, (b - p) / d);
        (s.min(t), s.max(t))
    } else if a < p && p < b {
        (f64::NEG_INFINITY, f64::INFINITY)
    } else {
        (f64::INFINITY, f64::NEG_INFINITY)
    }
}
