using System;

static class SegmentRect
{
    // The segment ab; (x, y) is a corner.
    // Touching counts.
    public static bool Meet(
        double ax, double ay, double bx, double by,
        double x, double y, double w, double h)
    {
        if (PointRect(ax, ay, x, y, w, h)) return true; // @start
        if (PointRect(bx, by, x, y, w, h)) return true; // @end
        double[] xs = { x, x + w, x + w, x, x };
        double[] ys = { y, y, y + h, y + h, y };
        for (int i = 0; i < 4; i++)
        {
            if (SegmentSegment(ax, ay, bx, by, // @side
                    xs[i], ys[i], xs[i + 1], ys[i + 1])) // @side
                return true; // @side
        }
        return false; // @apart
    }

    static bool PointRect(
        double px, double py,
        double x, double y, double w, double h)
    {
        bool onX = Between(px, x, x + w);
        bool onY = Between(py, y, y + h);
        return onX && onY;
    }

    // Is v from a to b, in either order?
    static bool Between(
        double v, double a, double b)
    {
        return Math.Min(a, b) <= v
            && v <= Math.Max(a, b);
    }

    static bool SegmentSegment(
        double ax, double ay, double bx, double by,
        double cx, double cy, double dx, double dy)
    {
        double c = Side(ax, ay, bx, by, cx, cy);
        double d = Side(ax, ay, bx, by, dx, dy);
        double a = Side(cx, cy, dx, dy, ax, ay);
        double b = Side(cx, cy, dx, dy, bx, by);
        if (c * d > 0 || a * b > 0) return false;
        // In one line, they may still be apart.
        return SpansMeet(ax, bx, cx, dx)
            && SpansMeet(ay, by, cy, dy);
    }

    // Its sign tells which side of ab has p.
    static double Side(
        double ax, double ay, double bx, double by,
        double px, double py)
    {
        return (bx - ax) * (py - ay)
            - (by - ay) * (px - ax);
    }

    // Do the spans a..b and c..d share a value?
    static bool SpansMeet(
        double a, double b, double c, double d)
    {
        return Math.Min(a, b) <= Math.Max(c, d)
            && Math.Min(c, d) <= Math.Max(a, b);
    }
}
