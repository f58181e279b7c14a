# Any polygon, as its vertices in order.
# The boundary counts.
func point_polygon(
		px: float, py: float,
		polygon: PackedVector2Array
) -> bool:
	var inside := false
	var a := polygon[-1]
	for b in polygon:
		var ux := a.x - px
		var uy := a.y - py
		var vx := b.x - px
		var vy := b.y - py
		var cross := ux * vy - uy * vx
		var dot := ux * vx + uy * vy
		if cross == 0 and dot <= 0:  # @boundary
			return true  # @boundary
		# Does a ray to the right cross ab?
		if ((uy > 0) != (vy > 0)  # @crossing
				and (cross > 0) == (vy > 0)):  # @crossing
			inside = not inside  # @crossing
		a = b
	return inside  # @parity
