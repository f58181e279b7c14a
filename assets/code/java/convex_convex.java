class ConvexConvex {
    // Convex polygons of either winding, as
    // their vertices. Touching counts.
    static boolean meet(double[][] a, double[][] b) {
        for (double[][] polygon : new double[][][] {a, b}) {
            double[] p = polygon[polygon.length - 1];
            for (double[] q : polygon) {
                double nx = p[1] - q[1]; // @axis
                double ny = q[0] - p[0]; // @axis
                double[] s = shadow(a, nx, ny); // @project
                double[] t = shadow(b, nx, ny); // @project
                if (s[1] < t[0] || t[1] < s[0]) // @gap
                    return false; // @gap
                p = q;
            }
        }
        return true; // @meet
    }

    // The least and the most along an axis.
    static double[] shadow(
            double[][] polygon, double nx, double ny) {
        double low = Double.POSITIVE_INFINITY, high = -low;
        for (double[] p : polygon) {
            double dot = p[0] * nx + p[1] * ny;
            low = Math.min(low, dot);
            high = Math.max(high, dot);
        }
        return new double[] {low, high};
    }
}
