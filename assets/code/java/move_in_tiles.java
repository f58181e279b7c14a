class MoveInTiles {
    // Moves a box along x and then along y, and
    // gives its new corner. The grid is rows of
    // text from (0, 0): X is solid, and - stops
    // only a box that comes from earlier rows.
    // Start outside solid cells, or touching.
    static Point move(
            double x, double y, double w, double h,
            double dx, double dy,
            String[] grid, double size) {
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
                boolean lands = kind == '-' && y < r * size;
                if (kind == 'X' || lands)
                    to = stop(to, y, h, r, size);
            }
        }
        return new Point(x, to); // @y
    }

    static final class Point {
        final double x, y;

        Point(double x, double y) {
            this.x = x;
            this.y = y;
        }
    }

    static final class Cells {
        final int first, last;

        Cells(double low, double high, double size) {
            first = (int) Math.floor(low / size);
            last = (int) Math.floor(high / size);
        }
    }

    // The cells under p..p + n. One that the
    // box only touches is not among them.
    static Cells under(double p, double n, double size) {
        double skin = SKIN * size;
        return new Cells(p + skin, p + n - skin, size);
    }

    // All the cells on the way, however long.
    static Cells passed(
            double p, double n, double d, double size) {
        double low = p + Math.min(d, 0);
        double high = p + n + Math.max(d, 0);
        return new Cells(low, high, size);
    }

    // Keeps the box on its own side of cell i.
    static double stop(double to, double p, double n,
            int i, double size) {
        // Two skins, since rounding may deepen
        // an overlap that under() let pass.
        double slack = 2 * SKIN * size;
        double low = i * size, high = (i + 1) * size;
        if (p + n <= low + slack)
            return Math.min(to, low - n);
        if (p >= high - slack) return Math.max(to, high);
        return to;
    }

    // Outside the grid, all is empty.
    static char tile(String[] grid, int c, int r) {
        if (r < 0 || r >= grid.length) return '.';
        if (c < 0 || c >= grid[r].length()) return '.';
        return grid[r].charAt(c);
    }

    // Rounding to 32 bits can put the box a
    // little inside a cell. Up to this share
    // of the cell, it counts as touching.
    static final double SKIN = 0.001;
}
