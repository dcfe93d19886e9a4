-- How the verbs work for a pilot: by the keys that the machine's parts are bound to.
local game = ...
local abs, clamp, vec, press, wait, wait_until = math.abs, clamp, vec, press, wait, wait_until

game.name_parts()
core = game.parts[game.core]

-- Watching --------------------------------------------------------------

-- Props, movers, doors and opponents, by id. Their fields are always up to date.
things = {}
for id, index in pairs(game.things) do
  things[id] = setmetatable({ id = id }, { __index = function(_, field)
    return game.read_thing(index, field) or error(("\"%s\" has no `%s`"):format(id, field))
  end })
end

function prop(id)
  return things[id] or error(("nothing that moves is called \"%s\""):format(id))
end

-- A zone, plate, hoop or keep-out.
function zone(id)
  for _, list in ipairs({ "zones", "plates", "hoops", "keepout" }) do
    for _, found in ipairs(level[list] or {}) do
      if found.id == id then
        local size = found.size and vec(table.unpack(found.size))
        return { id = id, position = vec(table.unpack(found.pos)), size = size }
      end
    end
  end
  error(("there is no place called \"%s\" here"):format(id))
end

function game.waypoint(name)
  return (things[name] or zone(name)).position
end

function done(objective) return goal(objective).done end

local core = core
function game.me() return core end
function game.is_still() return core.speed < 0.05 end

-- Keys ------------------------------------------------------------------

function release(key) press(key, 0) end

function tap(key, seconds)
  press(key)
  wait(seconds)
  press(key, 0)
  wait()
end

-- Two keys as one stick, from -1 to 1.
local function stick(positive, negative, value)
  value = value or 0
  if positive then press(positive, value) end
  if negative then press(negative, -value) end
end

_G.stick = stick

-- Wheels mostly share their keys, so one of each binding stands for the rest.
local wheels, bindings = {}, {}
for _, wheel in ipairs(game.all("wheel")) do
  local keys = wheel.keys
  local binding = ("%s %s %s %s %s"):format(keys.pos, keys.neg, keys.left, keys.right, keys.brake)
  if not bindings[binding] then wheels[#wheels + 1] = wheel end
  bindings[binding] = true
end

function game.drive(throttle, steering)
  for _, wheel in ipairs(wheels) do
    stick(wheel.keys.pos, wheel.keys.neg, throttle)
    stick(wheel.keys.right, wheel.keys.left, steering)
  end
  for _, hinge in ipairs(game.all("steering")) do
    stick(hinge.keys.pos, hinge.keys.neg, steering)
  end
  game.brake(0)
end

function game.brake(strength)
  for _, wheel in ipairs(wheels) do stick(wheel.keys.brake, nil, strength or 1) end
end

function game.fly(forward, right, climb, turn)
  local keys = game.need("controller", "Flight Controller").keys
  stick(keys.forward, keys.back, forward)
  stick(keys.slideRight, keys.slideLeft, right)
  stick(keys.up, keys.down, climb)
  stick(keys.right, keys.left, turn)
end

local function part_of(part)
  return type(part) == "string" and parts[part] or part
end

-- Switches a part on or off, whether its key is held or toggles it.
function switch(part, on)
  part = part_of(part)
  if part.mode ~= "toggle" then
    press(part.keys.pos, on)
  elseif (part.signal > 0.5) ~= on then
    tap(part.keys.pos)
  end
end

function game.grip(on)
  for _, grabber in ipairs(game.all("grabber")) do switch(grabber, on) end
end

waypoint, drive, brake, fly = game.waypoint, game.drive, game.brake, game.fly

-- Joints ----------------------------------------------------------------

local holds = {}

local function still_to_go(part, target)
  local turns_freely = part.type == "turntable"
  return turns_freely and angle_between(part.joint, target) or target - part.joint
end

-- From now on, keeps a joint at so many degrees or metres, moving no faster than `speed`.
-- The target may be a function, which is asked each tick. With none, it lets go.
function hold_joint(part, target, speed)
  part = part_of(part)
  if not (rawget(part, "reach") or rawget(part, "pace")) then
    error(("\"%s\" has no motor"):format(part.id))
  end
  holds[part] = target and { target = target, speed = speed or math.huge, at = part.joint }
end

-- The same, and waits until it is there. Options: speed, within, timeout.
function move_joint(part, target, options)
  part, options = part_of(part), options or {}
  hold_joint(part, target, options.speed)
  local slides = abs(rawget(part, "reach") or part.pace) < 4 or part.type == "dolly"
  local within = options.within or (slides and 0.03 or 1)
  return wait_until(function()
    local goal = type(target) == "function" and target() or target
    return abs(still_to_go(part, goal)) < within and abs(part.joint_speed) < 5 * within
  end, options.timeout)
end

function game.after_tick()
  for part, hold in pairs(holds) do
    local target = type(hold.target) == "function" and hold.target() or hold.target
    local value
    if rawget(part, "reach") then
      hold.at = hold.at + clamp(target - hold.at, hold.speed / 60)
      value = hold.at / part.reach
    else
      value = clamp(4 * still_to_go(part, target) - 0.3 * part.joint_speed, hold.speed) / part.pace
    end
    stick(part.keys.pos, part.keys.neg, value)
  end
end
