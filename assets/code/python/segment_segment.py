# The segments ab and cd. Touching counts.
def segment_segment(ax, ay, bx, by,
                    cx, cy, dx, dy):
    c = side(ax, ay, bx, by, cx, cy)  # @first
    d = side(ax, ay, bx, by, dx, dy)  # @first
    a = side(cx, cy, dx, dy, ax, ay)  # @second
    b = side(cx, cy, dx, dy, bx, by)  # @second
    if c * d > 0 or a * b > 0:  # @sides
        return False  # @sides
    # In one line, they may still be apart.
    return (spans_meet(ax, bx, cx, dx)  # @spans
            and spans_meet(ay, by, cy, dy))  # @spans


# Its sign tells which side of ab has p.
def side(ax, ay, bx, by, px, py):
    return ((bx - ax) * (py - ay)
            - (by - ay) * (px - ax))


# Do the spans a..b and c..d share a value?
def spans_meet(a, b, c, d):
    return (min(a, b) <= max(c, d)
            and min(c, d) <= max(a, b))
