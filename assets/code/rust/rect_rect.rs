/// Each rect is a corner and a size.
/// Touching counts.
pub fn rect_rect(
    [ax, ay, aw, ah]: [f64; 4],
    [bx, by, bw, bh]: [f64; 4],
) -> bool {
    let on_x = spans_meet(ax, ax + aw, bx, bx + bw); // @x
    let on_y = spans_meet(ay, ay + ah, by, by + bh); // @y
    on_x && on_y // @both
}

/// Do the spans a..b and c..d share a value?
fn spans_meet(a: f64, b: f64, c: f64, d: f64) -> bool {
    a.min(b) <= c.max(d) && c.min(d) <= a.max(b)
}
