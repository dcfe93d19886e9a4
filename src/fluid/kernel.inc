// Every pass over a whole plane, in vector lanes.
#include "fluid/grid.h"

// Lanes that lie together in a plane, at any address.
typedef float Run __attribute__((vector_size(4 * LANE_COUNT), aligned(4), may_alias));

ALWAYS_INLINE Lanes at(const float *plane, int index) {
    return *(const Run *)(plane + index);
}

ALWAYS_INLINE void put(float *plane, int index, Lanes value) {
    *(Run *)(plane + index) = value;
}

ALWAYS_INLINE Lanes flushed(Lanes value) {
    return (Lanes)((LaneMask)value & (lanes_abs(value) > FAINTEST));
}

// ---- Advection ----

// A value and its differences, looking upstream.
typedef struct {
    Lanes here, upstream;
    Lanes second, third;
    Lanes distance;
} Stencil;

ALWAYS_INLINE Stencil stencil_at(const float *value, int step, Lanes speed) {
    LaneMask forward = speed > 0;
    Lanes before = at(value, -step), after = at(value, step), here = at(value, 0);
    Lanes upstream = lanes_select(forward, before, after);
    Lanes beyond = lanes_select(forward, at(value, -2 * step), at(value, 2 * step));
    Lanes second = (before + after) - (here + here);
    Lanes third = (beyond + here) - (upstream + upstream) - second;
    return (Stencil){here, upstream, second, third, lanes_abs(speed)};
}

// The cubic through the four values, where the air was a step ago.
ALWAYS_INLINE Lanes departed(Stencil s) {
    Lanes curve = 0.5f * s.second + (s.distance + 1) * (1.0f / 6) * s.third;
    return s.here + s.distance * ((s.upstream - s.here) + (s.distance - 1) * curve);
}

// Viscosity acts on the curvature at that same place, which keeps the two stable together.
static void carry_speed(const Sweep *given) {
    const Sweep sweep = *given;
    for (int i = 0; i < sweep.count; i += LANE_COUNT) {
        const float *carrier = sweep.carrier + i;
        Lanes speed = 0.25f * ((at(carrier, sweep.taps[0]) + at(carrier, sweep.taps[1])) +
                               (at(carrier, sweep.taps[2]) + at(carrier, sweep.taps[3])));
        Stencil stencil = stencil_at(sweep.from + i, sweep.step, speed);
        Lanes spread = sweep.viscosity * (stencil.second + stencil.distance * stencil.third);
        put(sweep.to, i, (departed(stencil) + spread) * (sweep.keep * at(sweep.free, i)));
    }
}

static void carry_heat(const Sweep *given) {
    const Sweep sweep = *given;
    for (int i = 0; i < sweep.count; i += LANE_COUNT) {
        Lanes speed = 0.5f * (at(sweep.carrier, i) + at(sweep.carrier, i + sweep.step));
        Stencil stencil = stencil_at(sweep.from + i, sweep.step, speed);
        Lanes value = lanes_max(departed(stencil), lanes_min(stencil.here, stencil.upstream));
        value = lanes_min(value, lanes_max(stencil.here, stencil.upstream));
        put(sweep.to, i, flushed(value * (sweep.keep * at(sweep.free, i))));
    }
}

// The same cubic, as a weight for each of five values. Only one of the outer two is not zero.
static void carry_dyes(const DyeSweep *given) {
    const DyeSweep sweep = *given;
    for (int i = 0; i < sweep.count; i += LANE_COUNT) {
        Lanes speed = 0.5f * (at(sweep.carrier, i) + at(sweep.carrier, i + sweep.step));
        Lanes square = speed * speed, bend = (square - 1) * (1.0f / 6);
        Lanes far_before = bend * lanes_max(speed, lanes_all(0));
        Lanes far_after = far_before - bend * speed;
        Lanes before = 0.5f * (square + speed) - (3 * far_before + far_after);
        Lanes after = 0.5f * (square - speed) - (3 * far_after + far_before);
        Lanes here = 1 - ((far_before + far_after) + (before + after));
        Lanes air = at(sweep.air, i);
        UNROLLED
        for (int dye = 0; dye < BY_FLUID_DYES; dye++) {
            const float *from = sweep.from[dye] + i;
            int step = sweep.step;
            Lanes value = (far_before * at(from, -2 * step) + before * at(from, -step)) +
                          (far_after * at(from, 2 * step) + after * at(from, step)) +
                          here * at(from, 0);
            value = lanes_min(value * sweep.keep[dye], air);
            put(sweep.to[dye], i, (Lanes)((LaneMask)value & (value > FAINTEST)));
        }
    }
}

