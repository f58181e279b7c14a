# The segment ab; (x, y) is a corner.
# Touching counts.
func segment_rect(
		ax: float, ay: float, bx: float, by: float,
		x: float, y: float, w: float, h: float
) -> bool:
	if point_rect(ax, ay, x, y, w, h):  # @start
		return true  # @start
	if point_rect(bx, by, x, y, w, h):  # @end
		return true  # @end
	var xs: Array[float] = [x, x + w, x + w, x, x]
	var ys: Array[float] = [y, y, y + h, y + h, y]
	for i in 4:
		if segment_segment(ax, ay, bx, by,  # @side
				xs[i], ys[i], xs[i + 1], ys[i + 1]):  # @side
			return true  # @side
	return false  # @apart


func point_rect(
		px: float, py: float,
		x: float, y: float, w: float, h: float
) -> bool:
	var on_x := between(px, x, x + w)
	var on_y := between(py, y, y + h)
	return on_x and on_y


# Is v from a to b, in either order?
func between(v: float, a: float, b: float) -> bool:
	return minf(a, b) <= v and v <= maxf(a, b)


func segment_segment(
		ax: float, ay: float, bx: float, by: float,
		cx: float, cy: float, dx: float, dy: float
) -> bool:
	var c := side(ax, ay, bx, by, cx, cy)
	var d := side(ax, ay, bx, by, dx, dy)
	var a := side(cx, cy, dx, dy, ax, ay)
	var b := side(cx, cy, dx, dy, bx, by)
	if c * d > 0 or a * b > 0:
		return false
	# In one line, they may still be apart.
	return (spans_meet(ax, bx, cx, dx)
			and spans_meet(ay, by, cy, dy))


# Its sign tells which side of ab has p.
func side(
		ax: float, ay: float, bx: float, by: float,
		px: float, py: float
) -> float:
	return (bx - ax) * (py - ay) - (by - ay) * (px - ax)


# Do the spans a..b and c..d share a value?
func spans_meet(
		a: float, b: float, c: float, d: float
) -> bool:
	return (minf(a, b) <= maxf(c, d)
			and minf(c, d) <= maxf(a, b))
