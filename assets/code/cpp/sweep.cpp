#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

struct Point { double x, y; };

// When (x, y) comes within r of (0, 0).
double toCircle(double x, double y,
                double dx, double dy, double r) {
    if (x * x + y * y <= r * r) return 0;
    double ahead = -(x * dx + y * dy);
    double aside = x * dy - y * dx;
    double dd = dx * dx + dy * dy;
    double inside = r * r * dd - aside * aside;
    if (ahead <= 0 || inside < 0) return INFINITY;
    return (ahead - std::sqrt(inside)) / dd;
}

// When p comes within r of an outline.
double cast(Point p, double dx, double dy,
            const std::vector<Point>& shape, double r) {
    // Rounding to 32 bits can put p just
    // past an edge. That still touches.
    double most = std::max({p.x, -p.x, p.y, -p.y});
    double skin = std::max(0.001, most * 1e-6);
    double first = INFINITY;
    Point last = shape.back();
    for (Point c : shape) {
        double x = p.x - c.x, y = p.y - c.y;
        double t = toCircle(x, y, dx, dy, r);
        first = std::min(first, t);
        double ex = last.x - c.x, ey = last.y - c.y;
        last = c;
        // These are all times the length.
        double length = std::hypot(ex, ey);
        double side = ex * y - ey * x;
        double speed = ex * dy - ey * dx;
        double gap = std::abs(side) - r * length;
        double along = ex * x + ey * y;
        double end = ex * ex + ey * ey;
        bool close = gap <= skin * length;
        if (close && 0 < along && along < end) return 0;
        if (gap > 0 && side * speed < 0) {
            t = gap / std::abs(speed);
            along += (ex * dx + ey * dy) * t;
            if (0 < along && along < end)
                first = std::min(first, t);
        }
    }
    return first;
}

// When shape a, moving by (dx, dy), first
// touches b: from 0 to 1, or no value.
// A shape is a list of corners, and a ball
// has one. r is the sum of their radii.
// Start apart. If b moves too, take its
// move from a's.
std::optional<double> sweep(
    const std::vector<Point>& a,
    const std::vector<Point>& b,
    double r, double dx, double dy) {
    // A touch is a corner meeting an edge.
    double ta = INFINITY, tb = INFINITY;
    for (Point p : a) // @a
        ta = std::min(ta, cast(p, dx, dy, b, r)); // @a
    // Seen from a, b moves the other way.
    for (Point p : b) // @b
        tb = std::min(tb, cast(p, -dx, -dy, a, r)); // @b
    double first = std::min(ta, tb); // @first
    if (first > 1) return std::nullopt; // @first
    return first; // @first
}
