-- The shorter way out along one axis.
local function wayOut(a, aSize, b, bSize)
  local back = a + aSize - b
  local on = b + bSize - a
  if back <= 0 or on <= 0 then return 0 end
  return back <= on and -back or on
end

-- The shortest push that takes box a out
-- of box b, or (0, 0) if it is not in it.
-- Sizes are positive.
function pushOut(ax, ay, aw, ah,
                 bx, by, bw, bh)
  local px = wayOut(ax, aw, bx, bw) -- @x
  local py = wayOut(ay, ah, by, bh) -- @y
  -- If the boxes are apart on one axis,
  -- its way is 0, and is the shorter.
  if math.abs(px) <= math.abs(py) then -- @compare
    return px, 0 -- @across
  end
  return 0, py -- @upright
end
