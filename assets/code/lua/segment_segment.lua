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

-- The segments ab and cd. Touching counts.
function segmentSegment(ax, ay, bx, by,
                        cx, cy, dx, dy)
  local c = side(ax, ay, bx, by, cx, cy) -- @first
  local d = side(ax, ay, bx, by, dx, dy) -- @first
  local a = side(cx, cy, dx, dy, ax, ay) -- @second
  local b = side(cx, cy, dx, dy, bx, by) -- @second
  if c * d > 0 or a * b > 0 then -- @sides
    return false -- @sides
  end
  -- In one line, they may still be apart.
  return spansMeet(ax, bx, cx, dx) -- @spans
    and spansMeet(ay, by, cy, dy) -- @spans
end
