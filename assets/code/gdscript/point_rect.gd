# (x, y) is a corner. Touching counts.
func point_rect(
		px: float, py: float,
		x: float, y: float, w: float, h: float
) -> bool:
	var on_x := between(px, x, x + w)  # @x
	var on_y := between(py, y, y + h)  # @y
	return on_x and on_y  # @both


# Is v from a to b, in either order?
func between(v: float, a: float, b: float) -> bool:
	return minf(a, b) <= v and v <= maxf(a, b)
