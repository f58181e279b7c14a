# (x, y) is a corner, (cx, cy) the centre.
# Touching counts.
func rect_circle(
		x: float, y: float, w: float, h: float,
		cx: float, cy: float, r: float
) -> bool:
	var px := clamp_between(cx, x, x + w)  # @clamp
	var py := clamp_between(cy, y, y + h)  # @clamp
	var dx := cx - px  # @measure
	var dy := cy - py  # @measure
	return dx * dx + dy * dy <= r * r  # @compare


# The value from a to b that is nearest v.
func clamp_between(
		v: float, a: float, b: float
) -> float:
	return clampf(v, minf(a, b), maxf(a, b))
