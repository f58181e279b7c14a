using System;

static class Sweep
{
    // When shape a, moving by (dx, dy), first
    // touches b: from 0 to 1, or infinity.
    // A shape is a list of corners, and a ball
    // has one. r is the sum of their radii.
    // Start apart. If b moves too, take its
    // move from a's.
    public static double Time(
        double[][] a, double[][] b,
        double r, double dx, double dy)
    {
        // A touch is a corner meeting an edge.
        double ta = Inf, tb = Inf;
        foreach (var p in a) // @a
            ta = Math.Min(ta, Cast(p, dx, dy, b, r)); // @a
        // Seen from a, b moves the other way.
        foreach (var p in b) // @b
            tb = Math.Min(tb, Cast(p, -dx, -dy, a, r)); // @b
        double first = Math.Min(ta, tb); // @first
        return first <= 1 ? first : Inf; // @first
    }

    // When p comes within r of an outline.
    static double Cast(double[] p, double dx, double dy,
        double[][] corners, double r)
    {
        // Rounding to 32 bits can put p just
        // past an edge. That still touches.
        double far =
            Math.Max(Math.Abs(p[0]), Math.Abs(p[1]));
        double skin = Math.Max(0.001, far * 1e-6);
        double first = Inf;
        var last = corners[corners.Length - 1];
        foreach (var c in corners)
        {
            double x = p[0] - c[0], y = p[1] - c[1];
            double t = ToCircle(x, y, dx, dy, r);
            first = Math.Min(first, t);
            double ex = last[0] - c[0], ey = last[1] - c[1];
            last = c;
            // These are all times the length.
            double end = ex * ex + ey * ey;
            double length = Math.Sqrt(end);
            double side = ex * y - ey * x;
            double speed = ex * dy - ey * dx;
            double gap = Math.Abs(side) - r * length;
            double along = ex * x + ey * y;
            bool near = gap <= skin * length;
            if (near && 0 < along && along < end) return 0;
            if (gap > 0 && side * speed < 0)
            {
                t = gap / Math.Abs(speed);
                along += (ex * dx + ey * dy) * t;
                if (0 < along && along < end)
                    first = Math.Min(first, t);
            }
        }
        return first;
    }

    // When (x, y) comes within r of (0, 0).
    static double ToCircle(double x, double y,
        double dx, double dy, double r)
    {
        if (x * x + y * y <= r * r) return 0;
        double ahead = -(x * dx + y * dy);
        double aside = x * dy - y * dx;
        double dd = dx * dx + dy * dy;
        double inside = r * r * dd - aside * aside;
        if (ahead <= 0 || inside < 0) return Inf;
        return (ahead - Math.Sqrt(inside)) / dd;
    }

    const double Inf = double.PositiveInfinity;
}
