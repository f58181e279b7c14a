// The segment ab; (cx, cy) is the centre.
// Touching counts.
function segmentCircle(ax, ay, bx, by,
                       cx, cy, r) {
  const ux = bx - ax, uy = by - ay;
  const dx = cx - ax, dy = cy - ay;
  const length2 = ux * ux + uy * uy;
  const dot = dx * ux + dy * uy; // @project
  if (dot <= 0) { // @start
    return dx * dx + dy * dy <= r * r; // @start
  }
  if (dot >= length2) { // @end
    const ex = cx - bx, ey = cy - by; // @end
    return ex * ex + ey * ey <= r * r; // @end
  }
  const cross = ux * dy - uy * dx; // @cross
  return cross * cross <= r * r * length2; // @compare
}
