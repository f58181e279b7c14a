#include <algorithm>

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

// The segments ab and cd. Touching counts.
bool segmentSegment(
    double ax, double ay, double bx, double by,
    double cx, double cy, double dx, double dy) {
    double c = side(ax, ay, bx, by, cx, cy); // @first
    double d = side(ax, ay, bx, by, dx, dy); // @first
    double a = side(cx, cy, dx, dy, ax, ay); // @second
    double b = side(cx, cy, dx, dy, bx, by); // @second
    if (c * d > 0 || a * b > 0) return false; // @sides
    // In one line, they may still be apart.
    return spansMeet(ax, bx, cx, dx) // @spans
        && spansMeet(ay, by, cy, dy); // @spans
}
