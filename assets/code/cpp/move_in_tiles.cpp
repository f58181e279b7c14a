#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

struct Point { double x, y; };
struct Cells { int first, last; };
using Grid = std::vector<std::string>;

// Rounding to 32 bits can put the box a
// little inside a cell. Up to this share
// of the cell, it counts as touching.
constexpr double SKIN = 0.001;

// Outside the grid, all is empty.
char tile(const Grid& grid, int c, int r) {
    if (r < 0 || r >= int(grid.size())) return '.';
    if (c < 0 || c >= int(grid[r].size())) return '.';
    return grid[r][c];
}

// The cells from low to high.
Cells cells(double low, double high, double size) {
    return {int(std::floor(low / size)),
            int(std::floor(high / size))};
}

// The cells under p..p + n. One that the
// box only touches is not among them.
Cells under(double p, double n, double size) {
    double skin = SKIN * size;
    return cells(p + skin, p + n - skin, size);
}

// All the cells on the way, however long.
Cells passed(double p, double n, double d,
             double size) {
    return cells(p + std::min(d, 0.0),
                 p + n + std::max(d, 0.0), size);
}

// Keeps the box on its own side of cell i.
double stop(double to, double p, double n,
            int i, double size) {
    // Two skins, since rounding may deepen
    // an overlap that under() let pass.
    double slack = 2 * SKIN * size;
    double low = i * size, high = (i + 1) * size;
    if (p + n <= low + slack)
        return std::min(to, low - n);
    if (p >= high - slack) return std::max(to, high);
    return to;
}

// Moves a box along x and then along y, and
// gives its new corner. The grid is rows of
// text from (0, 0): X is solid, and - stops
// only a box that comes from earlier rows.
// Start outside solid cells, or touching.
Point moveInTiles(
    double x, double y, double w, double h,
    double dx, double dy,
    const Grid& grid, double size) {
    double to = x + dx;
    Cells rows = under(y, h, size); // @rows
    Cells way = passed(x, w, dx, size);
    for (int r = rows.first; r <= rows.last; r++)
        for (int c = way.first; c <= way.last; c++)
            if (tile(grid, c, r) == 'X')
                to = stop(to, x, w, c, size);
    x = to; // @x
    to = y + dy;
    Cells cols = under(x, w, size); // @columns
    way = passed(y, h, dy, size);
    for (int c = cols.first; c <= cols.last; c++) {
        for (int r = way.first; r <= way.last; r++) {
            char kind = tile(grid, c, r);
            bool lands = kind == '-' && y < r * size;
            if (kind == 'X' || lands)
                to = stop(to, y, h, r, size);
        }
    }
    return {x, to}; // @y
}
