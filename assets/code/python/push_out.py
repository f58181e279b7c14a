# The shortest push that takes box a out
# of box b, or (0, 0) if it is not in it.
# Sizes are positive.
def push_out(ax, ay, aw, ah,
             bx, by, bw, bh):
    px = way_out(ax, aw, bx, bw)  # @x
    py = way_out(ay, ah, by, bh)  # @y
    # If the boxes are apart on one axis,
    # its way is 0, and is the shorter.
    if abs(px) <= abs(py):  # @compare
        return px, 0  # @across
    return 0, py  # @upright


# The shorter way out along one axis.
def way_out(a, a_size, b, b_size):
    back = a + a_size - b
    on = b + b_size - a
    if back <= 0 or on <= 0:
        return 0
    return -back if back <= on else on
