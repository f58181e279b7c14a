# The segment ab; (cx, cy) is the centre.
# Touching counts.
def segment_circle(ax, ay, bx, by,
                   cx, cy, r):
    ux, uy = bx - ax, by - ay
    dx, dy = cx - ax, cy - ay
    length2 = ux * ux + uy * uy
    dot = dx * ux + dy * uy  # @project
    if dot <= 0:  # @start
        return dx * dx + dy * dy <= r * r  # @start
    if dot >= length2:  # @end
        dx, dy = cx - bx, cy - by  # @end
        return dx * dx + dy * dy <= r * r  # @end
    cross = ux * dy - uy * dx  # @cross
    return cross * cross <= r * r * length2  # @compare
