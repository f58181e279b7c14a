// The segments ab and cd. Touching counts.
function segmentSegment(ax, ay, bx, by,
                        cx, cy, dx, dy) {
  const c = side(ax, ay, bx, by, cx, cy); // @first
  const d = side(ax, ay, bx, by, dx, dy); // @first
  const a = side(cx, cy, dx, dy, ax, ay); // @second
  const b = side(cx, cy, dx, dy, bx, by); // @second
  if (c * d > 0 || a * b > 0) return false; // @sides
  // In one line, they may still be apart.
  return spansMeet(ax, bx, cx, dx) // @spans
    && spansMeet(ay, by, cy, dy); // @spans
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
