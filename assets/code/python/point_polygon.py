# Any polygon, as its vertices in order.
# The boundary counts.
def point_polygon(px, py, polygon):
    inside = False
    ax, ay = polygon[-1]
    for bx, by in polygon:
        ux, uy = ax - px, ay - py
        vx, vy = bx - px, by - py
        cross = ux * vy - uy * vx
        dot = ux * vx + uy * vy
        if cross == 0 and dot <= 0:  # @boundary
            return True  # @boundary
        # Does a ray to the right cross ab?
        if (uy > 0) != (vy > 0):  # @crossing
            if (cross > 0) == (vy > 0):  # @crossing
                inside = not inside  # @crossing
        ax, ay = bx, by
    return inside  # @parity
