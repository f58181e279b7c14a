// The shortest push that takes box a out
// of box b, or (0, 0) if it is not in it.
// Sizes are positive.
function pushOut(ax, ay, aw, ah,
                 bx, by, bw, bh) {
  const px = wayOut(ax, aw, bx, bw); // @x
  const py = wayOut(ay, ah, by, bh); // @y
  // If the boxes are apart on one axis,
  // its way is 0, and is the shorter.
  if (Math.abs(px) <= Math.abs(py)) // @compare
    return [px, 0]; // @across
  return [0, py]; // @upright
}

// The shorter way out along one axis.
function wayOut(a, aSize, b, bSize) {
  const back = a + aSize - b;
  const on = b + bSize - a;
  if (back <= 0 || on <= 0) return 0;
  return back <= on ? -back : on;
}
