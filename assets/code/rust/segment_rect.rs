/// The segment ab; (x, y) is a corner.
/// Touching counts.
pub fn segment_rect(
    [ax, ay, bx, by]: [f64; 4],
    [x, y, w, h]: [f64; 4],
) -> bool {
    if point_rect([ax, ay], [x, y, w, h]) {
        return true; // @start
    }
    if point_rect([bx, by], [x, y, w, h]) {
        return true; // @end
    }
    let xs = [x, x + w, x + w, x, x];
    let ys = [y, y, y + h, y + h, y];
    for i in 0..4 {
        let edge = [xs[i], ys[i], xs[i + 1], ys[i + 1]]; // @side
        if segment_segment([ax, ay, bx, by], edge) {
            return true; // @side
        }
    }
    false // @apart
}

fn point_rect(
    [px, py]: [f64; 2],
    [x, y, w, h]: [f64; 4],
) -> bool {
    let on_x = between(px, x, x + w);
    let on_y = between(py, y, y + h);
    on_x && on_y
}

/// Is v from a to b, in either order?
fn between(v: f64, a: f64, b: f64) -> bool {
    a.min(b) <= v && v <= a.max(b)
}

fn segment_segment(
    [ax, ay, bx, by]: [f64; 4],
    [cx, cy, dx, dy]: [f64; 4],
) -> bool {
    let c = side([ax, ay, bx, by], cx, cy);
    let d = side([ax, ay, bx, by], dx, dy);
    let a = side([cx, cy, dx, dy], ax, ay);
    let b = side([cx, cy, dx, dy], bx, by);
    if c * d > 0.0 || a * b > 0.0 {
        return false;
    }
    // In one line, they may still be apart.
    let on_x = spans_meet(ax, bx, cx, dx);
    on_x && spans_meet(ay, by, cy, dy)
}

/// Its sign tells which side of ab has p.
fn side(
    [ax, ay, bx, by]: [f64; 4],
    px: f64,
    py: f64,
) -> f64 {
    (bx - ax) * (py - ay) - (by - ay) * (px - ax)
}

/// Do the spans a..b and c..d share a value?
fn spans_meet(a: f64, b: f64, c: f64, d: f64) -> bool {
    a.min(b) <= c.max(d) && c.min(d) <= a.max(b)
}
