#include <algorithm>

// The value from a to b that is nearest v.
double clamp(double v, double a, double b) {
    double low = std::min(a, b), high = std::max(a, b);
    return std::clamp(v, low, high);
}

// (x, y) is a corner, (cx, cy) the centre.
// Touching counts.
bool rectCircle(
    double x, double y, double w, double h,
    double cx, double cy, double r) {
    double px = clamp(cx, x, x + w); // @clamp
    double py = clamp(cy, y, y + h); // @clamp
    double dx = cx - px, dy = cy - py; // @measure
    return dx * dx + dy * dy <= r * r; // @compare
}
