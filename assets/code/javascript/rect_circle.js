// (x, y) is a corner, (cx, cy) the centre.
// Touching counts.
function rectCircle(x, y, w, h, cx, cy, r) {
  const px = clamp(cx, x, x + w); // @clamp
  const py = clamp(cy, y, y + h); // @clamp
  const dx = cx - px, dy = cy - py; // @measure
  return dx * dx + dy * dy <= r * r; // @compare
}

// The value from a to b that is nearest v.
function clamp(v, a, b) {
  const low = Math.min(a, b);
  const high = Math.max(a, b);
  return Math.max(low, Math.min(v, high));
}
