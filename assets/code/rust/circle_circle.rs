/// Each circle is a centre and a radius.
/// Touching counts.
pub fn circle_circle(
    [ax, ay, ar]: [f64; 3],
    [bx, by, br]: [f64; 3],
) -> bool {
    let r = ar + br; // @reach
    let (dx, dy) = (bx - ax, by - ay); // @measure
    dx * dx + dy * dy <= r * r // @compare
}
