class PointPolygon {
    // Any polygon, as its vertices in order.
    // The boundary counts.
    static boolean meet(
            double px, double py, double[][] polygon) {
        boolean inside = false;
        double[] a = polygon[polygon.length - 1];
        for (double[] b : polygon) {
            double ux = a[0] - px, uy = a[1] - py;
            double vx = b[0] - px, vy = b[1] - py;
            double cross = ux * vy - uy * vx;
            double dot = ux * vx + uy * vy;
            if (cross == 0 && dot <= 0) return true; // @boundary
            // Does a ray to the right cross ab?
            if ((uy > 0) != (vy > 0) // @crossing
                    && (cross > 0) == (vy > 0)) // @crossing
                inside = !inside; // @crossing
            a = b;
        }
        return inside; // @parity
    }
}
