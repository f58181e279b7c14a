# The segment ab; (x, y) is a corner.
# Touching counts.
def segment_rect(ax, ay, bx, by,
                 x, y, w, h):
    if point_rect(ax, ay, x, y, w, h):  # @start
        return True  # @start
    if point_rect(bx, by, x, y, w, h):  # @end
        return True  # @end
    xs = x, x + w, x + w, x, x
    ys = y, y, y + h, y + h, y
    for i in range(4):
        if segment_segment(  # @side
            ax, ay, bx, by,  # @side
            xs[i], ys[i],  # @side
            xs[i + 1], ys[i + 1],  # @side
        ):  # @side
            return True  # @side
    return False  # @apart


def point_rect(px, py, x, y, w, h):
    left, right = sorted((x, x + w))
    low, high = sorted((y, y + h))
    on_x = left <= px <= right
    on_y = low <= py <= high
    return on_x and on_y


def segment_segment(ax, ay, bx, by,
                    cx, cy, dx, dy):
    c = side(ax, ay, bx, by, cx, cy)
    d = side(ax, ay, bx, by, dx, dy)
    a = side(cx, cy, dx, dy, ax, ay)
    b = side(cx, cy, dx, dy, bx, by)
    if c * d > 0 or a * b > 0:
        return False
    # In one line, they may still be apart.
    return (spans_meet(ax, bx, cx, dx)
            and spans_meet(ay, by, cy, dy))


# Its sign tells which side of ab has p.
def side(ax, ay, bx, by, px, py):
    return ((bx - ax) * (py - ay)
            - (by - ay) * (px - ax))


# Do the spans a..b and c..d share a value?
def spans_meet(a, b, c, d):
    return (min(a, b) <= max(c, d)
            and min(c, d) <= max(a, b))
