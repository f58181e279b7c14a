/// (x, y) is a corner, (cx, cy) the centre.
/// Touching counts.
pub fn rect_circle(
    [x, y, w, h]: [f64; 4],
    [cx, cy, r]: [f64; 3],
) -> bool {
    let px = cx.clamp(x.min(x + w), x.max(x + w)); // @clamp
    let py = cy.clamp(y.min(y + h), y.max(y + h)); // @clamp
    let (dx, dy) = (cx - px, cy - py); // @measure
    dx * dx + dy * dy <= r * r // @compare
}
