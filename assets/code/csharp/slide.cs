using System;

static class Slide
{
    // Moves a box by (dx, dy), sliding along
    // walls, and gives its new corner. Rects
    // are x, y, w, h, with positive sizes.
    // Start outside the walls, or touching.
    public static Point Move(
        double x, double y, double w, double h,
        double dx, double dy, double[][] walls)
    {
        // Each hit ends the move on one axis.
        while (dx != 0 || dy != 0)
        {
            double t = 1, best = Inf, face = 0;
            bool onX = false;
            foreach (var wall in walls)
            {
                double left = wall[0] - w; // @grow
                double right = wall[0] + wall[2]; // @grow
                double low = wall[1] - h; // @grow
                double high = wall[1] + wall[3]; // @grow
                double[] tx = Slab(x, dx, left, right); // @x
                double[] ty = Slab(y, dy, low, high); // @y
                // Skip a face behind the box.
                if (Math.Max(tx[1], ty[1]) < 0) continue;
                double enter = Math.Max(tx[0], ty[0]); // @enter
                enter = Math.Max(enter, 0); // @enter
                double leave = Math.Min(tx[2], ty[2]); // @enter
                if (enter >= Math.Min(leave, 1)) // @compare
                    continue; // @compare
                // Rank a corner by when it is a
                // skin deep. So at a seam, the
                // face beside it is hit first.
                double deep = Math.Min(tx[1], ty[1]);
                double rank = Math.Max(enter, deep);
                if (rank < best)
                {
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
        return new Point { X = x, Y = y };
    }

    public struct Point
    {
        public double X, Y;
    }

    // When p + d * t enters a..b, when it is a
    // skin deep, and when only a skin is left.
    static double[] Slab(
        double p, double d, double a, double b)
    {
        // Rounding to 32 bits can put the box a
        // little inside a wall. Up to this
        // depth, it counts as touching.
        double skin = Math.Max(0.001, Math.Abs(p) * 1e-6);
        double low = a + skin, high = b - skin;
        if (d == 0)
        {
            if (low < p && p < high)
                return new[] { -Inf, -Inf, Inf };
            return new[] { Inf, Inf, -Inf };
        }
        double enter = ((d > 0 ? a : b) - p) / d;
        double s = (low - p) / d, t = (high - p) / d;
        return new[] {
            enter, Math.Min(s, t), Math.Max(s, t) };
    }

    const double Inf = double.PositiveInfinity;
}
