# The segment ab; (x, y) is a corner.
# Touching counts.
def segment_rect(ax, ay, bx, by,
                 x, y, w, h):
    if not spans_meet(ax, bx, x, x + w):  # @x
        return False  # @x
    if not spans_meet(ay, by, y, y + h):  # @y
        return False  # @y
    # Does the line pass through the rect?
    dx, dy = bx - ax, by - ay
    mx = x + w / 2 - ax
    my = y + h / 2 - ay
    away = abs(dx * my - dy * mx)  # @line
    width = abs(dx * h) + abs(dy * w)  # @line
    return away <= width / 2  # @compare


# Do the spans a..b and c..d share a value?
def spans_meet(a, b, c, d):
    return (min(a, b) <= max(c, d)
            and min(c, d) <= max(a, b))
