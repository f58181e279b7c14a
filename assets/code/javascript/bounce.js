// Moves a ball by (dx, dy) among walls, and
// gives its new centre and velocity. A wall
// is x, y, w, h, with positive sizes. The
// restitution e is from 0 to 1. Start
// outside the walls, or touching.
function bounce(x, y, r, dx, dy, e, walls) {
  // Rounding to 32 bits can put the ball
  // this deep in a wall that it touches.
  const far = Math.max(x, -x, y, -y);
  const skin = Math.max(0.001, far * 1e-6);
  let left = 1, lastX = 0, lastY = 0;
  for (let i = 0; i < 64; i++) {
    const [time, nx, ny] = firstHit( // @hit
      x, y, r, dx, dy, walls, skin); // @hit
    const t = Math.min(time, left);
    [x, y] = [x + dx * t, y + dy * t]; // @advance
    left -= t; // @advance
    if (left === 0) break;
    const dot = dx * nx + dy * ny; // @dot
    // Between two walls that both touch
    // it, it can only go along them.
    const pinched = -dot * t < skin &&
      nx === -lastX && ny === -lastY;
    const k = pinched ? 1 : 1 + e;
    dx -= k * dot * nx; // @reflect
    dy -= k * dot * ny; // @reflect
    [lastX, lastY] = [nx, ny];
  }
  return { x, y, dx, dy };
}

// The time and normal of the next hit.
function firstHit(x, y, r, dx, dy,
                  walls, skin) {
  let best = Infinity, hit = [best, 0, 0];
  for (const [wx, wy, w, h] of walls) {
    const px = x - wx, py = y - wy;
    const xs = [px, dx, w];
    const ys = [py, dy, h];
    let t = toSide(xs, ys, r, skin);
    if (t < best) {
      best = t;
      hit = [t, -Math.sign(dx), 0];
    }
    t = toSide(ys, xs, r, skin);
    if (t < best) {
      best = t;
      hit = [t, 0, -Math.sign(dy)];
    }
    for (const cx of [px, px - w]) {
      for (const cy of [py, py - h]) {
        // Rank a corner by when it is a
        // skin deep. So at a seam, the
        // side next to it is hit first.
        const path = [cx, cy, dx, dy];
        t = toCircle(...path, r - skin);
        if (t < best) {
          best = t;
          hit = atCorner(...path, r);
        }
      }
    }
  }
  return hit;
}

// When the ball meets the side of 0..w that
// faces it, while q is within 0..h.
function toSide([p, dp, w], [q, dq, h],
                r, skin) {
  if (dp === 0) return Infinity;
  const gap = dp > 0 ? -p : p - w;
  const rate = Math.abs(dp);
  let enter = Math.max((gap - r) / rate, 0);
  let leave = gap / rate;
  const low = -skin - q;
  const high = h + skin - q;
  if (dq !== 0) {
    const s = low / dq, t = high / dq;
    enter = Math.max(enter, Math.min(s, t));
    leave = Math.min(leave, Math.max(s, t));
  } else if (low > 0 || high < 0) {
    return Infinity;
  }
  return enter < leave ? enter : Infinity;
}

// A corner's normal points at the centre.
function atCorner(x, y, dx, dy, r) {
  const time = toCircle(x, y, dx, dy, r);
  const t = Math.max(time, 0);
  const nx = x + dx * t, ny = y + dy * t;
  const length = Math.hypot(nx, ny);
  return [t, nx / length, ny / length];
}

// When (x, y) comes within r of (0, 0).
function toCircle(x, y, dx, dy, r) {
  const ahead = -(x * dx + y * dy);
  const aside = x * dy - y * dx;
  const dd = dx * dx + dy * dy;
  const inside = r * r * dd - aside * aside;
  // A move along the tangent is no hit.
  if (ahead <= 1e-6 * Math.sqrt(dd))
    return Infinity;
  if (inside <= 0) return Infinity;
  return (ahead - Math.sqrt(inside)) / dd;
}
