from math import floor


# Moves a box along x and then along y, and
# gives its new corner. The grid is rows of
# text from (0, 0): X is solid, and - stops
# only a box that comes from earlier rows.
# Start outside solid cells, or touching.
def move_in_tiles(x, y, w, h, dx, dy,
                  grid, size):
    to = x + dx
    for r in under(y, h, size):  # @rows
        for c in passed(x, w, dx, size):
            if tile(grid, c, r) == "X":
                to = stop(to, x, w, c, size)
    x = to  # @x
    to = y + dy
    for c in under(x, w, size):  # @columns
        for r in passed(y, h, dy, size):
            kind = tile(grid, c, r)
            lands = (kind == "-"
                     and y < r * size)
            if kind == "X" or lands:
                to = stop(to, y, h, r, size)
    return x, to  # @y


# The cells under p..p + n. One that the
# box only touches is not among them.
def under(p, n, size):
    skin = SKIN * size
    first = floor((p + skin) / size)
    last = floor((p + n - skin) / size)
    return range(first, last + 1)


# All the cells on the way, however long.
def passed(p, n, d, size):
    first = floor((p + min(d, 0)) / size)
    last = floor((p + n + max(d, 0)) / size)
    return range(first, last + 1)


# Keeps the box on its own side of cell i.
def stop(to, p, n, i, size):
    # Two skins, since rounding may deepen
    # an overlap that under() let pass.
    slack = 2 * SKIN * size
    low, high = i * size, (i + 1) * size
    if p + n <= low + slack:
        return min(to, low - n)
    if p >= high - slack:
        return max(to, high)
    return to


# Outside the grid, all is empty.
def tile(grid, c, r):
    if 0 <= r < len(grid):
        if 0 <= c < len(grid[r]):
            return grid[r][c]
    return "."


# Rounding to 32 bits can put the box a
# little inside a cell. Up to this share
# of the cell, it counts as touching.
SKIN = 0.001
