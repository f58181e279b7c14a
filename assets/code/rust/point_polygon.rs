/// Any polygon, as its vertices in order.
/// The boundary counts.
pub fn point_polygon(
    [px, py]: [f64; 2],
    polygon: &[[f64; 2]],
) -> bool {
    let mut inside = false;
    for (i, [ax, ay]) in polygon.iter().enumerate() {
        let [bx, by] = polygon[(i + 1) % polygon.len()];
        let (ux, uy) = (ax - px, ay - py);
        let (vx, vy) = (bx - px, by - py);
        let cross = ux * vy - uy * vx;
        if cross == 0.0 && ux * vx + uy * vy <= 0.0 {
            return true; // @boundary
        }
        // Does a ray to the right cross ab?
        let spans = (uy > 0.0) != (vy > 0.0); // @crossing
        inside ^= spans && (cross > 0.0) == (vy > 0.0); // @crossing
    }
    inside // @parity
}
