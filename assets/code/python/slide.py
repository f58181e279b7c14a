# Moves a box by (dx, dy), sliding along
# walls, and gives its new corner. Rects
# are x, y, w, h, with positive sizes.
# Start outside the walls, or touching.
def slide(x, y, w, h, dx, dy, walls):
    # Each hit ends the move on one axis.
    while dx != 0 or dy != 0:
        t, tie, stop = 1, 0, None
        for wx, wy, ww, wh in walls:
            xs = wx - w, wx + ww  # @grow
            ys = wy - h, wy + wh  # @grow
            x0, x1 = slab(x, dx, *xs)  # @x
            y0, y1 = slab(y, dy, *ys)  # @y
            enter = max(x0, y0)  # @enter
            # Allow for a rounded start.
            if enter < -1e-9:
                continue
            if enter >= min(x1, y1, 1):  # @compare
                continue  # @compare
            # At a seam, a face beats a
            # corner: it was in line sooner.
            rank = enter, min(x0, y0)
            if rank < (t, tie):
                t, tie = rank
                stop = x0 > y0, xs, ys
        x, y = x + dx * t, y + dy * t  # @advance
        dx, dy = dx * (1 - t), dy * (1 - t)  # @advance
        if stop is None:
            break
        on_x, xs, ys = stop
        if on_x:  # @slide
            x, dx = xs[dx < 0], 0  # @slide
        else:  # @slide
            y, dy = ys[dy < 0], 0  # @slide
    return x, y


# When p + d * t enters and leaves a..b.
# Running along a or b is not entering.
def slab(p, d, a, b):
    if d != 0:
        s, t = (a - p) / d, (b - p) / d
        return min(s, t), max(s, t)
    inf = float("inf")
    if a < p < b:
        return -inf, inf
    return inf, -inf
