using System;

static class RayRect
{
    // Where a ray from a to b first touches a
    // rect: the time t, from 0 to 1, and the
    // normal, which is (0, 0) if t is 0.
    // On a miss, Found is false.
    public static Hit Cast(
        double ax, double ay, double bx, double by,
        double x, double y, double w, double h)
    {
        double dx = bx - ax, dy = by - ay;
        double[] tx = Slab(ax, dx, x, x + w); // @x
        double[] ty = Slab(ay, dy, y, y + h); // @y
        double t = Math.Max(Math.Max(tx[0], ty[0]), 0); // @enter
        if (t > Math.Min(Math.Min(tx[1], ty[1]), 1)) // @compare
            return new Hit { Found = false }; // @compare
        var hit = new Hit { Found = true, T = t };
        if (t == 0) return hit;
        if (t == tx[0]) hit.Nx = dx > 0 ? -1 : 1; // @normal
        else hit.Ny = dy > 0 ? -1 : 1; // @normal
        return hit;
    }

    public struct Hit
    {
        public bool Found;
        public double T, Nx, Ny;
    }

    // When p + d * t enters and leaves a..b.
    static double[] Slab(
        double p, double d, double a, double b)
    {
        if (d == 0)
        {
            if ((p - a) * (p - b) > 0)
                return new[] { Inf, -Inf };
            return new[] { -Inf, Inf };
        }
        double s = (a - p) / d, t = (b - p) / d;
        return new[] { Math.Min(s, t), Math.Max(s, t) };
    }

    const double Inf = double.PositiveInfinity;
}
