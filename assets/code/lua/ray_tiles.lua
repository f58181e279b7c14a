-- Columns and rows count from 0. Outside
-- the grid, there is no tile.
local function tile(grid, c, r)
  local row = c >= 0 and grid[r + 1]
  return row and row:sub(c + 1, c + 1)
end

-- When p + d * t leaves cell i.
local function leaves(p, d, i, size)
  if d == 0 then return math.huge end
  local line = d > 0 and i + 1 or i
  return (line * size - p) / d
end

-- Where a ray from a to b first enters a
-- filled cell: the time t, from 0 to 1, the
-- column, the row and the normal, which is
-- (0, 0) in the cell where it starts. A
-- miss gives nil. The grid is rows of text
-- from (0, 0): X is solid, and - stops only
-- a ray that comes from earlier rows.
function rayTiles(ax, ay, bx, by,
                  grid, size)
  local dx, dy = bx - ax, by - ay
  local c = math.floor(ax / size) -- @start
  local r = math.floor(ay / size) -- @start
  local t, nx, ny = 0, 0, 0
  -- Rounding to 32 bits can put the start
  -- just past a one-way cell's face.
  local lands =
    dy > 0 and ay / size - r < 0.001
  while t <= 1 do
    local kind = tile(grid, c, r)
    local oneWay = kind == "-" and lands
    if kind == "X" or oneWay then
      return t, c, r, nx, ny -- @hit
    end
    -- Cross the nearer grid line.
    local tx = leaves(ax, dx, c, size)
    local ty = leaves(ay, dy, r, size)
    t = math.min(tx, ty) -- @step
    if tx < ty then
      nx, ny = dx > 0 and -1 or 1, 0
    else
      nx, ny = 0, dy > 0 and -1 or 1
    end
    c, r = c - nx, r - ny
    lands = ny < 0
  end
  return nil -- @miss
end
