# Rounding to 32 bits can put the box a
# little inside a cell. Up to this share
# of the cell, it counts as touching.
const SKIN := 0.001


# Moves a box along x and then along y, and
# gives its new corner. The grid is rows of
# text from (0, 0): X is solid, and - stops
# only a box that comes from earlier rows.
# Start outside solid cells, or touching.
func move_in_tiles(
		x: float, y: float, w: float, h: float,
		dx: float, dy: float,
		grid: Array[String], size: float
) -> Vector2:
	var to := x + dx
	for r in under(y, h, size):  # @rows
		for c in passed(x, w, dx, size):
			if tile(grid, c, r) == "X":
				to = stop_at(to, x, w, c, size)
	x = to  # @x
	to = y + dy
	for c in under(x, w, size):  # @columns
		for r in passed(y, h, dy, size):
			var kind := tile(grid, c, r)
			var before: bool = y < r * size
			if kind == "X" or (kind == "-" and before):
				to = stop_at(to, y, h, r, size)
	return Vector2(x, to)  # @y


# The cells under p..p + n. One that the
# box only touches is not among them.
func under(p: float, n: float, size: float) -> Array:
	var skin := SKIN * size
	var first := floori((p + skin) / size)
	var last := floori((p + n - skin) / size)
	return range(first, last + 1)


# All the cells on the way, however long.
func passed(
		p: float, n: float, d: float, size: float
) -> Array:
	var first := floori((p + minf(d, 0.0)) / size)
	var last := floori((p + n + maxf(d, 0.0)) / size)
	return range(first, last + 1)


# Keeps the box on its own side of cell i.
func stop_at(
		to: float, p: float, n: float,
		i: int, size: float
) -> float:
	# Two skins, since rounding may deepen
	# an overlap that under() let pass.
	var slack := 2 * SKIN * size
	var low := i * size
	var high := (i + 1) * size
	if p + n <= low + slack:
		return minf(to, low - n)
	if p >= high - slack:
		return maxf(to, high)
	return to


# Outside the grid, all is empty.
func tile(
		grid: Array[String], c: int, r: int
) -> String:
	if r < 0 or r >= grid.size():
		return "."
	if c < 0 or c >= grid[r].length():
		return "."
	return grid[r][c]
