# (x, y) is a corner. Touching counts.
def point_rect(px, py, x, y, w, h):
    left, right = sorted((x, x + w))
    low, high = sorted((y, y + h))
    on_x = left <= px <= right  # @x
    on_y = low <= py <= high  # @y
    return on_x and on_y  # @both
