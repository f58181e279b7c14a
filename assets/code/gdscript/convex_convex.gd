# Convex polygons of either winding, as
# their vertices. Touching counts.
func convex_convex(
		a: PackedVector2Array, b: PackedVector2Array
) -> bool:
	for polygon: PackedVector2Array in [a, b]:
		var p := polygon[-1]
		for q in polygon:
			var nx := p.y - q.y  # @axis
			var ny := q.x - p.x  # @axis
			var s := shadow(a, nx, ny)  # @project
			var t := shadow(b, nx, ny)  # @project
			if s[1] < t[0] or t[1] < s[0]:  # @gap
				return false  # @gap
			p = q
	return true  # @meet


# The least and the most along an axis.
# Vector2.dot would round to 32 bits.
func shadow(
		polygon: PackedVector2Array,
		nx: float, ny: float
) -> Array[float]:
	var low := INF
	var high := -INF
	for p in polygon:
		low = minf(low, p.x * nx + p.y * ny)
		high = maxf(high, p.x * nx + p.y * ny)
	return [low, high]
