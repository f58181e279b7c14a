using System;

static class PointRect
{
    // (x, y) is a corner. Touching counts.
    public static bool Meet(
        double px, double py,
        double x, double y, double w, double h)
    {
        bool onX = Between(px, x, x + w); // @x
        bool onY = Between(py, y, y + h); // @y
        return onX && onY; // @both
    }

    // Is v from a to b, in either order?
    static bool Between(
        double v, double a, double b)
    {
        return Math.Min(a, b) <= v
            && v <= Math.Max(a, b);
    }
}
