-- Each circle is a centre and a radius.
-- Touching counts.
function circleCircle(ax, ay, ar,
                      bx, by, br)
  local r = ar + br -- @reach
  local dx, dy = bx - ax, by - ay -- @measure
  return dx ^ 2 + dy ^ 2 <= r ^ 2 -- @compare
end
