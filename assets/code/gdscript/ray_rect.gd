# Where a ray from a to b first touches a
# rect: the time t, from 0 to 1, and the
# normal, which is (0, 0) if t is 0.
# A miss gives an empty dictionary.
func ray_rect(
		ax: float, ay: float, bx: float, by: float,
		x: float, y: float, w: float, h: float
) -> Dictionary:
	var dx := bx - ax
	var dy := by - ay
	var tx := slab(ax, dx, x, x + w)  # @x
	var ty := slab(ay, dy, y, y + h)  # @y
	var t := maxf(maxf(tx[0], ty[0]), 0.0)  # @enter
	if t > minf(minf(tx[1], ty[1]), 1.0):  # @compare
		return {}  # @compare
	var normal := Vector2.ZERO
	if t > 0 and t == tx[0]:  # @normal
		normal.x = -signf(dx)  # @normal
	elif t > 0:  # @normal
		normal.y = -signf(dy)  # @normal
	return {"t": t, "normal": normal}


# When p + d * t enters and leaves a..b.
func slab(
		p: float, d: float, a: float, b: float
) -> Array[float]:
	if d != 0:
		var s := (a - p) / d
		var t := (b - p) / d
		return [minf(s, t), maxf(s, t)]
	if (p - a) * (p - b) <= 0:
		return [-INF, INF]
	return [INF, -INF]
