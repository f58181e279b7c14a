/// Moves a ball by (dx, dy) among walls, and
/// gives its new centre and velocity. A wall
/// is x, y, w, h, with positive sizes. The
/// restitution e is from 0 to 1. Start
/// outside the walls, or touching.
pub fn bounce(
    [mut x, mut y, r]: [f64; 3],
    [mut dx, mut dy]: [f64; 2],
    e: f64,
    walls: &[[f64; 4]],
) -> [[f64; 2]; 2] {
    // Rounding to 32 bits can put the ball
    // this deep in a wall that it touches.
    let skin = (x.abs().max(y.abs()) * 1e-6).max(0.001);
    let (mut left, mut last) = (1.0, [0.0, 0.0]);
    for _ in 0..64 {
        let path = [x, y, dx, dy];
        let hit = first_hit(path, r, walls, skin); // @hit
        let [t, nx, ny] = hit; // @hit
        let t = t.min(left);
        (x, y) = (x + dx * t, y + dy * t); // @advance
        left -= t; // @advance
        if left == 0.0 {
            break;
        }
        let dot = dx * nx + dy * ny; // @dot
        let k = match last == [-nx, -ny] {
            // Between two walls that both touch
            // it, it can only go along them.
            true if -dot * t < skin => 1.0,
            _ => 1.0 + e,
        };
        dx -= k * dot * nx; // @reflect
        dy -= k * dot * ny; // @reflect
        last = [nx, ny];
    }
    [[x, y], [dx, dy]]
}

/// The time and normal of the next hit.
fn first_hit(
    [x, y, dx, dy]: [f64; 4],
    r: f64,
    walls: &[[f64; 4]],
    skin: f64,
) -> [f64; 3] {
    let (mut best, mut hit) = (INF, [INF, 0.0, 0.0]);
    for &[wx, wy, w, h] in walls {
        let (px, py) = (x - wx, y - wy);
        let (xs, ys) = ([px, dx, w], [py, dy, h]);
        let t = to_side(xs, ys, r, skin);
        if t < best {
            (best, hit) = (t, [t, -dx.signum(), 0.0]);
        }
        let t = to_side(ys, xs, r, skin);
        if t < best {
            (best, hit) = (t, [t, 0.0, -dy.signum()]);
        }
        for cx in [px, px - w] {
            for cy in [py, py - h] {
                // Rank a corner by when it is a
                // skin deep. So at a seam, the
                // side next to it is hit first.
                let path = [cx, cy, dx, dy];
                let t = to_circle(path, r - skin);
                if t < best {
                    best = t;
                    hit = at_corner(path, r);
                }
            }
        }
    }
    hit
}

/// When the ball meets the side of 0..w that
/// faces it, while q is within 0..h.
fn to_side(
    [p, dp, w]: [f64; 3],
    [q, dq, h]: [f64; 3],
    r: f64,
    skin: f64,
) -> f64 {
    if dp == 0.0 {
        return INF;
    }
    let gap = if dp > 0.0 { -p } else { p - w };
    let mut enter = ((gap - r) / dp.abs()).max(0.0);
    let mut leave = gap / dp.abs();
    let (low, high) = (-skin - q, h + skin - q);
    if dq != 0.0 {
        let (s, t) = (low / dq, high / dq);
        enter = enter.max(s.min(t));
        leave = leave.min(s.max(t));
    } else if low > 0.0 || high < 0.0 {
        return INF;
    }
    if enter >= leave {
        return INF;
    }
    enter
}

/// A corner's normal points at the centre.
fn at_corner(path: [f64; 4], r: f64) -> [f64; 3] {
    let [x, y, dx, dy] = path;
    let t = to_circle(path, r).max(0.0);
    let (nx, ny) = (x + dx * t, y + dy * t);
    let length = nx.hypot(ny);
    [t, nx / length, ny / length]
}

/// When (x, y) comes within r of (0, 0).
fn to_circle([x, y, dx, dy]: [f64; 4], r: f64) -> f64 {
    let ahead = -(x * dx + y * dy);
    let aside = x * dy - y * dx;
    let dd = dx * dx + dy * dy;
    let inside = r * r * dd - aside * aside;
    // A move along the tangent is no hit.
    if ahead <= 1e-6 * dd.sqrt() || inside <= 0.0 {
        return INF;
    }
    (ahead - inside.sqrt()) / dd
}

const INF: f64 = f64::INFINITY;
