# Moves a box by (dx, dy), sliding along
# walls, and gives its new corner. Sizes
# are positive. Start outside the walls, or
# touching. The arithmetic is in floats,
# since a Vector2 has only 32 bits.
func slide(
		x: float, y: float, w: float, h: float,
		dx: float, dy: float, walls: Array[Rect2]
) -> Vector2:
	# Each hit ends the move on one axis.
	while dx != 0 or dy != 0:
		var t := 1.0
		var best := INF
		var face := 0.0
		var on_x := false
		for wall in walls:
			var left := wall.position.x - w  # @grow
			var right := wall.position.x + wall.size.x  # @grow
			var low := wall.position.y - h  # @grow
			var high := wall.position.y + wall.size.y  # @grow
			var tx := slab(x, dx, left, right)  # @x
			var ty := slab(y, dy, low, high)  # @y
			# Skip a face behind the box.
			if maxf(tx[1], ty[1]) < 0:
				continue
			var enter := maxf(maxf(tx[0], ty[0]), 0.0)  # @enter
			if enter >= minf(minf(tx[2], ty[2]), 1.0):  # @compare
				continue  # @compare
			# Rank a corner by when it is a
			# skin deep. So at a seam, the
			# face beside it is hit first.
			var rank := maxf(enter, minf(tx[1], ty[1]))
			if rank < best:
				t = enter
				best = rank
				on_x = tx[1] > ty[1]
				if on_x:
					face = left if dx > 0 else right
				else:
					face = low if dy > 0 else high
		x += dx * t  # @advance
		y += dy * t  # @advance
		if t == 1:
			break
		x = face if on_x else x  # @slide
		y = y if on_x else face  # @slide
		dx = 0.0 if on_x else dx * (1 - t)  # @slide
		dy = dy * (1 - t) if on_x else 0.0  # @slide
	return Vector2(x, y)


# When p + d * t enters a..b, when it is a
# skin deep, and when only a skin is left.
func slab(
		p: float, d: float, a: float, b: float
) -> Array[float]:
	# Rounding to 32 bits can put the box a
	# little inside a wall. Up to this
	# depth, it counts as touching.
	var skin := maxf(0.001, absf(p) * 1e-6)
	var low := a + skin
	var high := b - skin
	if d == 0:
		if low < p and p < high:
			return [-INF, -INF, INF]
		return [INF, INF, -INF]
	var s := (low - p) / d
	var t := (high - p) / d
	if d > 0:
		return [(a - p) / d, s, t]
	return [(b - p) / d, t, s]
