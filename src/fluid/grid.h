// The fluid behind the public interface. docs/fluid.md explains the method.
//
// Inside, a length is in cells and a time in steps. A plane is one float a cell, row after row,
// with spare rows above and below; since the outermost cells are never air, a pass can run straight
// through it as one line. u[i] is the flow across the left face of cell i, and v[i] the lower face.
#pragma once

#include "base/array.h"
#include "base/lanes.h"

#include <boltyard/fluid.h>

#define FASTEST_FLOW 1.0f // cells a step, which is as far as the advection looks
// This share of the last step's pressure acts before the air moves, and the rest after. All of it
// after would throw air off every curve, and drain the vortices.
#define EARLY_PRESSURE 0.5f
#define GREATEST_PRESSURE 4096.0f
#define FAINTEST 1e-7f // less is stored as zero, as tiny numbers are slow to compute with

typedef struct {
    int width, height;
    int stride; // a multiple of MOST_LANES
    int count;  // stride × height
} Extent;

// One grid of the pressure solver: A·guess = wanted, where A has `diagonal`, and less `left` and
// `lower` toward those neighbours.
typedef struct {
    Extent extent;
    float *left, *lower, *diagonal, *inverse; // `inverse` is 0 where there is no air
    float *wanted, *guess, *spare;
} Level;

// A value that the boundary sets: plane[at] = offset + scale × plane[from].
typedef struct {
    int32_t at, from;
    float scale, offset;
} Rule;

typedef ARRAY(Rule) Rules;

// Something that the flow carries.
typedef struct {
    float *values;
    const float *free; // 1 where the flow decides it, and 0 where a rule does or it is zero
    Rules rules;
} Field;

// A pass of advection and viscosity along one axis.
typedef struct {
    const float *from, *free;
    float *to;
    // The speed along the axis at value i is the mean of carrier[i + taps[…]].
    const float *carrier;
    int taps[4];
    int step, count; // from a value to the next along the axis; and how many there are
    float viscosity, keep;
} Sweep;

// The same for the dyes, which share their weights.
typedef struct {
    const float *from[BY_FLUID_DYES];
    float *to[BY_FLUID_DYES];
    float keep[BY_FLUID_DYES];
    const float *carrier, *air;
    int step, count;
} DyeSweep;

typedef struct {
    void (*carry_speed)(const Sweep *sweep);
    void (*carry_heat)(const Sweep *sweep); // between its cell's faces, and never overshooting
    void (*carry_dyes)(const DyeSweep *sweep);
    void (*lift)(const ByFluid *fluid, float lift);
    void (*find_inflow)(const ByFluid *fluid, float pressed);
    void (*smooth)(const Level *level, const float *from, float *to, float weight);
    float (*best_share)(const Level *level);
    void (*correct)(const ByFluid *fluid, float share);
    void (*press)(const ByFluid *fluid, const float *pressure, float share, float *u, float *v);
} FluidKernel;

extern const FluidKernel fluid_kernel, fluid_kernel_avx2;

struct ByFluid {
    ByFluidDef def;
    Extent extent;
    const FluidKernel *kernel;
    ARRAY(float *) memory;

    // The layout, and what is worked out from it.
    ByFluidCell *cells; // with velocities in cells a step
    bool is_repainted;
    uint64_t layout_hash;
    float *air, *open_left, *open_lower;
    ARRAY(Level) levels;

    Field u, v, heat, dyes[BY_FLUID_DYES];
    float *pressure; // of the last step
    float *next_u, *next_v;
};

Extent extent_of(int width, int height);
float *fluid_add_plane(ByFluid *fluid, Extent extent); // zeroed, and freed with the fluid

// It starts with as many as the processor has. No result depends on it.
void fluid_use_lanes(ByFluid *fluid, int most);

// walls.c

// Works out the masks, rules and levels, if anything has been painted. It leaves the fields alone.
void fluid_survey(const ByFluid *fluid);
void rules_apply(const Rules *rules, float *plane);

// pressure.c

void pressure_add_levels(ByFluid *fluid);
void pressure_survey(ByFluid *fluid);
// Writes the velocity, as a share of this pressure would leave it, into `u` and `v`.
void pressure_act(const ByFluid *fluid, const float *pressure, float share, float *u, float *v);
void pressure_project(const ByFluid *fluid);

static inline float fluid_speed_unit(const ByFluid *fluid) { // m/s
    return fluid->def.cell_size * BY_FLUID_STEPS_PER_SECOND;
}

// False for NaN.
static inline bool is_between(float value, float low, float high) {
    return value >= low && value <= high;
}

static inline bool is_sound(ByFluidVec v) {
    return is_between(v.x, -1e9f, 1e9f) && is_between(v.y, -1e9f, 1e9f);
}
