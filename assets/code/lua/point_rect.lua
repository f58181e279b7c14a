-- Is v from a to b, in either order?
local function between(v, a, b)
  return math.min(a, b) <= v
    and v <= math.max(a, b)
end

-- (x, y) is a corner. Touching counts.
function pointRect(px, py, x, y, w, h)
  local onX = between(px, x, x + w) -- @x
  local onY = between(py, y, y + h) -- @y
  return onX and onY -- @both
end
