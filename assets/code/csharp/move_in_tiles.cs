using System;

static class MoveInTiles
{
    // Moves a box along x and then along y, and
    // gives its new corner. The grid is rows of
    // text from (0, 0): X is solid, and - stops
    // only a box that comes from earlier rows.
    // Start outside solid cells, or touching.
    public static Point Move(
        double x, double y, double w, double h,
        double dx, double dy,
        string[] grid, double size)
    {
        double to = x + dx;
        Cells rows = Under(y, h, size); // @rows
        Cells way = Passed(x, w, dx, size);
        for (int r = rows.First; r <= rows.Last; r++)
            for (int c = way.First; c <= way.Last; c++)
                if (Tile(grid, c, r) == 'X')
                    to = Stop(to, x, w, c, size);
        x = to; // @x
        to = y + dy;
        Cells cols = Under(x, w, size); // @columns
        way = Passed(y, h, dy, size);
        for (int c = cols.First; c <= cols.Last; c++)
            for (int r = way.First; r <= way.Last; r++)
            {
                char kind = Tile(grid, c, r);
                bool lands = kind == '-' && y < r * size;
                if (kind == 'X' || lands)
                    to = Stop(to, y, h, r, size);
            }
        return new Point { X = x, Y = to }; // @y
    }

    public struct Point
    {
        public double X, Y;
    }

    struct Cells
    {
        public readonly int First, Last;

        public Cells(double low, double high, double size)
        {
            First = (int)Math.Floor(low / size);
            Last = (int)Math.Floor(high / size);
        }
    }

    // The cells under p..p + n. One that the
    // box only touches is not among them.
    static Cells Under(double p, double n, double size)
    {
        double skin = Skin * size;
        return new Cells(p + skin, p + n - skin, size);
    }

    // All the cells on the way, however long.
    static Cells Passed(
        double p, double n, double d, double size)
    {
        double low = p + Math.Min(d, 0);
        double high = p + n + Math.Max(d, 0);
        return new Cells(low, high, size);
    }

    // Keeps the box on its own side of cell i.
    static double Stop(
        double to, double p, double n, int i, double size)
    {
        // Two skins, since rounding may deepen
        // an overlap that Under() let pass.
        double slack = 2 * Skin * size;
        double low = i * size, high = (i + 1) * size;
        if (p + n <= low + slack)
            return Math.Min(to, low - n);
        if (p >= high - slack) return Math.Max(to, high);
        return to;
    }

    // Outside the grid, all is empty.
    static char Tile(string[] grid, int c, int r)
    {
        if (r < 0 || r >= grid.Length) return '.';
        if (c < 0 || c >= grid[r].Length) return '.';
        return grid[r][c];
    }

    // Rounding to 32 bits can put the box a
    // little inside a cell. Up to this share
    // of the cell, it counts as touching.
    const double Skin = 0.001;
}
