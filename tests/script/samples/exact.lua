-- Steers by all that could differ between platforms, and prints it, on the sensor rover.
local weights = { left = 0.3, right = -0.2, [2.5] = 0.11, [true] = 0.07 }
for i = 1, 40 do weights[{}] = math.random() / 40 end
weights[print], weights[coroutine.running()] = 0.013, 0.017

local function mix(sum, text)
  for _, byte in ipairs({ text:byte(1, -1) }) do sum = (sum * 31 + byte) % 1000003 end
  return sum
end

local sum, holes = 0, {}

function tick()
  local t, turn = time() + eye.distance, 0
  for _, weight in pairs(weights) do turn = turn * 0.9 + math.sin(t * weight) end
  local text = string.format("%.17g %a %e %5.2f %q %s %s", turn, t ^ 1.7, math.exp(t), math.log(t),
    math.atan(turn, t) + math.tan(t) + math.acos(1 / t), 0 / 0, {})

  -- The length of a list with holes shows how it is laid out, and so when garbage was collected.
  local key = {}
  holes[key], holes[math.random(64)] = true, math.random() < 0.7 and text:rep(20) or nil
  holes[key] = nil
  local list = { table.unpack(holes, 1, 8) }
  for i = 1, 200 do list[i] = math.random(50) end
  table.sort(list)
  sum = mix(sum, text .. #holes .. list[100])
  drive(0.3 * math.random() + sum / 1e7, math.sin(turn) ^ 3)
  if math.random(60) == 1 then print(sum, text) end
end
