-- The least and the most along an axis.
local function shadow(polygon, nx, ny)
  local low, high = math.huge, -math.huge
  for _, p in ipairs(polygon) do
    local dot = p.x * nx + p.y * ny
    low = math.min(low, dot)
    high = math.max(high, dot)
  end
  return low, high
end

-- Convex polygons of either winding, as
-- their vertices. Touching counts.
-- A vertex is like { x = 1, y = 2 }.
function convexConvex(a, b)
  for _, polygon in ipairs({ a, b }) do
    local p = polygon[#polygon]
    for _, q in ipairs(polygon) do
      local nx, ny = p.y - q.y, q.x - p.x -- @axis
      local a0, a1 = shadow(a, nx, ny) -- @project
      local b0, b1 = shadow(b, nx, ny) -- @project
      if a1 < b0 or b1 < a0 then -- @gap
        return false -- @gap
      end
      p = q
    end
  end
  return true -- @meet
end
