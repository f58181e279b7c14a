# Each circle is a centre and a radius.
# Touching counts.
def circle_circle(ax, ay, ar, bx, by, br):
    r = ar + br  # @reach
    dx, dy = bx - ax, by - ay  # @measure
    return dx * dx + dy * dy <= r * r  # @compare
