-- The value from a to b that is nearest v.
local function clamp(v, a, b)
  local low = math.min(a, b)
  local high = math.max(a, b)
  return math.max(low, math.min(v, high))
end

-- (x, y) is a corner, (cx, cy) the centre.
-- Touching counts.
function rectCircle(x, y, w, h, cx, cy, r)
  local px = clamp(cx, x, x + w) -- @clamp
  local py = clamp(cy, y, y + h) -- @clamp
  local dx, dy = cx - px, cy - py -- @measure
  return dx ^ 2 + dy ^ 2 <= r ^ 2 -- @compare
end
