from math import copysign, hypot, inf, sqrt


# Moves a ball by (dx, dy) among walls, and
# gives its new centre and velocity. A wall
# is x, y, w, h, with positive sizes. The
# restitution e is from 0 to 1. Start
# outside the walls, or touching.
def bounce(x, y, r, dx, dy, e, walls):
    # Rounding to 32 bits can put the ball
    # this deep in a wall that it touches.
    far = max(abs(x), abs(y))
    skin = max(0.001, far * 1e-6)
    left, last = 1, None
    for _ in range(64):
        t, nx, ny = first_hit(  # @hit
            x, y, r, dx, dy, walls, skin)  # @hit
        t = min(t, left)
        x, y = x + dx * t, y + dy * t  # @advance
        left -= t  # @advance
        if left == 0:
            break
        dot = dx * nx + dy * ny  # @dot
        # Between two walls that both touch
        # it, it can only go along them.
        facing = last == (-nx, -ny)
        pinched = facing and -dot * t < skin
        k = 1 if pinched else 1 + e
        dx -= k * dot * nx  # @reflect
        dy -= k * dot * ny  # @reflect
        last = nx, ny
    return x, y, dx, dy


# The time and normal of the next hit.
def first_hit(x, y, r, dx, dy, walls, skin):
    best, hit = inf, (inf, 0, 0)
    for wx, wy, w, h in walls:
        px, py = x - wx, y - wy
        xs, ys = (px, dx, w), (py, dy, h)
        t = to_side(*xs, *ys, r, skin)
        if t < best:
            best = t
            hit = t, copysign(1, -dx), 0
        t = to_side(*ys, *xs, r, skin)
        if t < best:
            best = t
            hit = t, 0, copysign(1, -dy)
        for i in range(4):
            cx = px - w * (i % 2)
            cy = py - h * (i // 2)
            # Rank a corner by when it is a
            # skin deep. So at a seam, the
            # side next to it is hit first.
            path = cx, cy, dx, dy
            t = to_circle(*path, r - skin)
            if t < best:
                best = t
                hit = at_corner(*path, r)
    return hit


# When the ball meets the side of 0..w that
# faces it, while q is within 0..h.
def to_side(p, dp, w, q, dq, h, r, skin):
    if dp == 0:
        return inf
    gap = -p if dp > 0 else p - w
    enter = max((gap - r) / abs(dp), 0)
    leave = gap / abs(dp)
    low, high = -skin - q, h + skin - q
    if dq != 0:
        s, t = low / dq, high / dq
        enter = max(enter, min(s, t))
        leave = min(leave, max(s, t))
    elif low > 0 or high < 0:
        return inf
    return enter if enter < leave else inf


# A corner's normal points at the centre.
def at_corner(x, y, dx, dy, r):
    t = max(to_circle(x, y, dx, dy, r), 0)
    x, y = x + dx * t, y + dy * t
    length = hypot(x, y)
    return t, x / length, y / length


# When (x, y) comes within r of (0, 0).
def to_circle(x, y, dx, dy, r):
    ahead = -(x * dx + y * dy)
    aside = x * dy - y * dx
    dd = dx * dx + dy * dy
    inside = r * r * dd - aside * aside
    # A move along the tangent is no hit.
    if ahead <= 1e-6 * sqrt(dd):
        return inf
    if inside <= 0:
        return inf
    return (ahead - sqrt(inside)) / dd
