# The segment ab; (cx, cy) is the centre.
# Touching counts.
func segment_circle(
		ax: float, ay: float, bx: float, by: float,
		cx: float, cy: float, r: float
) -> bool:
	var ux := bx - ax
	var uy := by - ay
	var dx := cx - ax
	var dy := cy - ay
	var length2 := ux * ux + uy * uy
	var dot := dx * ux + dy * uy  # @project
	if dot <= 0:  # @start
		return dx * dx + dy * dy <= r * r  # @start
	if dot >= length2:  # @end
		var ex := cx - bx  # @end
		var ey := cy - by  # @end
		return ex * ex + ey * ey <= r * r  # @end
	var cross := ux * dy - uy * dx  # @cross
	return cross * cross <= r * r * length2  # @compare
