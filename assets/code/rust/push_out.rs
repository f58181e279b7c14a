/// The shortest push that takes box a out
/// of box b, or (0, 0) if it is not in it.
/// Sizes are positive.
pub fn push_out(
    [ax, ay, aw, ah]: [f64; 4],
    [bx, by, bw, bh]: [f64; 4],
) -> [f64; 2] {
    let px = way_out(ax, aw, bx, bw); // @x
    let py = way_out(ay, ah, by, bh); // @y
    let is_x_shorter = px.abs() <= py.abs(); // @compare
    if is_x_shorter {
        [px, 0.0] // @across
    } else {
        [0.0, py] // @upright
    }
}

/// The shorter way out along one axis. If the boxes
/// are apart on it, that is 0, and nothing is shorter.
fn way_out(a: f64, aw: f64, b: f64, bw: f64) -> f64 {
    let (back, on) = (a + aw - b, b + bw - a);
    if back <= 0.0 || on <= 0.0 {
        0.0
    } else if back <= on {
        -back
    } else {
        on
    }
}
