local abs, sqrt = math.abs, math.sqrt
local min, max = math.min, math.max
local INF = math.huge

-- When (x, y) comes within r of (0, 0).
local function toCircle(x, y, dx, dy, r)
  local ahead = -(x * dx + y * dy)
  local aside = x * dy - y * dx
  local dd = dx * dx + dy * dy
  local inside = r * r * dd - aside * aside
  -- A move along the tangent is no hit.
  if ahead <= 1e-6 * sqrt(dd)
      or inside <= 0 then
    return INF
  end
  return (ahead - sqrt(inside)) / dd
end

-- A corner's normal points at the centre.
local function atCorner(x, y, dx, dy, r)
  local t = toCircle(x, y, dx, dy, r)
  t = max(t, 0)
  x, y = x + dx * t, y + dy * t
  local length = sqrt(x * x + y * y)
  return t, x / length, y / length
end

-- When the ball meets the side of 0..w that
-- faces it, while q is within 0..h.
local function toSide(p, dp, w, q, dq, h,
                      r, skin)
  if dp == 0 then return INF end
  local gap = dp > 0 and -p or p - w
  local enter = max((gap - r) / abs(dp), 0)
  local leave = gap / abs(dp)
  local low, high = -skin - q, h + skin - q
  if dq ~= 0 then
    local s, t = low / dq, high / dq
    enter = max(enter, min(s, t))
    leave = min(leave, max(s, t))
  elseif low > 0 or high < 0 then
    return INF
  end
  return enter < leave and enter or INF
end

-- The time and normal of the next hit.
local function firstHit(x, y, r, dx, dy,
                        walls, skin)
  local best, time, nx, ny = INF, INF, 0, 0
  for _, wall in ipairs(walls) do
    local px, py = x - wall.x, y - wall.y
    local w, h = wall.w, wall.h
    local t = toSide(
      px, dx, w, py, dy, h, r, skin)
    if t < best then
      best, time = t, t
      nx, ny = dx > 0 and -1 or 1, 0
    end
    t = toSide(
      py, dy, h, px, dx, w, r, skin)
    if t < best then
      best, time = t, t
      nx, ny = 0, dy > 0 and -1 or 1
    end
    for i = 0, 3 do
      local cx = i < 2 and px or px - w
      local cy = i % 2 == 0 and py or py - h
      -- Rank a corner by when it is a
      -- skin deep. So at a seam, the
      -- side next to it is hit first.
      t = toCircle(cx, cy, dx, dy, r - skin)
      if t < best then
        best, time, nx, ny =
          t, atCorner(cx, cy, dx, dy, r)
      end
    end
  end
  return time, nx, ny
end

-- Moves a ball by (dx, dy) among walls, and
-- gives its new centre and velocity. A wall
-- has the fields x, y, w and h. Sizes are
-- positive. The restitution e is from 0 to
-- 1. Start outside the walls, or touching.
function bounce(x, y, r, dx, dy, e, walls)
  -- Rounding to 32 bits can put the ball
  -- this deep in a wall that it touches.
  local far = max(abs(x), abs(y))
  local skin = max(0.001, far * 1e-6)
  local left, lastX, lastY = 1, 0, 0
  for _ = 1, 64 do
    local t, nx, ny = firstHit( -- @hit
      x, y, r, dx, dy, walls, skin) -- @hit
    t = min(t, left)
    x, y = x + dx * t, y + dy * t -- @advance
    left = left - t -- @advance
    if left == 0 then break end
    local dot = dx * nx + dy * ny -- @dot
    -- Between two walls that both touch
    -- it, it can only go along them.
    local pinched = -dot * t < skin
      and nx == -lastX and ny == -lastY
    local k = pinched and 1 or 1 + e
    dx = dx - k * dot * nx -- @reflect
    dy = dy - k * dot * ny -- @reflect
    lastX, lastY = nx, ny
  end
  return x, y, dx, dy
end
