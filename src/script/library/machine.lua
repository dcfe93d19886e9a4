-- How the verbs work a machine: by its ports, and nothing else.
local game = ...
local abs, clamp = math.abs, clamp

game.name_parts()

-- The middle of a zone, or a world's marker.
function game.waypoint(name)
  return game.find_place(name) or error(("there is no place called \"%s\" here"):format(name))
end

function game.me()
  return game.need("gps", "GPS")
end

function game.is_still()
  return not game.all("gps")[1] or game.me().speed < 0.05
end

-- Each from -1 to 1, and steering is positive to the right. With neither, the keys drive again.
function game.drive(throttle, steering)
  steering = clamp(steering or 0)
  local hinges = game.all("steering")
  for _, hinge in ipairs(hinges) do hinge.target = throttle and steering end

  -- With no steering hinges, one side runs faster than the other.
  local skid = hinges[1] and 0 or (throttle or 0) < 0 and -steering or steering
  for _, wheel in ipairs(game.all("wheel")) do
    wheel.throttle = throttle and clamp(throttle) * (1 - abs(skid) / 4) + wheel.side * skid
    wheel.brake = throttle and 0
  end
end

function game.brake(strength)
  for _, wheel in ipairs(game.all("wheel")) do wheel.brake = strength or 1 end
end

-- The flight controller's sticks, each from -1 to 1. With none, it hovers and the keys fly again.
function game.fly(forward, right, climb, turn)
  local controller = game.need("controller", "Flight Controller")
  controller.pitch, controller.roll = forward, right
  controller.climb, controller.yaw = climb, turn
end

function game.grip(on)
  for _, grabber in ipairs(game.all("grabber")) do grabber.active = on end
end

waypoint, drive, brake, fly = game.waypoint, game.drive, game.brake, game.fly
