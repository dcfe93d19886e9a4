// The baseline that the fluid library is timed beside: the textbook "stable fluids" method, in
// plain scalar code. Velocities are at the cells' centres. A step is two projections, each of 20
// Gauss–Seidel sweeps, and five bilinear advections. Lengths are in cells, and times in steps.
#pragma once

#include <stdbool.h>

typedef struct {
    int width, height;
    bool *solid; // the outermost cells must be
    float *u, *v, *dyes[3];
    float *old_u, *old_v, *pressure, *divergence;
} StableFluid;

StableFluid stable_fluid_create(int width, int height);
void stable_fluid_destroy(StableFluid *fluid);
void stable_fluid_step(StableFluid *fluid);
// The root mean square over the cells of air, by the differences that its own projection uses.
double stable_fluid_divergence(const StableFluid *fluid);
