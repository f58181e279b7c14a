class Slide {
    // Moves a box by (dx, dy), sliding along
    // walls, and gives its new corner. Rects
    // are x, y, w, h, with positive sizes.
    // Start outside the walls, or touching.
    static Point move(
            double x, double y, double w, double h,
            double dx, double dy, double[][] walls) {
        // Each hit ends the move on one axis.
        while (dx != 0 || dy != 0) {
            double t = 1, best = INF, face = 0;
            boolean onX = false;
            for (double[] wall : walls) {
                double left = wall[0] - w; // @grow
                double right = wall[0] + wall[2]; // @grow
                double low = wall[1] - h; // @grow
                double high = wall[1] + wall[3]; // @grow
                double[] tx = slab(x, dx, left, right); // @x
                double[] ty = slab(y, dy, low, high); // @y
                // Skip a face behind the box.
                if (Math.max(tx[1], ty[1]) < 0) continue;
                double enter = Math.max(tx[0], ty[0]); // @enter
                enter = Math.max(enter, 0); // @enter
                double leave = Math.min(tx[2], ty[2]); // @enter
                if (enter >= Math.min(leave, 1)) // @compare
                    continue; // @compare
                // Rank a corner by when it is a
                // skin deep. So at a seam, the
                // face beside it is hit first.
                double deep = Math.min(tx[1], ty[1]);
                double rank = Math.max(enter, deep);
                if (rank < best) {
                    t = enter;
                    best = rank;
                    onX = tx[1] > ty[1];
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
        return new Point(x, y);
    }

    static final class Point {
        final double x, y;

        Point(double x, double y) {
            this.x = x;
            this.y = y;
        }
    }

    // When p + d * t enters a..b, when it is a
    // skin deep, and when only a skin is left.
    static double[] slab(
            double p, double d, double a, double b) {
        // Rounding to 32 bits can put the box a
        // little inside a wall. Up to this
        // depth, it counts as touching.
        double skin = Math.max(0.001, Math.abs(p) * 1e-6);
        double low = a + skin, high = b - skin;
        if (d == 0) {
            if (low < p && p < high)
                return new double[] {-INF, -INF, INF};
            return new double[] {INF, INF, -INF};
        }
        double enter = ((d > 0 ? a : b) - p) / d;
        double s = (low - p) / d, t = (high - p) / d;
        return new double[] {
            enter, Math.min(s, t), Math.max(s, t)};
    }

    static final double INF = Double.POSITIVE_INFINITY;
}
