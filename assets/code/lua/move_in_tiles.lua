-- Rounding to 32 bits can put the box a
-- little inside a cell. Up to this share
-- of the cell, it counts as touching.
local SKIN = 0.001

-- Columns and rows count from 0. Outside
-- the grid, there is no tile.
local function tile(grid, c, r)
  local row = c >= 0 and grid[r + 1]
  return row and row:sub(c + 1, c + 1)
end

-- The cells under p..p + n. One that the
-- box only touches is not among them.
local function under(p, n, size)
  local skin = SKIN * size
  return math.floor((p + skin) / size),
    math.floor((p + n - skin) / size)
end

-- All the cells on the way, however long.
local function passed(p, n, d, size)
  local low = p + math.min(d, 0)
  local high = p + n + math.max(d, 0)
  return math.floor(low / size),
    math.floor(high / size)
end

-- Keeps the box on its own side of cell i.
local function stop(to, p, n, i, size)
  -- Two skins, since rounding may deepen
  -- an overlap that under() let pass.
  local slack = 2 * SKIN * size
  local low, high = i * size, (i + 1) * size
  if p + n <= low + slack then
    return math.min(to, low - n)
  elseif p >= high - slack then
    return math.max(to, high)
  end
  return to
end

-- Moves a box along x and then along y, and
-- gives its new corner. The grid is rows of
-- text from (0, 0): X is solid, and - stops
-- only a box that comes from earlier rows.
-- Start outside solid cells, or touching.
function moveInTiles(x, y, w, h, dx, dy,
                     grid, size)
  local to = x + dx
  local r0, r1 = under(y, h, size) -- @rows
  local c0, c1 = passed(x, w, dx, size)
  for r = r0, r1 do
    for c = c0, c1 do
      if tile(grid, c, r) == "X" then
        to = stop(to, x, w, c, size)
      end
    end
  end
  x = to -- @x
  to = y + dy
  c0, c1 = under(x, w, size) -- @columns
  r0, r1 = passed(y, h, dy, size)
  for c = c0, c1 do
    for r = r0, r1 do
      local kind = tile(grid, c, r)
      local lands =
        kind == "-" and y < r * size
      if kind == "X" or lands then
        to = stop(to, y, h, r, size)
      end
    end
  end
  return x, to -- @y
end
