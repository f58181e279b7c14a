# Each rect is a corner and a size.
# Touching counts.
def rect_rect(ax, ay, aw, ah,
              bx, by, bw, bh):
    on_x = spans_meet(ax, ax + aw,  # @x
                      bx, bx + bw)  # @x
    on_y = spans_meet(ay, ay + ah,  # @y
                      by, by + bh)  # @y
    return on_x and on_y  # @both


# Do the spans a..b and c..d share a value?
def spans_meet(a, b, c, d):
    return (min(a, b) <= max(c, d)
            and min(c, d) <= max(a, b))
