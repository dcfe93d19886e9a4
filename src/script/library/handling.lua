-- A pilot's verbs for close work on the ground: keeping to a line, and putting a part or a load on a
-- spot. They need a machine that can turn where it stands. A pace is a share of full throttle.
local game = ...
local abs, min, max, sqrt = math.abs, math.min, math.max, math.sqrt
local clamp, vec, wait, angle_between, bearing = clamp, vec, wait, angle_between, bearing
local core, things, parts, stop, switch = core, things, parts, stop, switch

-- Of a thing or a part, by its id; with none, of the core.
local function where(id)
  return (id and (things[id] or parts[id]) or core).position
end

_G.where = where

local function top_speed() return game.need("wheel", "wheel").top_speed end

-- Skidding tyres resist a small turn, so the steering builds up until the machine answers.
local effort = 0
local function steer(throttle, turn)
  local rate = core.rotation_rate.y
  local growth = turn / 400 * clamp(1 - abs(rate) / 30, 0, 1)
  effort = effort * turn < 0 and 0 or clamp(effort * 0.99 + growth, 0.6)
  local steering = clamp(turn / 30 + effort - rate / 400)
  game.drive(throttle, throttle < 0 and steering or -steering)
end

-- Turns on the spot until `turn()` is under so many degrees.
local function pivot(turn, within)
  while abs(turn()) > within do
    steer(0, turn())
    wait()
  end
end

-- Drives for a tick, with `far` metres still to go. It brakes if it is coming in too fast, and
-- opens the throttle further while a load holds it back.
local urge = 0
local function roll(sign, far, pace, turn)
  local speed = min((pace or 1) * top_speed(), 0.15 + sqrt(3 * far), 0.15 + 2 * far)
  local wanted = speed * clamp(1.1 - abs(turn) / 45, 0.05, 1)
  local actual = sign * core.velocity:dot(core.forward)
  urge = clamp(urge + (actual < 0.6 * wanted and 0.006 or -0.03), 0, 1)
  steer(sign * min(wanted / top_speed() + urge, 1), turn)
  game.brake(actual > speed + 0.5 and abs(turn) < 15 and 1 or 0)
  wait()
end

function face(x, z)
  pivot(function() return angle_between(core.heading, bearing(core, vec(x, 0, z))) end, 1.5)
  stop()
end

-- Each leg runs from where the last one was meant to end, if the machine is still near there.
local last
local function follow(x, z, pace, sign, through)
  local goal, here = vec(x, 0, z), where():flat()
  local from = last and (last - here):length() < 1.5 and last or here
  local way = (goal - from):unit()
  local function far() return (goal - where():flat()):dot(way) end
  local function turn()
    local aim = goal - way * (far() - 2)
    return angle_between(core.heading + (sign < 0 and 180 or 0), bearing(core, aim))
  end
  if not through and far() > 0.1 then pivot(turn, 8) end
  while far() > (through and 0.5 or 0.05) do
    roll(sign, through and 99 or far(), pace, turn())
  end
  last = goal
  if not through then stop() end
end

function go(x, z, pace) follow(x, z, pace, 1) end
function back(x, z, pace) follow(x, z, pace, -1) end
function pass(x, z, pace) follow(x, z, pace, 1, true) end

function retreat(metres, pace)
  local goal = where() - core.forward * metres
  last = nil
  follow(goal.x, goal.z, pace, -1)
end

-- Drives until a part, or something that the machine holds or pushes, is over the spot; or `short`
-- metres short of it.
function bring(id, x, z, pace, short)
  local goal = vec(x, 0, z)
  local function far() return (goal - where(id)):dot(core.forward:flat():unit()) - (short or 0) end
  local function turn()
    local arm, way = (where(id) - where()):flat(), (goal - where()):flat()
    local aside = math.asin(clamp(-arm:dot(core.right) / max(way:length(), 0.1)))
    return angle_between(core.heading + math.deg(aside), bearing(core, goal))
  end
  pivot(turn, 6)
  local sign = far() < 0 and -1 or 1
  while sign * far() > 0.02 do
    roll(sign, abs(far()), pace, turn())
  end
  stop()
  last = nil
end

-- Drives at a prop with a magnet that faces forward, and takes hold of it.
function fetch(id, pace)
  local magnet = game.need("grabber", "magnet")
  local function turn() return angle_between(core.heading, bearing(core, where(id))) end
  local function far() return (where(id) - magnet.position):flat():length() end
  pivot(turn, 4)
  while not magnet.holding do
    if far() < 3 then switch(magnet, true) end
    roll(1, max(far() - 1.2, 0.2), pace, turn())
  end
  stop()
  last = nil
end
