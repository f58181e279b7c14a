# Where a ray from a to b first enters a
# filled cell: the time t, from 0 to 1, the
# column, the row and the normal, which is
# (0, 0) in the cell where it starts. A miss
# gives an empty dictionary. The grid is rows
# of text from (0, 0): X is solid, and - stops
# only a ray that comes from earlier rows.
func ray_tiles(
		ax: float, ay: float, bx: float, by: float,
		grid: Array[String], size: float
) -> Dictionary:
	var dx := bx - ax
	var dy := by - ay
	var c := floori(ax / size)  # @start
	var r := floori(ay / size)  # @start
	var t := 0.0
	var n := Vector2.ZERO
	# Rounding to 32 bits can put the start
	# just past a one-way cell's face.
	var lands := dy > 0 and ay / size - r < 0.001
	while t <= 1:
		var kind := tile(grid, c, r)
		if kind == "X" or (kind == "-" and lands):
			return {"t": t, "c": c, "r": r, "normal": n}  # @hit
		# Cross the nearer grid line.
		var tx := leaves(ax, dx, c, size)
		var ty := leaves(ay, dy, r, size)
		t = minf(tx, ty)  # @step
		if tx < ty:
			n = Vector2(-signf(dx), 0)
		else:
			n = Vector2(0, -signf(dy))
		c -= int(n.x)
		r -= int(n.y)
		lands = n.y < 0
	return {}  # @miss


# When p + d * t leaves cell i.
func leaves(
		p: float, d: float, i: int, size: float
) -> float:
	if d == 0:
		return INF
	var line := i + 1 if d > 0 else i
	return (line * size - p) / d


# Outside the grid, all is empty.
func tile(
		grid: Array[String], c: int, r: int
) -> String:
	if r < 0 or r >= grid.size():
		return "."
	if c < 0 or c >= grid[r].length():
		return "."
	return grid[r][c]
