using System;

static class PushOut
{
    // The shortest push that takes box a out
    // of box b, or (0, 0) if it is not in it.
    // Sizes are positive.
    public static Push Of(
        double ax, double ay, double aw, double ah,
        double bx, double by, double bw, double bh)
    {
        double px = WayOut(ax, aw, bx, bw); // @x
        double py = WayOut(ay, ah, by, bh); // @y
        // If the boxes are apart on one axis,
        // its way is 0, and is the shorter.
        if (Math.Abs(px) <= Math.Abs(py)) // @compare
            return new Push { X = px }; // @across
        return new Push { Y = py }; // @upright
    }

    public struct Push
    {
        public double X, Y;
    }

    // The shorter way out along one axis.
    static double WayOut(
        double a, double aSize, double b, double bSize)
    {
        double back = a + aSize - b, on = b + bSize - a;
        if (back <= 0 || on <= 0) return 0;
        return back <= on ? -back : on;
    }
}
