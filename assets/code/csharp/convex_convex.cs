using System;

static class ConvexConvex
{
    // Convex polygons of either winding, as
    // their vertices. Touching counts.
    public static bool Meet(double[][] a, double[][] b)
    {
        foreach (var polygon in new[] { a, b })
        {
            double[] p = polygon[polygon.Length - 1];
            foreach (var q in polygon)
            {
                double nx = p[1] - q[1]; // @axis
                double ny = q[0] - p[0]; // @axis
                double[] s = Shadow(a, nx, ny); // @project
                double[] t = Shadow(b, nx, ny); // @project
                if (s[1] < t[0] || t[1] < s[0]) // @gap
                    return false; // @gap
                p = q;
            }
        }
        return true; // @meet
    }

    // The least and the most along an axis.
    static double[] Shadow(
        double[][] polygon, double nx, double ny)
    {
        double low = double.PositiveInfinity, high = -low;
        foreach (var p in polygon)
        {
            double dot = p[0] * nx + p[1] * ny;
            low = Math.Min(low, dot);
            high = Math.Max(high, dot);
        }
        return new[] { low, high };
    }
}
