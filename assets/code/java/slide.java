class Slide {
    // Moves a box by (dx, dy), sliding along
    // walls, and gives its new corner. Rects
    // are x, y, w, h, with positive sizes.
    // Start outside the walls, or touching.
    static double[] move(
            double x, double y, double w, double h,
            double dx, double dy, double[][] walls) {
        // Each hit ends the move on one axis.
        while (dx != 0 || dy != 0) {
            double t = 1, tie = 0, face = 0;
            boolean onX = false;
            for (double[] wall : walls) {
                double left = wall[0] - w; // @grow
                double right = wall[0] + wall[2]; // @grow
                double low = wall[1] - h; // @grow
                double high = wall[1] + wall[3]; // @grow
                double[] tx = slab(x, dx, left, right); // @x
                double[] ty = slab(y, dy, low, high); // @y
                double enter = Math.max(tx[0], ty[0]); // @enter
                double leave = Math.min(tx[1], ty[1]); // @enter
                // Allow for a rounded start.
                if (enter < -1e-9) continue;
                if (enter >= Math.min(leave, 1)) // @compare
                    continue; // @compare
                // At a seam, a face beats a corner:
                // it was in line sooner.
                double lined = Math.min(tx[0], ty[0]);
                if (enter < t
                        || (enter == t && lined < tie)) {
                    t = enter;
                    tie = lined;
                    onX = tx[0] > ty[0];
                    if (onX) face = dx > 0 ? left : right;
                    else face = dy > 0 ? low : high;
                }
            }
            x += dx * t; // @advance
            y += dy * t; // @advance
            if (t == 1) break;
            if (onX) x = face; // @slide
            else y = face; // @slide
            dx = onX ? 0 : dx * (1 - t); // @slide
            dy = onX ? dy * (1 - t) : 0; // @slide
        }
        return new double[] {x, y};
    }

    // When p + d * t enters and leaves a..b.
    // Running along a or b is not entering.
    static double[] slab(
            double p, double d, double a, double b) {
        if (d == 0) {
            if (a < p && p < b)
                return new double[] {-INF, INF};
            return new double[] {INF, -INF};
        }
        double s = (a - p) / d, t = (b - p) / d;
        return new double[] {
            Math.min(s, t), Math.max(s, t)};
    }

    static final double INF = Double.POSITIVE_INFINITY;
}
