# The segments ab and cd. Touching counts.
func segment_segment(
		ax: float, ay: float, bx: float, by: float,
		cx: float, cy: float, dx: float, dy: float
) -> bool:
	var c := side(ax, ay, bx, by, cx, cy)  # @first
	var d := side(ax, ay, bx, by, dx, dy)  # @first
	var a := side(cx, cy, dx, dy, ax, ay)  # @second
	var b := side(cx, cy, dx, dy, bx, by)  # @second
	if c * d > 0 or a * b > 0:  # @sides
		return false  # @sides
	# In one line, they may still be apart.
	return (spans_meet(ax, bx, cx, dx)  # @spans
			and spans_meet(ay, by, cy, dy))  # @spans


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
