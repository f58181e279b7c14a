-- Any polygon, as its vertices in order.
-- The boundary counts.
-- A vertex is like { x = 1, y = 2 }.
function pointPolygon(px, py, polygon)
  local inside = false
  local a = polygon[#polygon]
  for _, b in ipairs(polygon) do
    local ux, uy = a.x - px, a.y - py
    local vx, vy = b.x - px, b.y - py
    local cross = ux * vy - uy * vx
    local dot = ux * vx + uy * vy
    if cross == 0 and dot <= 0 then -- @boundary
      return true -- @boundary
    end
    -- Does a ray to the right cross ab?
    if (uy > 0) ~= (vy > 0) -- @crossing
        and (cross > 0) == (vy > 0) then -- @crossing
      inside = not inside -- @crossing
    end
    a = b
  end
  return inside -- @parity
end
