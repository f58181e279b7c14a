class RectCircle {
    // (x, y) is a corner, (cx, cy) the centre.
    // Touching counts.
    static boolean meet(
            double x, double y, double w, double h,
            double cx, double cy, double r) {
        double px = clamp(cx, x, x + w); // @clamp
        double py = clamp(cy, y, y + h); // @clamp
        double dx = cx - px, dy = cy - py; // @measure
        return dx * dx + dy * dy <= r * r; // @compare
    }

    // The value from a to b that is nearest v.
    static double clamp(double v, double a, double b) {
        double low = Math.min(a, b);
        double high = Math.max(a, b);
        return Math.max(low, Math.min(v, high));
    }
}
