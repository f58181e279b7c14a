# (x, y) is a corner, (cx, cy) the centre.
# Touching counts.
def rect_circle(x, y, w, h, cx, cy, r):
    px = clamp(cx, x, x + w)  # @clamp
    py = clamp(cy, y, y + h)  # @clamp
    dx, dy = cx - px, cy - py  # @measure
    return dx * dx + dy * dy <= r * r  # @compare


# The value from a to b that is nearest v.
def clamp(v, a, b):
    return max(min(a, b), min(v, max(a, b)))
