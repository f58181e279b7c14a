#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

struct Point { double x, y; };

// The least and the most along an axis.
std::pair<double, double> shadow(
    const std::vector<Point>& polygon,
    double nx, double ny) {
    double low = INFINITY, high = -INFINITY;
    for (auto [x, y] : polygon) {
        low = std::min(low, x * nx + y * ny);
        high = std::max(high, x * nx + y * ny);
    }
    return {low, high};
}

// Convex polygons of either winding, as
// their vertices. Touching counts.
bool convexConvex(
    const std::vector<Point>& a,
    const std::vector<Point>& b) {
    for (const auto* polygon : {&a, &b}) {
        Point p = polygon->back();
        for (Point q : *polygon) {
            double nx = p.y - q.y, ny = q.x - p.x; // @axis
            auto [a0, a1] = shadow(a, nx, ny); // @project
            auto [b0, b1] = shadow(b, nx, ny); // @project
            if (a1 < b0 || b1 < a0) return false; // @gap
            p = q;
        }
    }
    return true; // @meet
}
