#include <algorithm>

// Is v from a to b, in either order?
bool between(double v, double a, double b) {
    return std::min(a, b) <= v && v <= std::max(a, b);
}

// (x, y) is a corner. Touching counts.
bool pointRect(
    double px, double py,
    double x, double y, double w, double h) {
    bool onX = between(px, x, x + w); // @x
    bool onY = between(py, y, y + h); // @y
    return onX && onY; // @both
}
