// Each circle is a centre and a radius.
// Touching counts.
bool circleCircle(
    double ax, double ay, double ar,
    double bx, double by, double br) {
    double r = ar + br; // @reach
    double dx = bx - ax, dy = by - ay; // @measure
    return dx * dx + dy * dy <= r * r; // @compare
}
