// Convex polygons of either winding, as
// their vertices. Touching counts.
function convexConvex(a, b) {
  for (const polygon of [a, b]) {
    let [px, py] = polygon.at(-1);
    for (const [qx, qy] of polygon) {
      const nx = py - qy, ny = qx - px; // @axis
      const [a0, a1] = shadow(a, nx, ny); // @project
      const [b0, b1] = shadow(b, nx, ny); // @project
      if (a1 < b0 || b1 < a0) return false; // @gap
      [px, py] = [qx, qy];
    }
  }
  return true; // @meet
}

// The least and the most along an axis.
function shadow(polygon, nx, ny) {
  const dots = polygon.map(
    ([x, y]) => x * nx + y * ny);
  return [Math.min(...dots),
          Math.max(...dots)];
}
