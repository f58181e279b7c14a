using System;

static class SegmentSegment
{
    // The segments ab and cd. Touching counts.
    public static bool Meet(
        double ax, double ay, double bx, double by,
        double cx, double cy, double dx, double dy)
    {
        double c = Side(ax, ay, bx, by, cx, cy); // @first
        double d = Side(ax, ay, bx, by, dx, dy); // @first
        double a = Side(cx, cy, dx, dy, ax, ay); // @second
        double b = Side(cx, cy, dx, dy, bx, by); // @second
        if (c * d > 0 || a * b > 0) return false; // @sides
        // In one line, they may still be apart.
        return SpansMeet(ax, bx, cx, dx) // @spans
            && SpansMeet(ay, by, cy, dy); // @spans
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
