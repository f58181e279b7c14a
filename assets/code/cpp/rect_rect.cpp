#include <algorithm>

// Do the spans a..b and c..d share a value?
bool spansMeet(double a, double b, double c, double d) {
    return std::min(a, b) <= std::max(c, d)
        && std::min(c, d) <= std::max(a, b);
}

// Each rect is a corner and a size.
// Touching counts.
bool rectRect(
    double ax, double ay, double aw, double ah,
    double bx, double by, double bw, double bh) {
    bool onX = spansMeet(ax, ax + aw, bx, bx + bw); // @x
    bool onY = spansMeet(ay, ay + ah, by, by + bh); // @y
    return onX && onY; // @both
}
