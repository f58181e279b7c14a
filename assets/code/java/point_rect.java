class PointRect {
    // (x, y) is a corner. Touching counts.
    static boolean meet(
            double px, double py,
            double x, double y, double w, double h) {
        boolean onX = between(px, x, x + w); // @x
        boolean onY = between(py, y, y + h); // @y
        return onX && onY; // @both
    }

    // Is v from a to b, in either order?
    static boolean between(
            double v, double a, double b) {
        return Math.min(a, b) <= v
            && v <= Math.max(a, b);
    }
}
