// (x, y) is a corner. Touching counts.
function pointRect(px, py, x, y, w, h) {
  const onX = between(px, x, x + w); // @x
  const onY = between(py, y, y + h); // @y
  return onX && onY; // @both
}

// Is v from a to b, in either order?
function between(v, a, b) {
  return Math.min(a, b) <= v
    && v <= Math.max(a, b);
}
