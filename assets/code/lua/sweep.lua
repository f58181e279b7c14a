-- When (x, y) comes within r of (0, 0).
local function toCircle(x, y, dx, dy, r)
  if x * x + y * y <= r * r then
    return 0
  end
  local ahead = -(x * dx + y * dy)
  local aside = x * dy - y * dx
  local dd = dx * dx + dy * dy
  local inside = r * r * dd - aside * aside
  if ahead <= 0 or inside < 0 then
    return math.huge
  end
  return (ahead - math.sqrt(inside)) / dd
end

-- When p comes within r of an outline.
local function cast(p, dx, dy, corners, r)
  -- Rounding to 32 bits can put p just
  -- past an edge. That still touches.
  local far = math.max(p.x, -p.x, p.y, -p.y)
  local skin = math.max(0.001, far * 1e-6)
  local first = math.huge
  local d = corners[#corners]
  for _, c in ipairs(corners) do
    local x, y = p.x - c.x, p.y - c.y
    local t = toCircle(x, y, dx, dy, r)
    first = math.min(first, t)
    local ex, ey = d.x - c.x, d.y - c.y
    d = c
    -- These are all times the length.
    local last = ex * ex + ey * ey
    local length = math.sqrt(last)
    local side = ex * y - ey * x
    local speed = ex * dy - ey * dx
    local gap = math.abs(side) - r * length
    local at = ex * x + ey * y
    local near = gap <= skin * length
    if near and 0 < at and at < last then
      return 0
    end
    if gap > 0 and side * speed < 0 then
      t = gap / math.abs(speed)
      at = at + (ex * dx + ey * dy) * t
      if 0 < at and at < last then
        first = math.min(first, t)
      end
    end
  end
  return first
end

-- When shape a, moving by (dx, dy), first
-- touches b: from 0 to 1, or nil if never.
-- A shape is a list of corners, each like
-- { x = 1, y = 2 }, and a ball has one.
-- r is the sum of their radii. Start apart.
-- If b moves too, take its move from a's.
function sweep(a, b, r, dx, dy)
  -- A touch is a corner meeting an edge.
  local ta, tb = math.huge, math.huge
  for _, p in ipairs(a) do -- @a
    local t = cast(p, dx, dy, b, r) -- @a
    ta = math.min(ta, t) -- @a
  end
  -- Seen from a, b moves the other way.
  for _, p in ipairs(b) do -- @b
    local t = cast(p, -dx, -dy, a, r) -- @b
    tb = math.min(tb, t) -- @b
  end
  local first = math.min(ta, tb) -- @first
  return first <= 1 and first or nil -- @first
end
