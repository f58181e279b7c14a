// The segment ab; (x, y) is a corner.
// Touching counts.
function segmentRect(ax, ay, bx, by,
                     x, y, w, h) {
  if (pointRect(ax, ay, x, y, w, h)) // @start
    return true; // @start
  if (pointRect(bx, by, x, y, w, h)) // @end
    return true; // @end
  const xs = [x, x + w, x + w, x, x];
  const ys = [y, y, y + h, y + h, y];
  for (let i = 0; i < 4; i++) {
    if (segmentSegment(ax, ay, bx, by, // @side
        xs[i], ys[i], xs[i + 1], ys[i + 1])) // @side
      return true; // @side
  }
  return false; // @apart
}

function pointRect(px, py, x, y, w, h) {
  const onX = between(px, x, x + w);
  const onY = between(py, y, y + h);
  return onX && onY;
}

// Is v from a to b, in either order?
function between(v, a, b) {
  return Math.min(a, b) <= v
    && v <= Math.max(a, b);
}

function segmentSegment(ax, ay, bx, by,
                        cx, cy, dx, dy) {
  const c = side(ax, ay, bx, by, cx, cy);
  const d = side(ax, ay, bx, by, dx, dy);
  const a = side(cx, cy, dx, dy, ax, ay);
  const b = side(cx, cy, dx, dy, bx, by);
  if (c * d > 0 || a * b > 0) return false;
  // In one line, they may still be apart.
  return spansMeet(ax, bx, cx, dx)
    && spansMeet(ay, by, cy, dy);
}

// Its sign tells which side of ab has p.
function side(ax, ay, bx, by, px, py) {
  return (bx - ax) * (py - ay)
    - (by - ay) * (px - ax);
}

// Do the spans a..b and c..d share a value?
function spansMeet(a, b, c, d) {
  return Math.min(a, b) <= Math.max(c, d)
    && Math.min(c, d) <= Math.max(a, b);
}
