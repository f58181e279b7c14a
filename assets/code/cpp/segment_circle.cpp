// The segment ab; (cx, cy) is the centre.
// Touching counts.
bool segmentCircle(
    double ax, double ay, double bx, double by,
    double cx, double cy, double r) {
    double ux = bx - ax, uy = by - ay;
    double dx = cx - ax, dy = cy - ay;
    double length2 = ux * ux + uy * uy;
    double dot = dx * ux + dy * uy; // @project
    if (dot <= 0) { // @start
        return dx * dx + dy * dy <= r * r; // @start
    }
    if (dot >= length2) { // @end
        double ex = cx - bx, ey = cy - by; // @end
        return ex * ex + ey * ey <= r * r; // @end
    }
    double cross = ux * dy - uy * dx; // @cross
    return cross * cross <= r * r * length2; // @compare
}
