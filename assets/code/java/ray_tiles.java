class RayTiles {
    // Where a ray from a to b first enters a
    // filled cell: the time t, from 0 to 1, the
    // column, the row and the normal, which is
    // (0, 0) in the cell where it starts. The
    // grid is rows of text from (0, 0): X is
    // solid, and - stops only a ray that comes
    // from earlier rows.
    static Hit cast(
            double ax, double ay, double bx, double by,
            String[] grid, double size) {
        double dx = bx - ax, dy = by - ay, t = 0;
        int c = (int) Math.floor(ax / size); // @start
        int r = (int) Math.floor(ay / size); // @start
        int nx = 0, ny = 0;
        // Rounding to 32 bits can put the start
        // just past a one-way cell's face.
        boolean lands = dy > 0 && ay / size - r < 0.001;
        while (t <= 1) {
            char kind = tile(grid, c, r);
            if (kind == 'X' || (kind == '-' && lands))
                return new Hit(true, t, c, r, nx, ny); // @hit
            // Cross the nearer grid line.
            double tx = leaves(ax, dx, c, size);
            double ty = leaves(ay, dy, r, size);
            t = Math.min(tx, ty); // @step
            nx = tx < ty ? (int) -Math.signum(dx) : 0;
            ny = tx < ty ? 0 : (int) -Math.signum(dy);
            c -= nx;
            r -= ny;
            lands = ny < 0;
        }
        return new Hit(false, 0, 0, 0, 0, 0); // @miss
    }

    static final class Hit {
        final boolean found;
        final double t;
        final int column, row, nx, ny;

        Hit(boolean found, double t,
                int column, int row, int nx, int ny) {
            this.found = found;
            this.t = t;
            this.column = column;
            this.row = row;
            this.nx = nx;
            this.ny = ny;
        }
    }

    // When p + d * t leaves cell i.
    static double leaves(
            double p, double d, int i, double size) {
        if (d == 0) return Double.POSITIVE_INFINITY;
        int line = d > 0 ? i + 1 : i;
        return (line * size - p) / d;
    }

    // Outside the grid, all is empty.
    static char tile(String[] grid, int c, int r) {
        if (r < 0 || r >= grid.length) return '.';
        if (c < 0 || c >= grid[r].length()) return '.';
        return grid[r].charAt(c);
    }
}