static void lift(const ByFluid *fluid, float by) {
    const float *heat = fluid->heat.values, *open = fluid->open_lower;
    float *v = fluid->v.values;
    const Extent extent = fluid->extent;
    for (int i = 0; i < extent.count; i += LANE_COUNT) {
        Lanes warmth = at(heat, i) + at(heat, i - extent.stride);
        put(v, i, at(v, i) + by / 2 * warmth * at(open, i));
    }
}

// ---- Pressure ----

ALWAYS_INLINE Lanes neighbours(const Level *level, const float *of, int i) {
    int stride = level->extent.stride;
    return (at(level->left, i) * at(of, i - 1) + at(level->left, i + 1) * at(of, i + 1)) +
           (at(level->lower, i) * at(of, i - stride) +
            at(level->lower, i + stride) * at(of, i + stride));
}

// A sweep of Jacobi's method.
static void smooth(const Level *given, const float *from, float *to, float weight) {
    const Level level = *given;
    for (int i = 0; i < level.extent.count; i += LANE_COUNT) {
        Lanes inverse = at(level.inverse, i);
        Lanes balanced = (at(level.wanted, i) + neighbours(&level, from, i)) * inverse;
        Lanes blended = weight * balanced + (1 - weight) * at(from, i);
        put(to, i, (Lanes)((LaneMask)blended & (inverse > 0)));
    }
}

ALWAYS_INLINE Lanes applied(const Level *level, const float *to, int i) {
    return at(level->diagonal, i) * at(to, i) - neighbours(level, to, i);
}

// What flows into each cell, once this share of the last pressure has acted.
static void find_inflow(const ByFluid *fluid, float pressed) {
    const float *u = fluid->u.values, *v = fluid->v.values, *air = fluid->air;
    const float *pressure = fluid->pressure;
    const Level level = fluid->levels.items[0];
    for (int i = 0; i < level.extent.count; i += LANE_COUNT) {
        Lanes inflow = (at(u, i) - at(u, i + 1)) + (at(v, i) - at(v, i + level.extent.stride));
        put(level.wanted, i, inflow * at(air, i) - pressed * applied(&level, pressure, i));
    }
}

// The multiple of the guess that leaves the air with the least energy. The sums are kept in eight
// columns, whatever the number of lanes.
static float best_share(const Level *given) {
    const Level level = *given;
    Lanes gains[MOST_LANES / LANE_COUNT] = {0}, costs[MOST_LANES / LANE_COUNT] = {0};
    for (int i = 0; i < level.extent.count; i += MOST_LANES) {
        UNROLLED
        for (int part = 0; part < MOST_LANES / LANE_COUNT; part++) {
            int index = i + part * LANE_COUNT;
            gains[part] += at(level.guess, index) * at(level.wanted, index);
            costs[part] += at(level.guess, index) * applied(&level, level.guess, index);
        }
    }
    float gain = 0, cost = 0;
    for (int column = 0; column < MOST_LANES; column++) {
        gain += gains[column / LANE_COUNT][column % LANE_COUNT];
        cost += costs[column / LANE_COUNT][column % LANE_COUNT];
    }
    return gain > 0 && gain < 2 * cost ? gain / cost : gain > 0 ? 1.0f : 0.0f;
}

ALWAYS_INLINE Lanes bounded(Lanes value, float most) {
    return flushed(lanes_min(lanes_max(value, lanes_all(-most)), lanes_all(most)));
}

// Adds a share of the guess to the pressure, and leaves in the guess what has yet to act.
static void correct(const ByFluid *fluid, float share) {
    float *pressure = fluid->pressure, *guess = fluid->levels.items[0].guess;
    const float *air = fluid->air;
    const int count = fluid->extent.count;
    for (int i = 0; i < count; i += LANE_COUNT) {
        Lanes before = at(pressure, i) * at(air, i);
        Lanes now = bounded(before + share * at(guess, i), GREATEST_PRESSURE);
        put(pressure, i, now);
        put(guess, i, now - EARLY_PRESSURE * before);
    }
}

static void press(const ByFluid *fluid, const float *pressure, float share, float *to_u,
                  float *to_v) {
    const float *open_left = fluid->open_left, *open_lower = fluid->open_lower;
    const float *u = fluid->u.values, *v = fluid->v.values;
    const Extent extent = fluid->extent;
    for (int i = 0; i < extent.count; i += LANE_COUNT) {
        Lanes here = at(pressure, i);
        Lanes across = at(u, i) + share * (at(pressure, i - 1) - here);
        Lanes up = at(v, i) + share * (at(pressure, i - extent.stride) - here);
        put(to_u, i, bounded(across * at(open_left, i), FASTEST_FLOW));
        put(to_v, i, bounded(up * at(open_lower, i), FASTEST_FLOW));
    }
}

const FluidKernel KERNEL_NAME = {carry_speed, carry_heat, carry_dyes, lift, find_inflow,
                                 smooth,      best_share, correct,    press};
