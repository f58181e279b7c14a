// Moves a box along x and then along y, and
// gives its new corner. The grid is rows of
// text from (0, 0): X is solid, and - stops
// only a box that comes from earlier rows.
// Start outside solid cells, or touching.
function moveInTiles(x, y, w, h, dx, dy,
                     grid, size) {
  let to = x + dx;
  for (const r of under(y, h, size)) // @rows
    for (const c of passed(x, w, dx, size))
      if (grid[r]?.[c] === "X")
        to = stop(to, x, w, c, size);
  x = to; // @x
  to = y + dy;
  for (const c of under(x, w, size)) { // @columns
    const way = passed(y, h, dy, size);
    for (const r of way) {
      const kind = grid[r]?.[c];
      const lands =
        kind === "-" && y < r * size;
      if (kind === "X" || lands)
        to = stop(to, y, h, r, size);
    }
  }
  return [x, to]; // @y
}

// The cells under p..p + n. One that the
// box only touches is not among them.
function under(p, n, size) {
  const skin = SKIN * size;
  const high = p + n - skin;
  return cells(p + skin, high, size);
}

// All the cells on the way, however long.
function passed(p, n, d, size) {
  const low = p + Math.min(d, 0);
  const high = p + n + Math.max(d, 0);
  return cells(low, high, size);
}

// The cells from low to high, in turn.
function* cells(low, high, size) {
  const last = Math.floor(high / size);
  let i = Math.floor(low / size);
  while (i <= last) yield i++;
}

// Keeps the box on its own side of cell i.
function stop(to, p, n, i, size) {
  // Two skins, since rounding may deepen
  // an overlap that under() let pass.
  const slack = 2 * SKIN * size;
  const low = i * size;
  const high = (i + 1) * size;
  if (p + n <= low + slack)
    return Math.min(to, low - n);
  if (p >= high - slack)
    return Math.max(to, high);
  return to;
}

// Rounding to 32 bits can put the box a
// little inside a cell. Up to this share
// of the cell, it counts as touching.
const SKIN = 0.001;
