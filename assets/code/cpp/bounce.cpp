#include <algorithm>
#include <cmath>
#include <vector>

struct Rect { double x, y, w, h; };
struct Ball { double x, y, dx, dy; };
struct Hit { double t, nx, ny; };

// When (x, y) comes within r of (0, 0).
double toCircle(double x, double y,
                double dx, double dy, double r) {
    double ahead = -(x * dx + y * dy);
    double aside = x * dy - y * dx;
    double dd = dx * dx + dy * dy;
    double inside = r * r * dd - aside * aside;
    // A move along the tangent is no hit.
    if (ahead <= 1e-6 * std::sqrt(dd) || inside <= 0)
        return INFINITY;
    return (ahead - std::sqrt(inside)) / dd;
}

// A corner's normal points at the centre.
Hit atCorner(double x, double y,
             double dx, double dy, double r) {
    double t = std::max(toCircle(x, y, dx, dy, r), 0.0);
    double nx = x + dx * t, ny = y + dy * t;
    double length = std::hypot(nx, ny);
    return {t, nx / length, ny / length};
}

// When the ball meets the side of 0..w that
// faces it, while q is within 0..h.
double toSide(double p, double dp, double w,
              double q, double dq, double h,
              double r, double skin) {
    if (dp == 0) return INFINITY;
    double gap = dp > 0 ? -p : p - w;
    double rate = std::abs(dp);
    double enter = std::max((gap - r) / rate, 0.0);
    double leave = gap / rate;
    double low = -skin - q, high = h + skin - q;
    if (dq != 0) {
        double s = low / dq, t = high / dq;
        enter = std::max(enter, std::min(s, t));
        leave = std::min(leave, std::max(s, t));
    } else if (low > 0 || high < 0) {
        return INFINITY;
    }
    return enter < leave ? enter : INFINITY;
}

// The time and normal of the next hit.
Hit firstHit(double x, double y, double r,
             double dx, double dy, double skin,
             const std::vector<Rect>& walls) {
    double best = INFINITY;
    Hit hit{best, 0, 0};
    for (auto [wx, wy, w, h] : walls) {
        double px = x - wx, py = y - wy;
        double t =
            toSide(px, dx, w, py, dy, h, r, skin);
        if (t < best) {
            best = t;
            hit = {t, dx > 0 ? -1.0 : 1.0, 0};
        }
        t = toSide(py, dy, h, px, dx, w, r, skin);
        if (t < best) {
            best = t;
            hit = {t, 0, dy > 0 ? -1.0 : 1.0};
        }
        for (double cx : {px, px - w}) {
            for (double cy : {py, py - h}) {
                // Rank a corner by when it is a
                // skin deep. So at a seam, the
                // side next to it is hit first.
                t = toCircle(cx, cy, dx, dy, r - skin);
                if (t < best) {
                    best = t;
                    hit = atCorner(cx, cy, dx, dy, r);
                }
            }
        }
    }
    return hit;
}

// Moves a ball by (dx, dy) among walls, and
// gives its new centre and velocity. A wall
// is x, y, w, h, with positive sizes. The
// restitution e is from 0 to 1. Start
// outside the walls, or touching.
Ball bounce(double x, double y, double r,
            double dx, double dy, double e,
            const std::vector<Rect>& walls) {
    // Rounding to 32 bits can put the ball
    // this deep in a wall that it touches.
    double most = std::max(std::abs(x), std::abs(y));
    double skin = std::max(0.001, most * 1e-6);
    double left = 1;
    Hit last{0, 0, 0};
    for (int i = 0; i < 64; i++) {
        Hit hit = // @hit
            firstHit(x, y, r, dx, dy, skin, walls); // @hit
        double t = std::min(hit.t, left);
        x += dx * t; // @advance
        y += dy * t; // @advance
        left -= t; // @advance
        if (left == 0) break;
        double dot = dx * hit.nx + dy * hit.ny; // @dot
        // Between two walls that both touch
        // it, it can only go along them.
        bool pinched = -dot * t < skin
            && hit.nx == -last.nx && hit.ny == -last.ny;
        double k = pinched ? 1 : 1 + e;
        dx -= k * dot * hit.nx; // @reflect
        dy -= k * dot * hit.ny; // @reflect
        last = hit;
    }
    return {x, y, dx, dy};
}
