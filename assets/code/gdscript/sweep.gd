# When shape a, moving by (dx, dy), first
# touches b: from 0 to 1, or INF if never.
# A shape is a list of corners, and a ball
# has one. r is the sum of their radii.
# Start apart. If b moves too, take its
# move from a's.
func sweep(
		a: PackedVector2Array, b: PackedVector2Array,
		r: float, dx: float, dy: float
) -> float:
	# A touch is a corner meeting an edge.
	var ta := INF
	var tb := INF
	for p in a:  # @a
		ta = minf(ta, to_outline(p, dx, dy, b, r))  # @a
	# Seen from a, b moves the other way.
	for p in b:  # @b
		tb = minf(tb, to_outline(p, -dx, -dy, a, r))  # @b
	var first := minf(ta, tb)  # @first
	return first if first <= 1 else INF  # @first


# When p comes within r of an outline. The
# arithmetic is in floats, since a Vector2
# has only 32 bits.
func to_outline(
		p: Vector2, dx: float, dy: float,
		corners: PackedVector2Array, r: float
) -> float:
	# Rounding to 32 bits can put p just
	# past an edge. That still touches.
	var far := maxf(absf(p.x), absf(p.y))
	var skin := maxf(0.001, far * 1e-6)
	var first := INF
	var last := corners[-1]
	for c in corners:
		var x: float = p.x - c.x
		var y: float = p.y - c.y
		first = minf(first, to_circle(x, y, dx, dy, r))
		var ex: float = last.x - c.x
		var ey: float = last.y - c.y
		last = c
		# These are all times the length.
		var end := ex * ex + ey * ey
		var length := sqrt(end)
		var side := ex * y - ey * x
		var speed := ex * dy - ey * dx
		var gap := absf(side) - r * length
		var along := ex * x + ey * y
		var near := gap <= skin * length
		if near and 0 < along and along < end:
			return 0.0
		if gap > 0 and side * speed < 0:
			var t := gap / absf(speed)
			along += (ex * dx + ey * dy) * t
			if 0 < along and along < end:
				first = minf(first, t)
	return first


# When (x, y) comes within r of (0, 0).
func to_circle(
		x: float, y: float, dx: float, dy: float,
		r: float
) -> float:
	if x * x + y * y <= r * r:
		return 0.0
	var ahead := -(x * dx + y * dy)
	var aside := x * dy - y * dx
	var dd := dx * dx + dy * dy
	var inside := r * r * dd - aside * aside
	if ahead <= 0 or inside < 0:
		return INF
	return (ahead - sqrt(inside)) / dd
