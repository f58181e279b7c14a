/// (x, y) is a corner. Touching counts.
pub fn point_rect(
    [px, py]: [f64; 2],
    [x, y, w, h]: [f64; 4],
) -> bool {
    let on_x = between(px, x, x + w); // @x
    let on_y = between(py, y, y + h); // @y
    on_x && on_y // @both
}

/// Is v from a to b, in either order?
fn between(v: f64, a: f64, b: f64) -> bool {
    a.min(b) <= v && v <= a.max(b)
}
