using System;

static class RayTiles
{
    // Where a ray from a to b first enters a
    // filled cell: the time t, from 0 to 1, the
    // column, the row and the normal, which is
    // (0, 0) in the cell where it starts. The
    // grid is rows of text from (0, 0): X is
    // solid, and - stops only a ray that comes
    // from earlier rows.
    public static Hit Cast(
        double ax, double ay, double bx, double by,
        string[] grid, double size)
    {
        double dx = bx - ax, dy = by - ay, t = 0;
        int c = (int)Math.Floor(ax / size); // @start
        int r = (int)Math.Floor(ay / size); // @start
        int nx = 0, ny = 0;
        // Rounding to 32 bits can put the start
        // just past a one-way cell's face.
        bool lands = dy > 0 && ay / size - r < 0.001;
        while (t <= 1)
        {
            char kind = Tile(grid, c, r);
            if (kind == 'X' || (kind == '-' && lands))
                return new Hit { // @hit
                    Found = true, T = t, Column = c, // @hit
                    Row = r, Nx = nx, Ny = ny }; // @hit
            // Cross the nearer grid line.
            double tx = Leaves(ax, dx, c, size);
            double ty = Leaves(ay, dy, r, size);
            t = Math.Min(tx, ty); // @step
            nx = tx < ty ? -Math.Sign(dx) : 0;
            ny = tx < ty ? 0 : -Math.Sign(dy);
            c -= nx;
            r -= ny;
            lands = ny < 0;
        }
        return new Hit { Found = false }; // @miss
    }

    public struct Hit
    {
        public bool Found;
        public double T;
        public int Column, Row, Nx, Ny;
    }

    // When p + d * t leaves cell i.
    static double Leaves(
        double p, double d, int i, double size)
    {
        if (d == 0) return double.PositiveInfinity;
        int line = d > 0 ? i + 1 : i;
        return (line * size - p) / d;
    }

    // Outside the grid, all is empty.
    static char Tile(string[] grid, int c, int r)
    {
        if (r < 0 || r >= grid.Length) return '.';
        if (c < 0 || c >= grid[r].Length) return '.';
        return grid[r][c];
    }
}
