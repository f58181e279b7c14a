-- When p + d * t enters a..b, when it is a
-- skin deep, and when only a skin is left.
local function slab(p, d, a, b)
  -- Rounding to 32 bits can put the box a
  -- little inside a wall. Up to this
  -- depth, it counts as touching.
  local skin =
    math.max(0.001, math.abs(p) * 1e-6)
  local low, high = a + skin, b - skin
  if d ~= 0 then
    local s = (low - p) / d
    local t = (high - p) / d
    if d > 0 then
      return (a - p) / d, s, t
    end
    return (b - p) / d, t, s
  elseif low < p and p < high then
    return -math.huge, -math.huge, math.huge
  end
  return math.huge, math.huge, -math.huge
end

-- Moves a box by (dx, dy), sliding along
-- walls, and gives its new corner. A wall
-- has the fields x, y, w and h. Sizes are
-- positive. Start outside the walls, or
-- touching.
function slide(x, y, w, h, dx, dy, walls)
  -- Each hit ends the move on one axis.
  while dx ~= 0 or dy ~= 0 do
    local t, best = 1, math.huge
    local onX, face
    for _, wall in ipairs(walls) do
      local left = wall.x - w -- @grow
      local right = wall.x + wall.w -- @grow
      local low = wall.y - h -- @grow
      local high = wall.y + wall.h -- @grow
      local x0, xd, x1 = -- @x
        slab(x, dx, left, right) -- @x
      local y0, yd, y1 = -- @y
        slab(y, dy, low, high) -- @y
      local enter = math.max(x0, y0, 0) -- @enter
      -- Rank a corner by when it is a
      -- skin deep. So at a seam, the
      -- face beside it is hit first.
      local deep = math.min(xd, yd)
      local rank = math.max(enter, deep)
      -- Skip a face behind the box.
      if math.max(xd, yd) >= 0
          and enter < math.min(x1, y1, 1) -- @compare
          and rank < best then
        t, best, onX = enter, rank, xd > yd
        if onX then
          face = dx > 0 and left or right
        else
          face = dy > 0 and low or high
        end
      end
    end
    x, y = x + dx * t, y + dy * t -- @advance
    dx, dy = dx * (1 - t), dy * (1 - t) -- @advance
    if not face then break end
    if onX then -- @slide
      x, dx = face, 0 -- @slide
    else -- @slide
      y, dy = face, 0 -- @slide
    end
  end
  return x, y
end
