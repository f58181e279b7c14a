-- Calls a function of a Lua file for `overlap-lab test`. See src/platform/programs/functions.

local FILE, TASK = os.getenv("OVERLAP_LAB_FILE"), os.getenv("OVERLAP_LAB_TASK")
-- LuaJIT has the older names.
local unpack, load_text = rawget(table, "unpack") or rawget(_G, "unpack"), rawget(_G, "loadstring") or load

---@param text string
---@param pattern string
---@return string[]
local function all(text, pattern)
  local found = {}
  for piece in text:gmatch(pattern) do found[#found + 1] = piece end
  return found
end

local FIELDS = {}
for kinds, names, value in os.getenv("OVERLAP_LAB_FIELDS"):gmatch("([^|\n]+)|([^|]+)|([^\n]+)") do
  for kind in kinds:gmatch("%S+") do
    FIELDS[kind] = FIELDS[kind] or {}
    for name in names:gmatch("%S+") do FIELDS[kind][name] = all(value, "%S+") end
  end
end

-- Why the last call may have gone wrong: it read a field that is not there.
local lack

-- Makes a list answer to names too.
---@param kind string
---@param values table
---@return table
local function shape(kind, values)
  local function field_of(name)
    return (FIELDS[kind] or {})[tostring(name):lower():gsub("_", "")]
  end
  local function offset(field)
    return field[2] and values[field[2] + 1] * field[3] or 0
  end
  local meta = {}
  function meta.__index(_, name)
    local field = field_of(name)
    if field and tonumber(field[1]) then return values[field[1] + 1] + offset(field) end
    if field then return shape("point", { values[field[1]], values[field[2]] }) end
    if name == kind or kind == "polygon" and (name == "points" or name == "vertices" or name == "verts") then
      return values
    end
    -- `ipairs` reads one past the end of a list.
    local is_a_list = kind == "polygon" or kind == "list"
    if not is_a_list or type(name) ~= "number" then lack = "the lab's " .. kind .. " has no " .. tostring(name) end
  end
  function meta.__newindex(_, name, new)
    local field = field_of(name)
    if not field then
      rawset(values, name, new)
    elseif tonumber(field[1]) then
      values[field[1] + 1] = new - offset(field)
    else
      values[field[1]], values[field[2]] = new.x or new[1], new.y or new[2]
    end
  end
  return setmetatable(values, meta)
end

---@param call function
---@param source string
---@return string[] parameters
---@return string body
local function inspect(call, source)
  local info, parameters = debug.getinfo(call), {}
  local body = table.concat(all(source .. "\n", "(.-)\n"), " ", info.linedefined, info.lastlinedefined)
  for at = 1, info.nparams or 0 do parameters[at] = debug.getlocal(call, at) end
  if info.nparams then return parameters, body end
  -- Lua 5.1 does not know a function's parameters.
  local name, list = body:match("function([^(]*)%(([^)]*)")
  return all((name:find(":") and "self " or "") .. list, "[%w_]+"), body
end

---@param source string
---@return table[] functions Each has `name`, `call` and `description`, and `owner` if it is a method.
local function load_functions(source)
  -- The locals of the top level become globals, so that we can see them.
  local opened = ("\n" .. source):gsub("\nlocal%s+function", "\nfunction")
  opened = opened:gsub("\nlocal +([%w_]+ *= *function)", "\n%1"):gsub("\nlocal +([%w_]+ *= *{ *})", "\n%1")
  local chunk, mistake = load_text(opened:sub(2), "@" .. FILE)
  if not chunk then error(mistake, 0) end
  -- A file of a LÖVE game defines its callbacks in this table.
  rawset(_G, "love", {})
  local module = chunk()
  local functions, seen = {}, {}
  local function add(name, value, owner)
    if type(value) == "function" and not seen[value] and debug.getinfo(value).source == "@" .. FILE then
      seen[value] = true
      local parameters, body = inspect(value, source)
      local found = { name = tostring(name), call = value }
      if owner and parameters[1] == "self" then
        found.owner = owner
        table.remove(parameters, 1)
      end
      local used = table.concat(all(body, "([%w_]+)%s*%("), " ")
      found.description = "function " .. found.name .. " | " .. table.concat(parameters, " ") .. " | " .. used
      functions[#functions + 1] = found
    end
  end
  for name, value in pairs(_G) do add(name, value) end
  for name, value in pairs(_G) do
    if type(value) == "table" and name ~= "love" then
      for key, member in pairs(value) do add(name .. "." .. tostring(key), member, value) end
    end
  end
  for name, value in pairs(type(module) == "table" and module or { default = module }) do add(name, value, module) end
  table.sort(functions, function(a, b) return a.name < b.name end)
  return functions
end

---@param word string
---@param parts table[]
local function argument(word, parts)
  local list = {}
  if word == "walls" then
    for at = 2, #parts - 1 do list[at - 1] = shape("rect", parts[at].values) end
    return list
  end
  local part, field = parts[word:sub(1, 1) == "a" and 1 or #parts], word:sub(3)
  local values = { unpack(part.values) }
  if field == "numbers" then return shape("list", values) end
  if field == "nested" or part.kind == "polygon" then
    for at = 1, #values, 2 do
      list[#list + 1] = values[at + 1] and shape("point", { values[at], values[at + 1] }) or values[at]
    end
    return shape(field == "nested" and "list" or "polygon", list)
  end
  return field == "whole" and shape(part.kind, values) or shape(part.kind, values)[field]
end

---@return string
local function corner(x, y)
  if type(x) == "table" then return corner(x.x or x[1], x.y or x[2]) end
  return type(x) == "number" and type(y) == "number" and ("%.17g %.17g"):format(x, y) or "nothing"
end

---@return string
local function verdict(result)
  if TASK == "probe" and result == nil then return "nothing" end
  if TASK == "probe" and result and result ~= true then return "something" end
  return result and "true" or "false"
end

---@param functions table<string, table>
---@param call string
---@param line string
---@return string
local function answer(functions, call, line)
  local words, parts = all(call, "%S+"), {}
  for kind, rest in line:gmatch("(%a+)([^|]*)") do
    local values = all(rest, "%S+")
    -- Floats, as in LÖVE: a product of Lua's integers can wrap round.
    for at, word in ipairs(values) do values[at] = tonumber(word) + 0.0 end
    parts[#parts + 1] = { kind = kind, values = values }
  end
  local found, reading = functions[words[1]], words[2]
  local arguments, player = { found.owner }, nil
  for at = 3, #words do
    arguments[#arguments + 1] = argument(words[at], parts)
    if words[at] == "a.whole" or words[at] == "a.pos" then player = arguments[#arguments] end
  end
  local first, second = found.call(unpack(arguments))
  if reading == "changed" then return corner(player) end
  return reading == "corner" and corner(first, second) or verdict(first)
end

---@param functions table<string, table>
---@param line string
---@return string
local function probe(functions, line)
  lack = nil
  local has_worked, said = pcall(answer, functions, line:match("(.*):(.*)"))
  if has_worked then return lack and said .. " lacks " .. lack or said end
  return lack and "lacks " .. lack or "error " .. tostring(said):gsub("%s+", " ")
end

---@param line string
local function say(line)
  io.stdout:write(line, "\n")
  io.stdout:flush()
end

local function main()
  local source = assert(io.open(FILE, "rb")):read("*a"):gsub("^\239\187\191", ""):gsub("\r\n?", "\n"):gsub("^#", "--")
  -- A demo's output is dropped. What the function itself prints is kept apart from the answers.
  local is_loaded = false
  io.output(io.stderr)
  rawset(_G, "print", function(...)
    for at = 1, is_loaded and select("#", ...) or 0 do io.stderr:write(tostring((select(at, ...))), " ") end
    if is_loaded then io.stderr:write("\n") end
  end)
  local functions, descriptions = {}, {}
  for at, found in ipairs(load_functions(source)) do
    functions[found.name], descriptions[at] = found, found.description
  end
  is_loaded = true
  if TASK == "list" then return say("lab: " .. table.concat(descriptions, ";")) end
  for line in io.stdin:lines() do
    say(TASK == "probe" and "lab: " .. probe(functions, line) or answer(functions, TASK, line))
  end
end

local has_worked, mistake = pcall(main)
if not has_worked then
  io.stderr:write(tostring(mistake), "\n")
  os.exit(1)
end
