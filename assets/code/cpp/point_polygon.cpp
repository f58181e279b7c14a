#include <vector>

struct Point { double x, y; };

// Any polygon, as its vertices in order.
// The boundary counts.
bool pointPolygon(
    double px, double py,
    const std::vector<Point>& polygon) {
    bool inside = false;
    Point a = polygon.back();
    for (Point b : polygon) {
        double ux = a.x - px, uy = a.y - py;
        double vx = b.x - px, vy = b.y - py;
        double cross = ux * vy - uy * vx;
        double dot = ux * vx + uy * vy;
        if (cross == 0 && dot <= 0) return true; // @boundary
        // Does a ray to the right cross ab?
        if ((uy > 0) != (vy > 0) // @crossing
            && (cross > 0) == (vy > 0)) // @crossing
            inside = !inside; // @crossing
        a = b;
    }
    return inside; // @parity
}
