class RectRect {
    // Each rect is a corner and a size.
    // Touching counts.
    static boolean meet(
            double ax, double ay, double aw, double ah,
            double bx, double by, double bw, double bh) {
        boolean onX = spansMeet(ax, ax + aw, bx, bx + bw); // @x
        boolean onY = spansMeet(ay, ay + ah, by, by + bh); // @y
        return onX && onY; // @both
    }

    // Do the spans a..b and c..d share a value?
    static boolean spansMeet(
            double a, double b, double c, double d) {
        return Math.min(a, b) <= Math.max(c, d)
            && Math.min(c, d) <= Math.max(a, b);
    }
}
