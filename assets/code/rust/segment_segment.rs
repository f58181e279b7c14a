/// The segments ab and cd. Touching counts.
pub fn segment_segment(
    [ax, ay, bx, by]: [f64; 4],
    [cx, cy, dx, dy]: [f64; 4],
) -> bool {
    let c = side([ax, ay, bx, by], cx, cy); // @first
    let d = side([ax, ay, bx, by], dx, dy); // @first
    let a = side([cx, cy, dx, dy], ax, ay); // @second
    let b = side([cx, cy, dx, dy], bx, by); // @second
    if c * d > 0.0 || a * b > 0.0 {
        return false; // @sides
    }
    // In one line, they may still be apart.
    let on_x = spans_meet(ax, bx, cx, dx); // @spans
    on_x && spans_meet(ay, by, cy, dy) // @spans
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
