// Any polygon, as its vertices in order.
// The boundary counts.
function pointPolygon(px, py, polygon) {
  let inside = false;
  let [ax, ay] = polygon.at(-1);
  for (const [bx, by] of polygon) {
    const ux = ax - px, uy = ay - py;
    const vx = bx - px, vy = by - py;
    const cross = ux * vy - uy * vx;
    const dot = ux * vx + uy * vy;
    if (cross === 0 && dot <= 0) // @boundary
      return true; // @boundary
    // Does a ray to the right cross ab?
    if ((uy > 0) !== (vy > 0) // @crossing
        && (cross > 0) === (vy > 0)) // @crossing
      inside = !inside; // @crossing
    [ax, ay] = [bx, by];
  }
  return inside; // @parity
}
