// Moves a box by (dx, dy), sliding along
// walls, and gives its new corner. Rects
// are x, y, w, h, with positive sizes.
// Start outside the walls, or touching.
function slide(x, y, w, h, dx, dy, walls) {
  // Each hit ends the move on one axis.
  while (dx !== 0 || dy !== 0) {
    let t = 1, tie = 0, stop = null;
    for (const [wx, wy, ww, wh] of walls) {
      const xs = [wx - w, wx + ww]; // @grow
      const ys = [wy - h, wy + wh]; // @grow
      const [x0, x1] = slab(x, dx, ...xs); // @x
      const [y0, y1] = slab(y, dy, ...ys); // @y
      const enter = Math.max(x0, y0); // @enter
      // Allow for a rounded start.
      if (enter < -1e-9) continue;
      if (enter >= Math.min(x1, y1, 1)) // @compare
        continue; // @compare
      // At a seam, a face beats a
      // corner: it was in line sooner.
      const lined = Math.min(x0, y0);
      if (enter < t
          || (enter === t && lined < tie)) {
        [t, tie] = [enter, lined];
        stop = { onX: x0 > y0, xs, ys };
      }
    }
    [x, y] = [x + dx * t, y + dy * t]; // @advance
    [dx, dy] = [dx * (1 - t), dy * (1 - t)]; // @advance
    if (stop === null) break;
    const { onX, xs, ys } = stop;
    if (onX) { // @slide
      [x, dx] = [xs[dx > 0 ? 0 : 1], 0]; // @slide
    } else { // @slide
      [y, dy] = [ys[dy > 0 ? 0 : 1], 0]; // @slide
    }
  }
  return [x, y];
}

// When p + d * t enters and leaves a..b.
// Running along a or b is not entering.
function slab(p, d, a, b) {
  if (d !== 0) {
    const s = (a - p) / d, t = (b - p) / d;
    return [Math.min(s, t), Math.max(s, t)];
  }
  if (a < p && p < b)
    return [-Infinity, Infinity];
  return [Infinity, -Infinity];
}
