using System;

static class RectCircle
{
    // (x, y) is a corner, (cx, cy) the centre.
    // Touching counts.
    public static bool Meet(
        double x, double y, double w, double h,
        double cx, double cy, double r)
    {
        double px = Clamp(cx, x, x + w); // @clamp
        double py = Clamp(cy, y, y + h); // @clamp
        double dx = cx - px, dy = cy - py; // @measure
        return dx * dx + dy * dy <= r * r; // @compare
    }

    // The value from a to b that is nearest v.
    static double Clamp(double v, double a, double b)
    {
        double low = Math.Min(a, b);
        double high = Math.Max(a, b);
        return Math.Max(low, Math.Min(v, high));
    }
}
