using System;

static class Slide
{
    // Moves a box by (dx, dy), sliding along
    // walls, and gives its new corner. Rects
    // are x, y, w, h, with positive sizes.
    // Start outside the walls, or touching.
    public static double[] Move(
        double x, double y, double w, double h,
        double dx, double dy, double[][] walls)
    {
        // Each hit ends the move on one axis.
        while (dx != 0 || dy != 0)
        {
            double t = 1, tie = 0, face = 0;
            bool onX = false;
            foreach (var wall in walls)
            {
                double left = wall[0] - w; // @grow
                double right = wall[0] + wall[2]; // @grow
                double low = wall[1] - h; // @grow
                double high = wall[1] + wall[3]; // @grow
                double[] tx = Slab(x, dx, left, right); // @x
                double[] ty = Slab(y, dy, low, high); // @y
                double enter = Math.Max(tx[0], ty[0]); // @enter
                double leave = Math.Min(tx[1], ty[1]); // @enter
                // Allow for a rounded start.
                if (enter < -1e-9) continue;
                if (enter >= Math.Min(leave, 1)) // @compare
                    continue; // @compare
                // At a seam, a face beats a corner:
                // it was in line sooner.
                double lined = Math.Min(tx[0], ty[0]);
                if (enter < t
                        || (enter == t && lined < tie))
                {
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
        return new[] { x, y };
    }

    // When p + d * t enters and leaves a..b.
    // Running along a or b is not entering.
    static double[] Slab(
        double p, double d, double a, double b)
    {
        if (d == 0)
        {
            if (a < p && p < b)
                return new[] { -Inf, Inf };
            return new[] { Inf, -Inf };
        }
        double s = (a - p) / d, t = (b - p) / d;
        return new[] { Math.Min(s, t), Math.Max(s, t) };
    }

    const double Inf = double.PositiveInfinity;
}
