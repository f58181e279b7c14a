# The shortest push that takes box a out
# of box b, or (0, 0) if it is not in it.
# Sizes are positive.
func push_out(
		ax: float, ay: float, aw: float, ah: float,
		bx: float, by: float, bw: float, bh: float
) -> Vector2:
	var px := way_out(ax, aw, bx, bw)  # @x
	var py := way_out(ay, ah, by, bh)  # @y
	# If the boxes are apart on one axis,
	# its way is 0, and is the shorter.
	if absf(px) <= absf(py):  # @compare
		return Vector2(px, 0)  # @across
	return Vector2(0, py)  # @upright


# The shorter way out along one axis.
func way_out(
		a: float, a_size: float, b: float, b_size: float
) -> float:
	var back := a + a_size - b
	var on := b + b_size - a
	if back <= 0 or on <= 0:
		return 0.0
	return -back if back <= on else on
