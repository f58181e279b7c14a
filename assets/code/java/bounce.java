class Bounce {
    // Moves a ball by (dx, dy) among walls, and
    // gives its new centre and velocity. A wall
    // is x, y, w, h, with positive sizes. The
    // restitution e is from 0 to 1. Start
    // outside the walls, or touching.
    static Ball move(double x, double y, double r,
            double dx, double dy, double e,
            double[][] walls) {
        // Rounding to 32 bits can put the ball
        // this deep in a wall that it touches.
        double far = Math.max(Math.abs(x), Math.abs(y));
        double skin = Math.max(0.001, far * 1e-6);
        double left = 1;
        Hit last = MISS;
        for (int i = 0; i < 64; i++) {
            Hit hit = firstHit( // @hit
                x, y, r, dx, dy, walls, skin); // @hit
            double t = Math.min(hit.t, left);
            x += dx * t; // @advance
            y += dy * t; // @advance
            left -= t; // @advance
            if (left == 0) break;
            double dot = dx * hit.nx + dy * hit.ny; // @dot
            // Between two walls that both touch
            // it, it can only go along them.
            boolean pinched = -dot * t < skin
                && hit.nx == -last.nx
                && hit.ny == -last.ny;
            double k = pinched ? 1 : 1 + e;
            dx -= k * dot * hit.nx; // @reflect
            dy -= k * dot * hit.ny; // @reflect
            last = hit;
        }
        return new Ball(x, y, dx, dy);
    }

    static final class Ball {
        final double x, y, dx, dy;

        Ball(double x, double y, double dx, double dy) {
            this.x = x;
            this.y = y;
            this.dx = dx;
            this.dy = dy;
        }
    }

    static final class Hit {
        final double t, nx, ny;

        Hit(double t, double nx, double ny) {
            this.t = t;
            this.nx = nx;
            this.ny = ny;
        }
    }

    // The time and normal of the next hit.
    static Hit firstHit(double x, double y, double r,
            double dx, double dy,
            double[][] walls, double skin) {
        double best = INF;
        Hit hit = MISS;
        for (double[] wall : walls) {
            double px = x - wall[0], py = y - wall[1];
            double w = wall[2], h = wall[3];
            double t =
                toSide(px, dx, w, py, dy, h, r, skin);
            if (t < best) {
                best = t;
                hit = new Hit(t, -Math.signum(dx), 0);
            }
            t = toSide(py, dy, h, px, dx, w, r, skin);
            if (t < best) {
                best = t;
                hit = new Hit(t, 0, -Math.signum(dy));
            }
            for (int i = 0; i < 4; i++) {
                double cx = i < 2 ? px : px - w;
                double cy = i % 2 == 0 ? py : py - h;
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
        return hit;
    }

    // When the ball meets the side of 0..w that
    // faces it, while q is within 0..h.
    static double toSide(double p, double dp, double w,
            double q, double dq, double h,
            double r, double skin) {
        if (dp == 0) return INF;
        double gap = dp > 0 ? -p : p - w;
        double rate = Math.abs(dp);
        double enter = Math.max((gap - r) / rate, 0);
        double leave = gap / rate;
        double low = -skin - q, high = h + skin - q;
        if (dq != 0) {
            double s = low / dq, t = high / dq;
            enter = Math.max(enter, Math.min(s, t));
            leave = Math.min(leave, Math.max(s, t));
        } else if (low > 0 || high < 0) {
            return INF;
        }
        return enter < leave ? enter : INF;
    }

    // A corner's normal points at the centre.
    static Hit atCorner(double x, double y,
            double dx, double dy, double r) {
        double t = Math.max(toCircle(x, y, dx, dy, r), 0);
        double nx = x + dx * t, ny = y + dy * t;
        double length = Math.hypot(nx, ny);
        return new Hit(t, nx / length, ny / length);
    }

    // When (x, y) comes within r of (0, 0).
    static double toCircle(double x, double y,
            double dx, double dy, double r) {
        double ahead = -(x * dx + y * dy);
        double aside = x * dy - y * dx;
        double dd = dx * dx + dy * dy;
        double inside = r * r * dd - aside * aside;
        // A move along the tangent is no hit.
        if (ahead <= 1e-6 * Math.sqrt(dd)) return INF;
        if (inside <= 0) return INF;
        return (ahead - Math.sqrt(inside)) / dd;
    }

    static final double INF = Double.POSITIVE_INFINITY;
    static final Hit MISS = new Hit(INF, 0, 0);
}
