-- The verbs. They are plain Lua: copy one into your script to change it.
-- Those that wait belong in plan(). Those that end in _toward steer for one tick.
local game = ...
local abs, min, sqrt, yield = math.abs, math.min, math.sqrt, coroutine.yield
local clamp, vec, time, angle_between = clamp, vec, time, angle_between

-- A script runs from top to bottom, and then its plan does.
function game.run(script)
  script()
  if type(plan) == "function" then plan() end
end

-- Waiting ---------------------------------------------------------------

-- With no number, it waits for one tick.
local function wait(seconds)
  if seconds and type(seconds) ~= "number" then error("wait needs a number of seconds") end
  for _ = 1, math.max(1, math.floor((seconds or 0) * 60 + 0.5)) do yield() end
end

-- Calls `test` each tick until it is true. Gives false if `seconds` pass first.
local function wait_until(test, seconds)
  if type(test) ~= "function" then
    error("wait_until needs a function: wait_until(function() return ... end)")
  end
  local last = time() + (seconds or math.huge) - 0.001
  while not test() do
    if time() >= last then return false end
    yield()
  end
  return true
end

_G.wait, _G.wait_until = wait, wait_until

-- Parts and places ------------------------------------------------------

-- Every part of one type or kind, in the order of building.
local found = {}
function game.all(sort)
  if not found[sort] then
    found[sort] = {}
    for _, part in ipairs(game.parts) do
      if part.type == sort or part.kind == sort then table.insert(found[sort], part) end
    end
  end
  return found[sort]
end

