from math import floor, inf


# Where a ray from a to b first enters a
# filled cell: the time t, from 0 to 1, the
# column, the row and the normal, which is
# (0, 0) in the cell where it starts. A
# miss gives None. The grid is rows of text
# from (0, 0): X is solid, and - stops only
# a ray that comes from earlier rows.
def ray_tiles(ax, ay, bx, by, grid, size):
    dx, dy = bx - ax, by - ay
    c = floor(ax / size)  # @start
    r = floor(ay / size)  # @start
    t = nx = ny = 0
    # Rounding to 32 bits can put the start
    # just past a one-way cell's face.
    lands = dy > 0 and ay / size - r < 0.001
    while t <= 1:
        kind = tile(grid, c, r)
        one_way = kind == "-" and lands
        if kind == "X" or one_way:
            return t, c, r, nx, ny  # @hit
        # Cross the nearer grid line.
        tx = leaves(ax, dx, c, size)
        ty = leaves(ay, dy, r, size)
        t, nx, ny = min(tx, ty), 0, 0  # @step
        if tx < ty:
            nx = -1 if dx > 0 else 1
        else:
            ny = -1 if dy > 0 else 1
        c, r = c - nx, r - ny
        lands = ny < 0
    return None  # @miss


# When p + d * t leaves cell i.
def leaves(p, d, i, size):
    if d == 0:
        return inf
    line = i + 1 if d > 0 else i
    return (line * size - p) / d


# Outside the grid, all is empty.
def tile(grid, c, r):
    if 0 <= r < len(grid):
        if 0 <= c < len(grid[r]):
            return grid[r][c]
    return "."
