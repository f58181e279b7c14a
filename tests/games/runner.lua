-- A runner on hills, with birds to dodge: lua runner.lua SWITCH SEED FRAMES.
-- The middle of its foot follows the ground, so its corners are in the slopes. It and the birds wrap round.

local SWITCH, SEED, FRAMES = arg[1], tonumber(arg[2]), tonumber(arg[3])
local WIDTH, HEIGHT, WORLD = 20, 30, 800
local GROUND = { { -40, 300 }, { 100, 300 }, { 200, 220 }, { 300, 220 }, { 380, 300 }, { 480, 260 }, { 560, 300 }, { 840, 300 } }

---@alias Box { x: number, y: number, w: number, h: number }

---@param x number
---@return number
local function ground_at(x)
  for i = 2, #GROUND do
    local from, to = GROUND[i - 1], GROUND[i]
    if x <= to[1] then
      return from[2] + (to[2] - from[2]) * (x - from[1]) / (to[1] - from[1])
    end
  end
  return GROUND[#GROUND][2]
end

---@param a Box
---@param b Box
---@return number # below zero if they are apart
local function depth(a, b)
  return math.min(a.x + a.w - b.x, b.x + b.w - a.x, a.y + a.h - b.y, b.y + b.h - a.y)
end

---@param box Box
---@return string
local function written(box)
  return string.format("rect %.3f %.3f %d %d", box.x, box.y, box.w, box.h)
end

local function print_the_hills()
  local parts = {}
  for i = 2, #GROUND do
    local from, to = GROUND[i - 1], GROUND[i]
    parts[i - 1] = string.format("hill polygon %d %d %d %d %d 340 %d 340", from[1], from[2], to[1], to[2], to[1], from[1])
  end
  print("level " .. table.concat(parts, " | "))
end

math.randomseed(SEED)
-- With no hills in the log, the game prints its verdict on the bird.
local has_hills = SWITCH == "sound-hills" or SWITCH == "inside"
if has_hills then
  print_the_hills()
end
local player, bird = { x = 20, y = 270, w = WIDTH, h = HEIGHT }, { x = 700, y = 275, w = 60, h = 8 }
local speed, fall, last_frame = 3, 0, FRAMES
for frame = 0, FRAMES - 1 do
  if frame % 90 == 0 and SWITCH == "sound-hills" then
    speed = ({ -7, -2, 0, 1, 3, 12 })[math.random(6)]
  end
  player.x = (player.x + speed) % WORLD
  fall = fall + 0.6
  player.y = player.y + fall
  -- The planted fault takes the ground for flat.
  local ground = SWITCH == "inside" and 300 or ground_at(player.x + WIDTH / 2)
  if player.y + HEIGHT >= ground then
    player.y, fall = ground - HEIGHT, SWITCH ~= "inside" and math.random() < 0.02 and -9 or 0
  end
  local was_hit = depth(player, bird) > 0
  bird.x = bird.x - 4
  if bird.x < -60 then
    bird.x, bird.y = WORLD, math.random(200, 285)
  end

  local is_hit, bites = depth(player, bird) > 0, false
  if SWITCH == "sound-early" then
    is_hit = was_hit
  elseif SWITCH == "missed" then
    -- The bird's height is taken for its width.
    is_hit = depth(player, { x = bird.x + 52, y = bird.y, w = bird.h, h = bird.h }) > 0
    bites = not is_hit and depth(player, bird) > 1
  elseif SWITCH == "phantom" then
    -- Only x is tested.
    is_hit = player.x < bird.x + bird.w and bird.x < player.x + player.w
    bites = is_hit and depth(player, bird) < -20
  elseif SWITCH == "inside" then
    bites = ground_at(player.x + WIDTH / 2) < 300
  end
  if is_hit and SWITCH == "sound-respawn" then
    player.x, player.y, fall = math.random(WORLD), 100, 0
  end

  if bites and last_frame == FRAMES then
    print("planted at " .. frame)
    last_frame = frame + 12
  end
  local rest = has_hills and "" or string.format(" | bird %s | hit %s", written(bird), tostring(is_hit))
  print(string.format("frame %d player %s%s | velocity %g %g", frame, written(player), rest, speed, fall))
  if frame == last_frame then
    break
  end
end
