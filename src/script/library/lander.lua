-- A pilot's verbs for the stock lander in a level with air. A place is its Z and its Y, and a pace
-- is in m/s.
local game = ...
local abs, min, max, sqrt = math.abs, math.min, math.max, math.sqrt
local clamp, vec, wait, core, press, stick = clamp, vec, wait, core, press, stick

local FULL_THRUST, FULL_LEAN, BRAKING = 9.4, 40, 1.3 -- m/s², degrees, m/s²

-- It is never told the wind or the load: it learns them from how it moves, less its own thrust.
local upset, last_velocity, throttle = vec(0, level.gravity, 0), nil, 0

local function fly_at(wanted)
  local velocity = parts.engine.velocity
  if last_velocity then
    local felt = (velocity - last_velocity) * 60 - core.up * (throttle * FULL_THRUST)
    upset = upset + (felt - upset) * 0.04
  end
  last_velocity = velocity
  local error = wanted - velocity
  local across, up = 1.1 * error.z - upset.z, 2.5 * error.y - upset.y
  -- Leaning is no use without thrust, so it gives up some of a dive to keep its line.
  up = max(up, min(abs(across), 3) * 0.7)
  stick("D", "A", math.deg(math.atan(across, max(up, 2))) / FULL_LEAN)
  throttle = clamp(up / max(core.up.y, 0.5) / FULL_THRUST, 0, 1)
  press("W", throttle)
  wait()
end

local function way_to(z, y) return vec(0, y - core.position.y, z - core.position.z) end

-- Flies by a place without slowing.
function glide(z, y, pace)
  while way_to(z, y):length() > 2.2 do
    local way = way_to(z, y)
    fly_at(way * ((pace or 4) / way:length()))
  end
end

-- Flies to a place, and stays until `ready()`; by default, until it is about there.
function hover(z, y, pace, ready)
  ready = ready or function() return way_to(z, y):length() < 1 and core.speed < 1.5 end
  while not ready() do
    local way = way_to(z, y)
    local far = max(way:length(), 0.01)
    fly_at(way * (min(pace or 4, sqrt(2 * BRAKING * far), 0.9 * far) / far))
  end
end

local function pad_called(id)
  for _, pad in ipairs(level.air.pads) do
    if pad.id == id then return pad end
  end
  error(("there is no pad called \"%s\" here"):format(id))
end

-- Comes down on a pad, and stands there for so many seconds.
function touch_down(id, seconds, pace)
  local pad = pad_called(id)
  while flight().pad ~= id do
    local way = way_to(pad.pos[3], pad.pos[2] + 1.25)
    local across = min(pace or 4, sqrt(2 * BRAKING * abs(way.z)), 0.8 * abs(way.z))
    local height = clamp(abs(way.z) + 0.6 * abs(core.velocity.z) - pad.width / 4, 0, 2)
    local sink = clamp(0.8 * (way.y + 1.5 * height) - 1, pace or 4)
    fly_at(vec(0, sink, way.z < 0 and -across or across))
  end
  press("W", 0)
  stick("D", "A", 0)
  wait(seconds or 5)
  upset, last_velocity, throttle = vec(0, level.gravity, 0), nil, 0
end
