#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

struct Point { double x, y; };
struct Rect { double x, y, w, h; };

// When p + d * t enters a..b, when it is a
// skin deep, and when only a skin is left.
std::array<double, 3> slab(double p, double d,
                           double a, double b) {
    // Rounding to 32 bits can put the box a
    // little inside a wall. Up to this
    // depth, it counts as touching.
    double skin = std::max(0.001, std::abs(p) * 1e-6);
    double low = a + skin, high = b - skin;
    auto time = [=](double to) { return (to - p) / d; };
    if (d > 0) return {time(a), time(low), time(high)};
    if (d < 0) return {time(b), time(high), time(low)};
    if (low < p && p < high)
        return {-INFINITY, -INFINITY, INFINITY};
    return {INFINITY, INFINITY, -INFINITY};
}

// Moves a box by (dx, dy), sliding along
// walls, and gives its new corner. Rects
// are x, y, w, h, with positive sizes.
// Start outside the walls, or touching.
Point slide(
    double x, double y, double w, double h,
    double dx, double dy,
    const std::vector<Rect>& walls) {
    // Each hit ends the move on one axis.
    while (dx != 0 || dy != 0) {
        double t = 1, best = INFINITY, face = 0;
        bool onX = false;
        for (auto [wx, wy, ww, wh] : walls) {
            double left = wx - w, right = wx + ww; // @grow
            double low = wy - h, high = wy + wh; // @grow
            auto [x0, xd, x1] = // @x
                slab(x, dx, left, right); // @x
            auto [y0, yd, y1] = slab(y, dy, low, high); // @y
            // Skip a face behind the box.
            if (std::max(xd, yd) < 0) continue;
            double enter = std::max({x0, y0, 0.0}); // @enter
            if (enter >= std::min({x1, y1, 1.0})) // @compare
                continue; // @compare
            // Rank a corner by when it is a
            // skin deep. So at a seam, the
            // face beside it is hit first.
            double deep = std::min(xd, yd);
            double rank = std::max(enter, deep);
            if (rank < best) {
                t = enter;
                best = rank;
                onX = xd > yd;
                if (onX) face = dx > 0 ? left : right;
                else face = dy > 0 ? low : high;
            }
        }
        x += dx * t; // @advance
        y += dy * t; // @advance
        if (t == 1) break;
        if (onX) x = face; // @slide
        else y = face; // @slide
        dx = onX ? 0 : dx * (1 - t); // @slide
        dy = onX ? dy * (1 - t) : 0; // @slide
    }
    return {x, y};
}
