# Each circle is a centre and a radius.
# Touching counts.
func circle_circle(
		ax: float, ay: float, ar: float,
		bx: float, by: float, br: float
) -> bool:
	var r := ar + br  # @reach
	var dx := bx - ax  # @measure
	var dy := by - ay  # @measure
	return dx * dx + dy * dy <= r * r  # @compare
