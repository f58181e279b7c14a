/// The segment ab; (cx, cy) is the centre.
/// Touching counts.
pub fn segment_circle(
    [ax, ay, bx, by]: [f64; 4],
    [cx, cy, r]: [f64; 3],
) -> bool {
    let (ux, uy) = (bx - ax, by - ay);
    let (dx, dy) = (cx - ax, cy - ay);
    let length2 = ux * ux + uy * uy;
    let dot = dx * ux + dy * uy; // @project
    if dot <= 0.0 {
        return dx * dx + dy * dy <= r * r; // @start
    }
    if dot >= length2 {
        let (dx, dy) = (cx - bx, cy - by); // @end
        return dx * dx + dy * dy <= r * r; // @end
    }
    let cross = ux * dy - uy * dx; // @cross
    cross * cross <= r * r * length2 // @compare
}
