// Each rect is a corner and a size.
// Touching counts.
function rectRect(ax, ay, aw, ah,
                  bx, by, bw, bh) {
  const onX = spansMeet(ax, ax + aw, // @x
                        bx, bx + bw); // @x
  const onY = spansMeet(ay, ay + ah, // @y
                        by, by + bh); // @y
  return onX && onY; // @both
}

// Do the spans a..b and c..d share a value?
function spansMeet(a, b, c, d) {
  return Math.min(a, b) <= Math.max(c, d)
    && Math.min(c, d) <= Math.max(a, b);
}
