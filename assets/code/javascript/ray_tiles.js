// Where a ray from a to b first enters a
// filled cell: the time t, from 0 to 1, the
// column, the row and the normal, which is
// (0, 0) in the cell where it starts. A
// miss gives null. The grid is rows of text
// from (0, 0): X is solid, and - stops only
// a ray that comes from earlier rows.
function rayTiles(ax, ay, bx, by,
                  grid, size) {
  const dx = bx - ax, dy = by - ay;
  let c = Math.floor(ax / size); // @start
  let r = Math.floor(ay / size); // @start
  let t = 0, nx = 0, ny = 0;
  // Rounding to 32 bits can put the start
  // just past a one-way cell's face.
  let lands =
    dy > 0 && ay / size - r < 0.001;
  while (t <= 1) {
    const kind = grid[r]?.[c];
    const oneWay = kind === "-" && lands;
    if (kind === "X" || oneWay)
      return { t, c, r, nx, ny }; // @hit
    // Cross the nearer grid line.
    const tx = leaves(ax, dx, c, size);
    const ty = leaves(ay, dy, r, size);
    t = Math.min(tx, ty); // @step
    nx = tx < ty ? -Math.sign(dx) : 0;
    ny = tx < ty ? 0 : -Math.sign(dy);
    [c, r] = [c - nx, r - ny];
    lands = ny < 0;
  }
  return null; // @miss
}

// When p + d * t leaves cell i.
function leaves(p, d, i, size) {
  if (d === 0) return Infinity;
  const line = d > 0 ? i + 1 : i;
  return (line * size - p) / d;
}
