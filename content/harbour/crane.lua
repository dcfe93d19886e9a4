-- A quay crane. Over the marker "load" it lifts crates from the belt onto trucks,
-- and over "unload" it lifts them off again. It goes by its sensors and a few notes
-- in `keep`, so it can start again at any moment, even with a crate in its grip.
local BELT, ROAD = -1.75, 1.75  -- along the rail
local ONTO_BELT, ONTO_DECK = 1.34, 1.17  -- how far the ram goes down
local STROKE = 1.6

-- A jerk of the trolley would walk the crane along the quay, so its speed changes gently.
local pace = 0
local function run(wanted)
  pace = pace + clamp(wanted - pace, 0.03)
  trolley.drive = pace
end

local function travel(to)
  wait_until(function()
    run(clamp((to - trolley.along) * 1.5))
    return math.abs(to - trolley.along) < 0.015 and math.abs(pace) < 0.04
  end, 10)
  run(0)
  wait()
  run(0)
end

local function lower(depth)
  ram.target = depth / STROKE
  wait_until(function() return math.abs(ram.extension - depth) < 0.02 end, 4)
end

-- Until `test` has been true for that long without a break.
local function wait_for_steady(test, seconds)
  local since = time()
  wait_until(function()
    if not test() then since = time() end
    return time() - since >= seconds
  end)
end

local function truck_is_in() return cab.distance < 1.1 end
local function truck_is_loaded() return deck.tag > 0 and deck.distance < 2 end

-- Sweeps the eye, which is half a metre beside the magnet, across a place.
-- Gives the middle of the crate there, and how far down its top is.
local function find_crate(place)
  local first, last, nearest = nil, nil, math.huge
  travel(place - 1.35)
  wait_until(function()
    run(0.4)
    if eye.tag > 0 then
      last = trolley.along + 0.5
      first, nearest = first or last, math.min(nearest, eye.distance)
    end
    return trolley.along > place + 0.35
  end, 5)
  if first then return (first + last) / 2, nearest - 1.01 end
end

local function take(place)
  if not keep.middle then keep.middle, keep.depth = find_crate(place) end
  if not keep.middle then return end
  travel(keep.middle)
  lower(clamp(keep.depth, 0, STROKE))
  if not grab(0.2) then let_go() end
  keep.middle, keep.depth = nil, nil
  lower(0)
end

local function put(place, depth)
  travel(place)
  lower(depth)
  let_go()
  keep.serving, keep.middle, keep.depth = nil, nil, nil
  keep.crates = (keep.crates or 0) + 1
  print(keep.crates .. (place == BELT and " delivered" or " loaded"))
  lower(0)
end

-- Stands by at a place until a truck has stopped, unless it had done so before it started again.
local function await_truck(place, loaded)
  local function is_ready() return truck_is_in() and truck_is_loaded() == loaded end
  if not (keep.serving and truck_is_in()) then
    keep.middle, keep.depth = nil, nil
    travel(place)
    wait_for_steady(is_ready, 2.5)
  end
  keep.serving = true
end

function plan()
  local loads = flat_distance(gps, "load") < flat_distance(gps, "unload")
  magnet.active = magnet.holding
  wait() -- for the sensors' first readings
  lower(0)
  while true do
    if loads and magnet.holding then
      await_truck(BELT, false)
      put(ROAD, ONTO_DECK)
    elseif loads then
      take(BELT)
    elseif magnet.holding then
      put(BELT, ONTO_BELT)
    else
      await_truck(ROAD - 1.35, true)
      take(ROAD)
    end
    keep.serving = nil
  end
end
