#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

struct TileHit { double t; int column, row, nx, ny; };
using Grid = std::vector<std::string>;

// Outside the grid, all is empty.
char tile(const Grid& grid, int c, int r) {
    if (r < 0 || r >= int(grid.size())) return '.';
    if (c < 0 || c >= int(grid[r].size())) return '.';
    return grid[r][c];
}

// When p + d * t leaves cell i.
double leaves(double p, double d, int i, double size) {
    if (d == 0) return INFINITY;
    int line = d > 0 ? i + 1 : i;
    return (line * size - p) / d;
}

// Where a ray from a to b first enters a
// filled cell: the time t, from 0 to 1, the
// column, the row and the normal, which is
// (0, 0) in the cell where it starts. A miss
// gives no value. The grid is rows of text
// from (0, 0): X is solid, and - stops only
// a ray that comes from earlier rows.
std::optional<TileHit> rayTiles(
    double ax, double ay, double bx, double by,
    const Grid& grid, double size) {
    double dx = bx - ax, dy = by - ay, t = 0;
    int c = int(std::floor(ax / size)); // @start
    int r = int(std::floor(ay / size)); // @start
    int nx = 0, ny = 0;
    // Rounding to 32 bits can put the start
    // just past a one-way cell's face.
    bool lands = dy > 0 && ay / size - r < 0.001;
    while (t <= 1) {
        char kind = tile(grid, c, r);
        if (kind == 'X' || (kind == '-' && lands))
            return TileHit{t, c, r, nx, ny}; // @hit
        // Cross the nearer grid line.
        double tx = leaves(ax, dx, c, size);
        double ty = leaves(ay, dy, r, size);
        t = std::min(tx, ty); // @step
        nx = ny = 0;
        if (tx < ty) nx = dx > 0 ? -1 : 1;
        else ny = dy > 0 ? -1 : 1;
        c -= nx;
        r -= ny;
        lands = ny < 0;
    }
    return std::nullopt; // @miss
}
