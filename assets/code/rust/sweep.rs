/// When shape a, moving by (dx, dy), first
/// touches b: from 0 to 1, or None if never.
/// A shape is a list of corners, and a ball
/// has one. r is the sum of their radii.
/// Start apart. If b moves too, take its
/// move from a's.
pub fn sweep(
    a: &[[f64; 2]],
    b: &[[f64; 2]],
    r: f64,
    [dx, dy]: [f64; 2],
) -> Option<f64> {
    // A touch is a corner meeting an edge.
    let (mut ta, mut tb) = (INF, INF);
    for &p in a {
        ta = ta.min(cast(p, [dx, dy], b, r)); // @a
    }
    // Seen from a, b moves the other way.
    for &p in b {
        tb = tb.min(cast(p, [-dx, -dy], a, r)); // @b
    }
    let first = ta.min(tb); // @first
    (first <= 1.0).then_some(first) // @first
}

/// When p comes within r of an outline.
fn cast(
    [px, py]: [f64; 2],
    [dx, dy]: [f64; 2],
    corners: &[[f64; 2]],
    r: f64,
) -> f64 {
    // Rounding to 32 bits can put p just
    // past an edge. That still touches.
    let far = px.abs().max(py.abs());
    let skin = (far * 1e-6).max(0.001);
    let mut first = INF;
    for (i, &[cx, cy]) in corners.iter().enumerate() {
        let (x, y) = (px - cx, py - cy);
        first = first.min(to_circle([x, y, dx, dy], r));
        let next = corners[(i + 1) % corners.len()];
        let (ex, ey) = (next[0] - cx, next[1] - cy);
        // These are all times the length.
        let length = ex.hypot(ey);
        let side = ex * y - ey * x;
        let speed = ex * dy - ey * dx;
        let gap = side.abs() - r * length;
        let mut along = ex * x + ey * y;
        let end = ex * ex + ey * ey;
        let near = gap <= skin * length;
        if near && 0.0 < along && along < end {
            return 0.0;
        }
        if gap > 0.0 && side * speed < 0.0 {
            let t = gap / speed.abs();
            along += (ex * dx + ey * dy) * t;
            if 0.0 < along && along < end {
                first = first.min(t);
            }
        }
    }
    first
}

/// When (x, y) comes within r of (0, 0).
fn to_circle([x, y, dx, dy]: [f64; 4], r: f64) -> f64 {
    let ahead = -(x * dx + y * dy);
    let aside = x * dy - y * dx;
    let dd = dx * dx + dy * dy;
    let inside = r * r * dd - aside * aside;
    if x * x + y * y <= r * r {
        0.0
    } else if ahead <= 0.0 || inside < 0.0 {
        INF
    } else {
        (ahead - inside.sqrt()) / dd
    }
}

const INF: f64 = f64::INFINITY;
