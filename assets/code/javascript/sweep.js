// When shape a, moving by (dx, dy), first
// touches b: from 0 to 1, or Infinity.
// A shape is a list of corners, and a ball
// has one. r is the sum of their radii.
// Start apart. If b moves too, take its
// move from a's.
function sweep(a, b, r, dx, dy) {
  // A touch is a corner meeting an edge.
  let ta = Infinity, tb = Infinity;
  for (const p of a) { // @a
    const t = cast(p, dx, dy, b, r); // @a
    ta = Math.min(ta, t); // @a
  }
  // Seen from a, b moves the other way.
  for (const p of b) { // @b
    const t = cast(p, -dx, -dy, a, r); // @b
    tb = Math.min(tb, t); // @b
  }
  const first = Math.min(ta, tb); // @first
  return first <= 1 ? first : Infinity; // @first
}

// When p comes within r of an outline.
function cast([px, py], dx, dy, shape, r) {
  // Rounding to 32 bits can put p just
  // past an edge. That still touches.
  const far = Math.max(px, -px, py, -py);
  const skin = Math.max(0.001, far * 1e-6);
  let first = Infinity;
  for (const [i, c] of shape.entries()) {
    const x = px - c[0], y = py - c[1];
    const t = toCircle(x, y, dx, dy, r);
    first = Math.min(first, t);
    const ex = shape.at(i - 1)[0] - c[0];
    const ey = shape.at(i - 1)[1] - c[1];
    // These are all times the length.
    const length = Math.hypot(ex, ey);
    const side = ex * y - ey * x;
    const speed = ex * dy - ey * dx;
    const gap = Math.abs(side) - r * length;
    let along = ex * x + ey * y;
    const end = ex * ex + ey * ey;
    const near = gap <= skin * length;
    if (near && 0 < along && along < end)
      return 0;
    if (gap > 0 && side * speed < 0) {
      const time = gap / Math.abs(speed);
      along += (ex * dx + ey * dy) * time;
      if (0 < along && along < end)
        first = Math.min(first, time);
    }
  }
  return first;
}

// When (x, y) comes within r of (0, 0).
function toCircle(x, y, dx, dy, r) {
  if (x * x + y * y <= r * r) return 0;
  const ahead = -(x * dx + y * dy);
  const aside = x * dy - y * dx;
  const dd = dx * dx + dy * dy;
  const inside = r * r * dd - aside * aside;
  if (ahead <= 0 || inside < 0)
    return Infinity;
  return (ahead - Math.sqrt(inside)) / dd;
}
