// Incompressible flow in two dimensions, with the same bits on every platform.
//
// It steps air round solid cells, from inflows to outflows, with viscosity and buoyancy, and
// carries three dyes. It draws nothing, starts no threads, and reads no clock, file or global.
//
//     ByFluid *air = by_fluid_create(&(ByFluidDef){.viscosity = 0.01f}, NULL);
//     by_fluid_paint(air, 0, 0, 1, 128, (ByFluidCell){BY_FLUID_INFLOW, {4, 0}, .dyes = {1}});
//     by_fluid_paint(air, 255, 0, 1, 128, (ByFluidCell){BY_FLUID_OUTFLOW});
//     by_fluid_paint(air, 60, 56, 12, 12, (ByFluidCell){BY_FLUID_SOLID});
//     for (int tick = 0; tick < 600; tick++) {
//         by_fluid_step(air);
//     }
//     ByFluidVec wake = by_fluid_velocity(air, (ByFluidVec){25, 16});
//     by_fluid_destroy(air);
//
// Units are metres and seconds. The origin is the outer corner of cell (0, 0), and +Y is up. In a
// definition, zero means the default. A call given a NaN changes nothing, and returns false.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Raised by any change that moves a result. Snapshots of another version are refused.
#define BY_FLUID_VERSION 1
#define BY_FLUID_STEPS_PER_SECOND 60
#define BY_FLUID_DYES 3
#define BY_FLUID_LARGEST_SIDE 4096

typedef struct ByFluid ByFluid;

typedef struct {
    float x, y;
} ByFluidVec;

typedef struct {
    int width, height; // cells, from 8; 256 by 128
    // The side of a cell; 0.25. Along each axis the air crosses at most one cell in a step, so
    // that is 15 m/s.
    float cell_size;
    float viscosity; // m²/s, up to 24 × cell_size²
    float drag;      // per second: what the walls before and behind the slice would take
    float buoyancy;  // m/s² upward for a heat of 1. Without it, heat is not carried
    float cooling;   // per second
    float fading[BY_FLUID_DYES]; // per second
    bool without_dyes;           // quicker, and nothing else changes
} ByFluidDef;

// NULL if a number is out of range, and then `problem`, unless that is NULL, says which.
ByFluid *by_fluid_create(const ByFluidDef *def, const char **problem);
void by_fluid_destroy(ByFluid *fluid);
ByFluidDef by_fluid_def(const ByFluid *fluid); // with the defaults filled in

// Advances by 1 / BY_FLUID_STEPS_PER_SECOND.
void by_fluid_step(ByFluid *fluid);

// ---- The layout ----

typedef enum {
    BY_FLUID_AIR,
    BY_FLUID_SOLID,   // air clings to it, and it may slide along itself at `velocity`
    BY_FLUID_INFLOW,  // air leaves it at `velocity`, provided that it can reach an outflow
    BY_FLUID_OUTFLOW, // the open sky: air may leave by it, or be drawn in
} ByFluidCellKind;

typedef struct {
    ByFluidCellKind kind;
    ByFluidVec velocity;
    float heat;                // −1 to 1, of the air from an inflow
    float dyes[BY_FLUID_DYES]; // 0 to 1, likewise
} ByFluidCell;

// Sets as much of a rectangle of cells as is on the grid. All start as air but the outermost,
// which are never air: they are solid instead. The next step takes a few times as long.
bool by_fluid_paint(ByFluid *fluid, int x, int y, int width, int height, ByFluidCell cell);
ByFluidCellKind by_fluid_kind(const ByFluid *fluid, int x, int y); // solid, off the grid

// ---- Touching the air ----

ByFluidVec by_fluid_velocity(const ByFluid *fluid, ByFluidVec place); // zero, off the grid
float by_fluid_heat(const ByFluid *fluid, ByFluidVec place);

// Acts in full at its centre, and fades to nothing at its radius, which counts as at least a cell.
typedef struct {
    ByFluidVec centre;
    float radius;
    ByFluidVec velocity; // the air is drawn toward this
    float grip;          // by this share of the way, from 0 to 1
    ByFluidVec push;     // m²·m/s: momentum over density, all of which goes to the air in reach
    float heat;          // added
    float dyes[BY_FLUID_DYES];
} ByFluidPuff;

bool by_fluid_puff(ByFluid *fluid, const ByFluidPuff *puff);

// From 0 to 1, row by row from the bottom, `stride` floats apart. Good until the next step.
// NULL without dyes.
const float *by_fluid_dye(const ByFluid *fluid, int dye, int *stride);
void by_fluid_clear_dye(ByFluid *fluid, int dye);
void by_fluid_clear_dyes(ByFluid *fluid);

// The root mean square, over the cells of air, of the share of its volume that each gains in a
// second. It is 0 for a perfectly incompressible flow.
float by_fluid_divergence(const ByFluid *fluid);

// ---- Exactness ----
// The state is the velocity, the pressure and the heat. Dyes are only for the eye, and are left
// out.

uint64_t by_fluid_hash(const ByFluid *fluid);

// Returns the size of a snapshot, and writes it if it fits.
size_t by_fluid_save(const ByFluid *fluid, void *buffer, size_t capacity);
// Into a fluid of the same definition and layout, on any platform. Returns NULL; or says why not,
// and has changed nothing.
const char *by_fluid_load(ByFluid *fluid, const void *snapshot, size_t size);

#ifdef __cplusplus
}
#endif
