-- Do the spans a..b and c..d share a value?
local function spansMeet(a, b, c, d)
  return math.min(a, b) <= math.max(c, d)
    and math.min(c, d) <= math.max(a, b)
end

-- Each rect is a corner and a size.
-- Touching counts.
function rectRect(ax, ay, aw, ah,
                  bx, by, bw, bh)
  local onX = spansMeet(ax, ax + aw, -- @x
                        bx, bx + bw) -- @x
  local onY = spansMeet(ay, ay + ah, -- @y
                        by, by + bh) -- @y
  return onX and onY -- @both
end
