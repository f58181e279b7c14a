-- Is v from a to b, in either order?
local function between(v, a, b)
  return math.min(a, b) <= v
    and v <= math.max(a, b)
end

local function pointRect(px, py, x, y, w, h)
  local onX = between(px, x, x + w)
  local onY = between(py, y, y + h)
  return onX and onY
end

-- Its sign tells which side of ab has p.
-- It is a float, as integers may overflow.
local function side(ax, ay, bx, by, px, py)
  return 1.0 * (bx - ax) * (py - ay)
    - 1.0 * (by - ay) * (px - ax)
end

-- Do the spans a..b and c..d share a value?
local function spansMeet(a, b, c, d)
  return math.min(a, b) <= math.max(c, d)
    and math.min(c, d) <= math.max(a, b)
end

local function segmentSegment(
    ax, ay, bx, by, cx, cy, dx, dy)
  local c = side(ax, ay, bx, by, cx, cy)
  local d = side(ax, ay, bx, by, dx, dy)
  local a = side(cx, cy, dx, dy, ax, ay)
  local b = side(cx, cy, dx, dy, bx, by)
  if c * d > 0 or a * b > 0 then
    return false
  end
  -- In one line, they may still be apart.
  return spansMeet(ax, bx, cx, dx)
    and spansMeet(ay, by, cy, dy)
end

-- The segment ab; (x, y) is a corner.
-- Touching counts.
function segmentRect(ax, ay, bx, by,
                     x, y, w, h)
  if pointRect(ax, ay, x, y, w, h) then -- @start
    return true -- @start
  end
  if pointRect(bx, by, x, y, w, h) then -- @end
    return true -- @end
  end
  local xs = { x, x + w, x + w, x, x }
  local ys = { y, y, y + h, y + h, y }
  for i = 1, 4 do
    if segmentSegment(ax, ay, bx, by, -- @side
        xs[i], ys[i], xs[i + 1], ys[i + 1]) -- @side
    then -- @side
      return true -- @side
    end
  end
  return false -- @apart
end
