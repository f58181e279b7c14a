using System;

static class Bounce
{
    // Moves a ball by (dx, dy) among walls, and
    // gives its new centre and velocity. A wall
    // is x, y, w, h, with positive sizes. The
    // restitution e is from 0 to 1. Start
    // outside the walls, or touching.
    public static Ball Move(
        double x, double y, double r,
        double dx, double dy, double e,
        double[][] walls)
    {
        // Rounding to 32 bits can put the ball
        // this deep in a wall that it touches.
        double far = Math.Max(Math.Abs(x), Math.Abs(y));
        double skin = Math.Max(0.001, far * 1e-6);
        double left = 1;
        var last = new Hit();
        for (int i = 0; i < 64; i++)
        {
            Hit hit = FirstHit( // @hit
                x, y, r, dx, dy, walls, skin); // @hit
            double t = Math.Min(hit.T, left);
            x += dx * t; // @advance
            y += dy * t; // @advance
            left -= t; // @advance
            if (left == 0) break;
            double dot = dx * hit.Nx + dy * hit.Ny; // @dot
            // Between two walls that both touch
            // it, it can only go along them.
            bool pinched = -dot * t < skin
                && hit.Nx == -last.Nx
                && hit.Ny == -last.Ny;
            double k = pinched ? 1 : 1 + e;
            dx -= k * dot * hit.Nx; // @reflect
            dy -= k * dot * hit.Ny; // @reflect
            last = hit;
        }
        return new Ball {
            X = x, Y = y, Dx = dx, Dy = dy };
    }

    public struct Ball
    {
        public double X, Y, Dx, Dy;
    }

    struct Hit
    {
        public double T, Nx, Ny;
    }

    // The time and normal of the next hit.
    static Hit FirstHit(double x, double y, double r,
        double dx, double dy, double[][] walls, double skin)
    {
        double best = Inf;
        var hit = new Hit { T = Inf };
        foreach (var wall in walls)
        {
            double px = x - wall[0], py = y - wall[1];
            double w = wall[2], h = wall[3];
            double t =
                ToSide(px, dx, w, py, dy, h, r, skin);
            if (t < best)
            {
                best = t;
                hit = new Hit {
                    T = t, Nx = -Math.Sign(dx) };
            }
            t = ToSide(py, dy, h, px, dx, w, r, skin);
            if (t < best)
            {
                best = t;
                hit = new Hit {
                    T = t, Ny = -Math.Sign(dy) };
            }
            for (int i = 0; i < 4; i++)
            {
                double cx = i < 2 ? px : px - w;
                double cy = i % 2 == 0 ? py : py - h;
                // Rank a corner by when it is a
                // skin deep. So at a seam, the
                // side next to it is hit first.
                t = ToCircle(cx, cy, dx, dy, r - skin);
                if (t < best)
                {
                    best = t;
                    hit = AtCorner(cx, cy, dx, dy, r);
                }
            }
        }
        return hit;
    }

    // When the ball meets the side of 0..w that
    // faces it, while q is within 0..h.
    static double ToSide(double p, double dp, double w,
        double q, double dq, double h,
        double r, double skin)
    {
        if (dp == 0) return Inf;
        double gap = dp > 0 ? -p : p - w;
        double rate = Math.Abs(dp);
        double enter = Math.Max((gap - r) / rate, 0);
        double leave = gap / rate;
        double low = -skin - q, high = h + skin - q;
        if (dq != 0)
        {
            double s = low / dq, t = high / dq;
            enter = Math.Max(enter, Math.Min(s, t));
            leave = Math.Min(leave, Math.Max(s, t));
        }
        else if (low > 0 || high < 0) return Inf;
        return enter < leave ? enter : Inf;
    }

    // A corner's normal points at the centre.
    static Hit AtCorner(double x, double y,
        double dx, double dy, double r)
    {
        double t = Math.Max(ToCircle(x, y, dx, dy, r), 0);
        double nx = x + dx * t, ny = y + dy * t;
        double length = Math.Sqrt(nx * nx + ny * ny);
        return new Hit {
            T = t, Nx = nx / length, Ny = ny / length };
    }

    // When (x, y) comes within r of (0, 0).
    static double ToCircle(double x, double y,
        double dx, double dy, double r)
    {
        double ahead = -(x * dx + y * dy);
        double aside = x * dy - y * dx;
        double dd = dx * dx + dy * dy;
        double inside = r * r * dd - aside * aside;
        // A move along the tangent is no hit.
        if (ahead <= 1e-6 * Math.Sqrt(dd)) return Inf;
        if (inside <= 0) return Inf;
        return (ahead - Math.Sqrt(inside)) / dd;
    }

    const double Inf = double.PositiveInfinity;
}
