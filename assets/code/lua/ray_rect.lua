-- When p + d * t enters and leaves a..b.
local function slab(p, d, a, b)
  if d ~= 0 then
    local s, t = (a - p) / d, (b - p) / d
    return math.min(s, t), math.max(s, t)
  elseif (p - a) * (p - b) <= 0 then
    return -math.huge, math.huge
  end
  return math.huge, -math.huge
end

-- Where a ray from a to b first touches a
-- rect: the time t, from 0 to 1, and the
-- normal, which is (0, 0) if t is 0.
-- A miss gives nil.
function rayRect(ax, ay, bx, by, x, y, w, h)
  local dx, dy = bx - ax, by - ay
  local x0, x1 = slab(ax, dx, x, x + w) -- @x
  local y0, y1 = slab(ay, dy, y, y + h) -- @y
  local t = math.max(0, x0, y0) -- @enter
  if t > math.min(x1, y1, 1) then -- @compare
    return nil -- @compare
  end
  if t == 0 then return t, 0, 0 end
  if t == x0 then -- @normal
    return t, dx > 0 and -1 or 1, 0 -- @normal
  end -- @normal
  return t, 0, dy > 0 and -1 or 1 -- @normal
end
