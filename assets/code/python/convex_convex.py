# Convex polygons of either winding, as
# their vertices. Touching counts.
def convex_convex(a, b):
    for polygon in (a, b):
        px, py = polygon[-1]
        for qx, qy in polygon:
            nx, ny = py - qy, qx - px  # @axis
            a0, a1 = shadow(a, nx, ny)  # @project
            b0, b1 = shadow(b, nx, ny)  # @project
            if a1 < b0 or b1 < a0:  # @gap
                return False  # @gap
            px, py = qx, qy
    return True  # @meet


# The least and the most along an axis.
def shadow(polygon, nx, ny):
    dots = [x * nx + y * ny
            for x, y in polygon]
    return min(dots), max(dots)
