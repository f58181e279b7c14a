#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

struct Hit { double t, nx, ny; };

// When p + d * t enters and leaves a..b.
std::pair<double, double> slab(double p, double d,
                               double a, double b) {
    if (d != 0) {
        double s = (a - p) / d, t = (b - p) / d;
        return {std::min(s, t), std::max(s, t)};
    }
    if ((p - a) * (p - b) <= 0)
        return {-INFINITY, INFINITY};
    return {INFINITY, -INFINITY};
}

// Where a ray from a to b first touches a
// rect: the time t, from 0 to 1, and the
// normal, which is (0, 0) if t is 0.
// A miss gives no value.
std::optional<Hit> rayRect(
    double ax, double ay, double bx, double by,
    double x, double y, double w, double h) {
    double dx = bx - ax, dy = by - ay;
    auto [x0, x1] = slab(ax, dx, x, x + w); // @x
    auto [y0, y1] = slab(ay, dy, y, y + h); // @y
    double t = std::max({0.0, x0, y0}); // @enter
    if (t > std::min({x1, y1, 1.0})) // @compare
        return std::nullopt; // @compare
    Hit hit{t, 0, 0};
    if (t == 0) return hit;
    if (t == x0) hit.nx = dx > 0 ? -1 : 1; // @normal
    else hit.ny = dy > 0 ? -1 : 1; // @normal
    return hit;
}
