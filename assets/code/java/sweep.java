class Sweep {
    // When shape a, moving by (dx, dy), first
    // touches b: from 0 to 1, or infinity.
    // A shape is a list of corners, and a ball
    // has one. r is the sum of their radii.
    // Start apart. If b moves too, take its
    // move from a's.
    static double time(double[][] a, double[][] b,
            double r, double dx, double dy) {
        // A touch is a corner meeting an edge.
        double ta = INF, tb = INF;
        for (double[] p : a) // @a
            ta = Math.min(ta, cast(p, dx, dy, b, r)); // @a
        // Seen from a, b moves the other way.
        for (double[] p : b) // @b
            tb = Math.min(tb, cast(p, -dx, -dy, a, r)); // @b
        double first = Math.min(ta, tb); // @first
        return first <= 1 ? first : INF; // @first
    }

    // When p comes within r of an outline.
    static double cast(double[] p, double dx, double dy,
            double[][] corners, double r) {
        // Rounding to 32 bits can put p just
        // past an edge. That still touches.
        double far =
            Math.max(Math.abs(p[0]), Math.abs(p[1]));
        double skin = Math.max(0.001, far * 1e-6);
        double first = INF;
        double[] last = corners[corners.length - 1];
        for (double[] c : corners) {
            double x = p[0] - c[0], y = p[1] - c[1];
            double t = toCircle(x, y, dx, dy, r);
            first = Math.min(first, t);
            double ex = last[0] - c[0], ey = last[1] - c[1];
            last = c;
            // These are all times the length.
            double length = Math.hypot(ex, ey);
            double side = ex * y - ey * x;
            double speed = ex * dy - ey * dx;
            double gap = Math.abs(side) - r * length;
            double along = ex * x + ey * y;
            double end = ex * ex + ey * ey;
            boolean near = gap <= skin * length;
            if (near && 0 < along && along < end) return 0;
            if (gap > 0 && side * speed < 0) {
                t = gap / Math.abs(speed);
                along += (ex * dx + ey * dy) * t;
                if (0 < along && along < end)
                    first = Math.min(first, t);
            }
        }
        return first;
    }

    // When (x, y) comes within r of (0, 0).
    static double toCircle(double x, double y,
            double dx, double dy, double r) {
        if (x * x + y * y <= r * r) return 0;
        double ahead = -(x * dx + y * dy);
        double aside = x * dy - y * dx;
        double dd = dx * dx + dy * dy;
        double inside = r * r * dd - aside * aside;
        if (ahead <= 0 || inside < 0) return INF;
        return (ahead - Math.sqrt(inside)) / dd;
    }

    static final double INF = Double.POSITIVE_INFINITY;
}
