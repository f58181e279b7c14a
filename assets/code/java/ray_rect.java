class RayRect {
    // Where a ray from a to b first touches a
    // rect: the time t, from 0 to 1, and the
    // normal, which is (0, 0) if t is 0.
    // On a miss, found is false.
    static Hit cast(
            double ax, double ay, double bx, double by,
            double x, double y, double w, double h) {
        double dx = bx - ax, dy = by - ay;
        double[] tx = slab(ax, dx, x, x + w); // @x
        double[] ty = slab(ay, dy, y, y + h); // @y
        double t = Math.max(Math.max(tx[0], ty[0]), 0); // @enter
        if (t > Math.min(Math.min(tx[1], ty[1]), 1)) // @compare
            return new Hit(false, 0, 0, 0); // @compare
        if (t == 0) return new Hit(true, 0, 0, 0);
        double nx = 0, ny = 0;
        if (t == tx[0]) nx = dx > 0 ? -1 : 1; // @normal
        else ny = dy > 0 ? -1 : 1; // @normal
        return new Hit(true, t, nx, ny);
    }

    static final class Hit {
        final boolean found;
        final double t, nx, ny;

        Hit(boolean found, double t, double nx, double ny) {
            this.found = found;
            this.t = t;
            this.nx = nx;
            this.ny = ny;
        }
    }

    // When p + d * t enters and leaves a..b.
    static double[] slab(
            double p, double d, double a, double b) {
        if (d == 0) {
            if ((p - a) * (p - b) > 0)
                return new double[] {INF, -INF};
            return new double[] {-INF, INF};
        }
        double s = (a - p) / d, t = (b - p) / d;
        return new double[] {
            Math.min(s, t), Math.max(s, t)};
    }

    static final double INF = Double.POSITIVE_INFINITY;
}
