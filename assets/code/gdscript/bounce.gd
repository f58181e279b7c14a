# Moves a ball by (dx, dy) among walls, and
# gives its new centre and velocity. Sizes
# are positive, and the restitution e is
# from 0 to 1. Start outside the walls, or
# touching. The arithmetic is in floats,
# since a Vector2 has only 32 bits.
func bounce(
		x: float, y: float, r: float,
		dx: float, dy: float, e: float,
		walls: Array[Rect2]
) -> Dictionary:
	# Rounding to 32 bits can put the ball
	# this deep in a wall that it touches.
	var far := maxf(absf(x), absf(y))
	var skin := maxf(0.001, far * 1e-6)
	var left := 1.0
	var last := Vector2.ZERO
	for _i in 64:
		var hit := first_hit(  # @hit
				x, y, r, dx, dy, walls, skin)  # @hit
		var t := minf(hit[0], left)
		var nx: float = hit[1]
		var ny: float = hit[2]
		x += dx * t  # @advance
		y += dy * t  # @advance
		left -= t  # @advance
		if left == 0:
			break
		var dot := dx * nx + dy * ny  # @dot
		# Between two walls that both touch
		# it, it can only go along them.
		var facing := last == -Vector2(nx, ny)
		var pinched := facing and -dot * t < skin
		var k := 1.0 if pinched else 1.0 + e
		dx -= k * dot * nx  # @reflect
		dy -= k * dot * ny  # @reflect
		last = Vector2(nx, ny)
	return {
		"position": Vector2(x, y),
		"velocity": Vector2(dx, dy),
	}


# The time and normal of the next hit.
func first_hit(
		x: float, y: float, r: float,
		dx: float, dy: float,
		walls: Array[Rect2], skin: float
) -> Array[float]:
	var best := INF
	var hit: Array[float] = [INF, 0.0, 0.0]
	for wall in walls:
		var px: float = x - wall.position.x
		var py: float = y - wall.position.y
		var w: float = wall.size.x
		var h: float = wall.size.y
		var t := to_side(px, dx, w, py, dy, h, r, skin)
		if t < best:
			best = t
			hit = [t, -signf(dx), 0.0]
		t = to_side(py, dy, h, px, dx, w, r, skin)
		if t < best:
			best = t
			hit = [t, 0.0, -signf(dy)]
		for i in 4:
			var cx := px if i < 2 else px - w
			var cy := py if i % 2 == 0 else py - h
			# Rank a corner by when it is a
			# skin deep. So at a seam, the
			# side next to it is hit first.
			t = to_circle(cx, cy, dx, dy, r - skin)
			if t < best:
				best = t
				hit = at_corner(cx, cy, dx, dy, r)
	return hit


# When the ball meets the side of 0..w that
# faces it, while q is within 0..h.
func to_side(
		p: float, dp: float, w: float,
		q: float, dq: float, h: float,
		r: float, skin: float
) -> float:
	if dp == 0:
		return INF
	var gap := -p if dp > 0 else p - w
	var enter := maxf((gap - r) / absf(dp), 0.0)
	var leave := gap / absf(dp)
	var low := -skin - q
	var high := h + skin - q
	if dq != 0:
		enter = maxf(enter, minf(low / dq, high / dq))
		leave = minf(leave, maxf(low / dq, high / dq))
	elif low > 0 or high < 0:
		return INF
	return enter if enter < leave else INF


# A corner's normal points at the centre.
func at_corner(
		x: float, y: float, dx: float, dy: float,
		r: float
) -> Array[float]:
	var t := maxf(to_circle(x, y, dx, dy, r), 0.0)
	var nx := x + dx * t
	var ny := y + dy * t
	var length := sqrt(nx * nx + ny * ny)
	return [t, nx / length, ny / length]


# When (x, y) comes within r of (0, 0).
func to_circle(
		x: float, y: float, dx: float, dy: float,
		r: float
) -> float:
	var ahead := -(x * dx + y * dy)
	var aside := x * dy - y * dx
	var dd := dx * dx + dy * dy
	var inside := r * r * dd - aside * aside
	# A move along the tangent is no hit.
	if ahead <= 1e-6 * sqrt(dd) or inside <= 0:
		return INF
	return (ahead - sqrt(inside)) / dd
