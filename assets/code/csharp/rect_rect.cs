using System;

static class RectRect
{
    // Each rect is a corner and a size.
    // Touching counts.
    public static bool Meet(
        double ax, double ay, double aw, double ah,
        double bx, double by, double bw, double bh)
    {
        bool onX = SpansMeet(ax, ax + aw, bx, bx + bw); // @x
        bool onY = SpansMeet(ay, ay + ah, by, by + bh); // @y
        return onX && onY; // @both
    }

    // Do the spans a..b and c..d share a value?
    static bool SpansMeet(
        double a, double b, double c, double d)
    {
        return Math.Min(a, b) <= Math.Max(c, d)
            && Math.Min(c, d) <= Math.Max(a, b);
    }
}
