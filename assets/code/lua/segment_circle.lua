-- The segment ab; (cx, cy) is the centre.
-- Touching counts.
function segmentCircle(ax, ay, bx, by,
                       cx, cy, r)
  local ux, uy = bx - ax, by - ay
  local dx, dy = cx - ax, cy - ay
  local length2 = ux ^ 2 + uy ^ 2
  local dot = dx * ux + dy * uy -- @project
  if dot <= 0 then -- @start
    return dx ^ 2 + dy ^ 2 <= r ^ 2 -- @start
  end
  if dot >= length2 then -- @end
    local ex, ey = cx - bx, cy - by -- @end
    return ex ^ 2 + ey ^ 2 <= r ^ 2 -- @end
  end
  local cross = ux * dy - uy * dx -- @cross
  return cross ^ 2 <= r ^ 2 * length2 -- @compare
end
