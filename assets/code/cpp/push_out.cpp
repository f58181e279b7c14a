#include <cmath>

struct Push { double x, y; };

// The shorter way out along one axis.
double wayOut(double a, double aSize,
              double b, double bSize) {
    double back = a + aSize - b, on = b + bSize - a;
    if (back <= 0 || on <= 0) return 0;
    return back <= on ? -back : on;
}

// The shortest push that takes box a out
// of box b, or (0, 0) if it is not in it.
// Sizes are positive.
Push pushOut(
    double ax, double ay, double aw, double ah,
    double bx, double by, double bw, double bh) {
    double px = wayOut(ax, aw, bx, bw); // @x
    double py = wayOut(ay, ah, by, bh); // @y
    // If the boxes are apart on one axis,
    // its way is 0, and is the shorter.
    if (std::abs(px) <= std::abs(py)) // @compare
        return {px, 0}; // @across
    return {0, py}; // @upright
}
