// Each circle is a centre and a radius.
// Touching counts.
function circleCircle(ax, ay, ar,
                      bx, by, br) {
  const r = ar + br; // @reach
  const dx = bx - ax, dy = by - ay; // @measure
  return dx * dx + dy * dy <= r * r; // @compare
}
