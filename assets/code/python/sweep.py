from math import hypot, inf, sqrt


# When shape a, moving by (dx, dy), first
# touches b: from 0 to 1, or inf if never.
# A shape is a list of corners, and a ball
# has one. r is the sum of their radii.
# Start apart. If b moves too, take its
# move from a's.
def sweep(a, b, r, dx, dy):
    # A touch is a corner meeting an edge.
    ta = tb = inf
    for p in a:  # @a
        t = cast(p, dx, dy, b, r)  # @a
        ta = min(ta, t)  # @a
    # Seen from a, b moves the other way.
    for p in b:  # @b
        t = cast(p, -dx, -dy, a, r)  # @b
        tb = min(tb, t)  # @b
    first = min(ta, tb)  # @first
    return first if first <= 1 else inf  # @first


# When p comes within r of an outline.
def cast(p, dx, dy, corners, r):
    # Rounding to 32 bits can put p just
    # past an edge. That still touches.
    far = max(abs(p[0]), abs(p[1]))
    skin = max(0.001, far * 1e-6)
    first = inf
    for i, (cx, cy) in enumerate(corners):
        x, y = p[0] - cx, p[1] - cy
        t = to_circle(x, y, dx, dy, r)
        first = min(first, t)
        ex = corners[i - 1][0] - cx
        ey = corners[i - 1][1] - cy
        # These are all times the length.
        length = hypot(ex, ey)
        side = ex * y - ey * x
        speed = ex * dy - ey * dx
        gap = abs(side) - r * length
        along = ex * x + ey * y
        end = ex * ex + ey * ey
        near = gap <= skin * length
        if near and 0 < along < end:
            return 0
        if gap > 0 and side * speed < 0:
            t = gap / abs(speed)
            along += (ex * dx + ey * dy) * t
            if 0 < along < end:
                first = min(first, t)
    return first


# When (x, y) comes within r of (0, 0).
def to_circle(x, y, dx, dy, r):
    if x * x + y * y <= r * r:
        return 0
    ahead = -(x * dx + y * dy)
    aside = x * dy - y * dx
    dd = dx * dx + dy * dy
    inside = r * r * dd - aside * aside
    if ahead <= 0 or inside < 0:
        return inf
    return (ahead - sqrt(inside)) / dd
