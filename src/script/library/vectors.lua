-- Numbers and vectors. +Y is up, and a machine starts facing +Z with +X on its left.
-- Angles are in degrees, and a heading rises leftwards.
local game = ...
local vector = game.vector
local sqrt, setmetatable = math.sqrt, setmetatable

dt = 1 / 60

-- clamp(x) keeps it within 1 of zero, and clamp(x, most) within `most`.
local function clamp(x, low, high)
  if not high then
    high = low or 1
    low = -high
  end
  return x < low and low or x > high and high or x
end

local function vec(x, y, z)
  return setmetatable({ x = x or 0, y = y or 0, z = z or 0 }, vector)
end

_G.clamp, _G.vec = clamp, vec
vector.__index = vector

function vector.__add(a, b) return vec(a.x + b.x, a.y + b.y, a.z + b.z) end
function vector.__sub(a, b) return vec(a.x - b.x, a.y - b.y, a.z - b.z) end
function vector.__unm(a) return vec(-a.x, -a.y, -a.z) end
function vector.__div(a, n) return vec(a.x / n, a.y / n, a.z / n) end
function vector.__eq(a, b) return a.x == b.x and a.y == b.y and a.z == b.z end

function vector.__mul(a, n)
  if type(a) == "number" then a, n = n, a end
  return vec(a.x * n, a.y * n, a.z * n)
end

function vector.__tostring(a)
  return ("(%.2f, %.2f, %.2f)"):format(a.x, a.y, a.z)
end

function vector.dot(a, b) return a.x * b.x + a.y * b.y + a.z * b.z end
function vector.length(a) return sqrt(a.x * a.x + a.y * a.y + a.z * a.z) end
function vector.flat(a) return vec(a.x, 0, a.z) end

function vector.cross(a, b)
  return vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
end

function vector.unit(a)
  local length = a:length()
  return length > 0 and a / length or vec()
end

-- The shorter turn from one heading to another: positive is to the left.
function angle_between(from, to)
  return (to - from + 180) % 360 - 180
end