function all(sort)
  return table.move(game.all(sort), 1, #game.all(sort), 1, {})
end

function game.need(sort, name)
  return game.all(sort)[1] or error("this needs a " .. name .. " on the machine")
end

function game.name_parts()
  parts = {}
  for _, part in ipairs(game.parts) do parts[part.id] = part end
  setmetatable(parts, { __index = function(_, id)
    error(("the machine has no part \"%s\" that a script can use"):format(id))
  end })
end

-- A place is a vector, the name of one, or anything with a position.
local function point(place)
  if type(place) == "string" then return game.waypoint(place) end
  return type(place) == "table"
      and (rawget(place, "x") and vec(place.x, place.y, place.z) or place.position)
      or error("a place is a name in quotes, such as \"pad\", or a vec(x, y, z)")
end

function distance(a, b) return (point(b) - point(a)):length() end
function flat_distance(a, b) return (point(b) - point(a)):flat():length() end

local function bearing(from, to)
  local way = point(to) - point(from)
  return math.deg(math.atan(way.x, way.z))
end

_G.bearing = bearing

-- Driving ---------------------------------------------------------------

-- More throttle, which builds up once a load or a slope has held it back for a second.
local held_back, last_driven = 0, 0
local function urge(wanted, actual)
  if time() - last_driven > 0.1 then held_back = 0 end
  last_driven = time()
  held_back = clamp(held_back + (actual < 0.3 * wanted and 1 or -4) / 60, 0, 3)
  return math.max(held_back - 1, 0) / 2
end

-- Options: speed (m/s), reverse, and through, to pass the place without slowing.
-- Gives the distance still to go.
local function drive_toward(place, options)
  options = options or {}
  local me, goal = game.me(), point(place)
  local far = (goal - me.position):flat():length()
  local sign = options.reverse and -1 or 1
  local turn = angle_between(me.heading + (options.reverse and 180 or 0), bearing(me, goal))
  local top = game.need("wheel", "wheel").top_speed
  local speed = min(options.speed or top, top)
  if not options.through then speed = min(speed, 0.3 + sqrt(3 * far), 0.3 + 1.5 * far) end

  -- A car must roll to turn. Anything else turns on the spot first.
  local is_car = game.all("steering")[1]
  speed = speed * clamp(1.2 - abs(turn) / 40, is_car and 0.5 or 0.02, 1)
  local throttle = speed / top + urge(abs(turn) < 20 and speed or 0, me.velocity:flat():length())
  game.drive(sign * throttle, clamp(-sign * turn / (is_car and 30 or 20)))
  game.brake(abs(turn) < 20 and me.velocity:flat():length() > speed + 0.7 and 1 or 0)
  return far
end

_G.drive_toward = drive_toward

-- Brakes until it is still. The brake stays on until it next drives.
local function stop()
  game.drive(0, 0)
  game.brake(1)
  wait()
  wait_until(function()
    return abs(game.need("wheel", "wheel").spin) < 0.1 and game.is_still()
  end, 3)
end

_G.stop = stop

-- More options: within (m), and timeout (s), after which it gives false.
function drive_to(place, options)
  options = options or {}
  local within = options.within or (options.through and 1.5 or 0.4)
  local arrived = wait_until(function()
    return drive_toward(place, options) < within
  end, options.timeout)
  if not options.through then stop() end
  return arrived
end

-- Flying ----------------------------------------------------------------

-- Options: speed (m/s), climb (m/s), heading, and through. Gives the distance still to go.
local function fly_toward(place, options)
  options = options or {}
  local me = game.me()
  local way = point(place) - me.position
  local far = way:flat():length()
  local speed = options.speed or 5
  if not options.through then speed = min(speed, sqrt(3 * far), 1.1 * far) end

  -- Lean by the difference between the velocity that it wants and the one that it has.
  local push = (way:flat():unit() * speed - me.velocity:flat()) * 0.7
  local heading = math.rad(me.heading)
  local ahead = vec(math.sin(heading), 0, math.cos(heading))
  local climb = clamp(way.y * 1.8, options.climb or 4.5) / 4.5
  local turn = options.heading and clamp(-angle_between(me.heading, options.heading) / 40) or 0
  game.fly(push:dot(ahead), push:dot(vec(-ahead.z, 0, ahead.x)), climb, turn)
  return way:length()
end

_G.fly_toward = fly_toward

-- More options: within (m), and timeout (s). It hovers once it is there.
function fly_to(place, options)
  options = options or {}
  local within = options.within or (options.through and 1 or 0.25)
  local arrived = wait_until(function()
    return fly_toward(place, options) < within
      and (options.through or game.me().velocity:length() < 2 * within)
  end, options.timeout)
  game.fly()
  return arrived
end

function climb_to(height, options)
  local here = game.me().position
  return fly_to(vec(here.x, height, here.z), options)
end

-- Sinks until something stops it.
function land()
  local here, still = game.me().position, 0
  wait_until(function()
    local me = game.me()
    fly_toward(vec(here.x, me.position.y - 1, here.z), { climb = 1.2 })
    still = me.velocity.y > -0.1 and still + 1 or 0
    return still > 30
  end)
  game.fly(0, 0, -1, 0)
  wait(0.5)
  game.fly()
end

-- Turns on the spot, to a heading or to face a place. Options: within (degrees), timeout (s).
function turn_to(target, options)
  options = options or {}
  local flies, steady, extra = game.all("controller")[1], 0, 0
  local last = game.me().heading
  local arrived = wait_until(function()
    local me = game.me()
    local heading = type(target) == "number" and target or bearing(me, target)
    local turn = angle_between(me.heading, heading)
    local rate = angle_between(last, me.heading) * 60
    last = me.heading

    -- Skidding tyres resist a small turn, so it tries harder for as long as it is not turning.
    local growth = turn / 400 * clamp(1 - abs(rate) / 30, 0, 1)
    local kept = abs(rate) < 0.5 and 1 or 0.99
    extra = extra * turn < 0 and 0 or clamp(extra * kept + growth, 0.6)
    if flies then
      game.fly(0, 0, 0, clamp(-turn / 40))
    else
      game.brake(0)
      game.drive(0, clamp(rate / 300 - turn / 30 - extra))
    end
    steady = abs(turn) < (options.within or 2) and steady + 1 or 0
    return steady > 6
  end, options.timeout)
  if flies then game.fly() else stop() end
  return arrived
end

-- Grabbing --------------------------------------------------------------

-- Switches every magnet and hook on, and waits until one has hold of something.
-- Gives false if none has after `seconds`, and leaves them on.
function grab(seconds)
  game.need("grabber", "magnet or a hook")
  game.grip(true)
  return wait_until(function()
    for _, grabber in ipairs(game.all("grabber")) do
      if grabber.holding then return true end
    end
  end, seconds or 1)
end

function let_go()
  game.grip(false)
  wait()
end
