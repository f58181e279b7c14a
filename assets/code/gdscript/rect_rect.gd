# Each rect is a corner and a size.
# Touching counts.
func rect_rect(
		ax: float, ay: float, aw: float, ah: float,
		bx: float, by: float, bw: float, bh: float
) -> bool:
	var on_x := spans_meet(ax, ax + aw, bx, bx + bw)  # @x
	var on_y := spans_meet(ay, ay + ah, by, by + bh)  # @y
	return on_x and on_y  # @both


# Do the spans a..b and c..d share a value?
func spans_meet(
		a: float, b: float, c: float, d: float
) -> bool:
	return (minf(a, b) <= maxf(c, d)
			and minf(c, d) <= maxf(a, b))
