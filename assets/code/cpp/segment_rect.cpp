#include <algorithm>

// Is v from a to b, in either order?
bool between(double v, double a, double b) {
    return std::min(a, b) <= v && v <= std::max(a, b);
}

bool pointRect(
    double px, double py,
    double x, double y, double w, double h) {
    bool onX = between(px, x, x + w);
    bool onY = between(py, y, y + h);
    return onX && onY;
}

// Its sign tells which side of ab has p.
double side(double ax, double ay, double bx, double by,
            double px, double py) {
    return (bx - ax) * (py - ay)
        - (by - ay) * (px - ax);
}

// Do the spans a..b and c..d share a value?
bool spansMeet(double a, double b, double c, double d) {
    return std::min(a, b) <= std::max(c, d)
        && std::min(c, d) <= std::max(a, b);
}

bool segmentSegment(
    double ax, double ay, double bx, double by,
    double cx, double cy, double dx, double dy) {
    double c = side(ax, ay, bx, by, cx, cy);
    double d = side(ax, ay, bx, by, dx, dy);
    double a = side(cx, cy, dx, dy, ax, ay);
    double b = side(cx, cy, dx, dy, bx, by);
    if (c * d > 0 || a * b > 0) return false;
    // In one line, they may still be apart.
    return spansMeet(ax, bx, cx, dx)
        && spansMeet(ay, by, cy, dy);
}

// The segment ab; (x, y) is a corner.
// Touching counts.
bool segmentRect(
    double ax, double ay, double bx, double by,
    double x, double y, double w, double h) {
    if (pointRect(ax, ay, x, y, w, h)) return true; // @start
    if (pointRect(bx, by, x, y, w, h)) return true; // @end
    const double xs[] = {x, x + w, x + w, x, x};
    const double ys[] = {y, y, y + h, y + h, y};
    for (int i = 0; i < 4; i++) {
        if (segmentSegment(ax, ay, bx, by, // @side
                xs[i], ys[i], xs[i + 1], ys[i + 1])) // @side
            return true; // @side
    }
    return false; // @apart
}
