-- A dock truck. It follows the road from marker to marker, keeps clear of what
-- is ahead, and waits under each crane. Move a marker and it follows.
local route = { "load", "north-west", "north-east", "south-east", "south-west", "unload" }
local SPEED = 3.2  -- m/s
local LOOK_AHEAD = 2.5  -- m
local top_speed = wheel.top_speed

local function ahead()
  local heading = math.rad(gps.heading)
  return vec(math.sin(heading), 0, math.cos(heading))
end

-- The middle of the well that a crate sits in.
local function deck() return (gps.position - ahead() * 1.25):flat() end
local function is_loaded() return parts.load.tag > 0 and parts.load.distance < 1.2 end

-- The stretch that ends at a marker: its end, its direction and its length.
local function stretch(leg)
  local to = waypoint(route[leg]):flat()
  local way = to - waypoint(route[(leg - 2) % #route + 1]):flat()
  return to, way:unit(), way:length()
end

local function distance_from(leg)
  local to, way, length = stretch(leg)
  return distance(deck(), to - way * clamp((to - deck()):dot(way), 0, length))
end

-- The leg that it was on, unless it has been put somewhere else since.
local function find_leg()
  if route[keep.leg] and distance_from(keep.leg) < 5 then return keep.leg end
  local best = 1
  for leg = 2, #route do
    if distance_from(leg) < distance_from(best) then best = leg end
  end
  return best
end

-- Steers for a point on the road a little way ahead. Gives the distance still to go.
local function follow(leg, stops)
  local to, way = stretch(leg)
  local to_go = (to - deck()):dot(way)
  local turn = angle_between(gps.heading, bearing(deck(), to + way * (LOOK_AHEAD - to_go)))
  local room = math.min(left.distance, right.distance) - 1.5
  local speed = math.min(SPEED * clamp(1.1 - math.abs(turn) / 70, 0.25, 1), math.max(room, 0))
  if stops then speed = math.min(speed, 0.08 + 1.1 * math.max(to_go, 0)) end
  local steering = room > 0 and clamp(-turn / 40, 0.8) or 0
  drive(speed / top_speed, steering * math.min(1, 0.15 + speed))
  brake(speed > 0 and 0 or 1)
  return to_go
end

-- It waits for a load for ever, but goes round again with one that the crane cannot find.
local function wait_for(loaded)
  local since = time()
  wait_until(function()
    if is_loaded() ~= loaded then since = time() end
    return time() - since > 2
  end, not loaded and 45 or nil)
end

function plan()
  keep.leg = find_leg()
  while true do
    local place = route[keep.leg]
    local stops = place == "load" or place == "unload"
    print("to " .. place)
    wait_until(function() return follow(keep.leg, stops) < (stops and 0.01 or 3.5) end)
    if stops then
      stop()
      print(place == "load" and "loading" or "unloading")
      wait_for(place == "load")
    end
    keep.leg = keep.leg % #route + 1
  end
end
