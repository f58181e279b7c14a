/// Convex polygons of either winding, as
/// their vertices. Touching counts.
pub fn convex_convex(
    a: &[[f64; 2]],
    b: &[[f64; 2]],
) -> bool {
    for polygon in [a, b] {
        for (i, p) in polygon.iter().enumerate() {
            let q = polygon[(i + 1) % polygon.len()];
            let (nx, ny) = (p[1] - q[1], q[0] - p[0]); // @axis
            let (a0, a1) = shadow(a, nx, ny); // @project
            let (b0, b1) = shadow(b, nx, ny); // @project
            if a1 < b0 || b1 < a0 {
                return false; // @gap
            }
        }
    }
    true // @meet
}

/// The least and the most along an axis.
fn shadow(
    polygon: &[[f64; 2]],
    nx: f64,
    ny: f64,
) -> (f64, f64) {
    let (mut low, mut high) = (f64::MAX, f64::MIN);
    for [x, y] in polygon {
        low = low.min(x * nx + y * ny);
        high = high.max(x * nx + y * ny);
    }
    (low, high)
}
