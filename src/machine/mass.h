// Adds up parts into the mass, centre and inertia of one rigid body.
#pragma once

#include "machine/part.h"

#include <boltyard/physics.h>

// Zeroed but for `origin`, it holds nothing.
typedef struct {
    Vec3 origin; // on the grid; near the parts, to keep the sums precise
    float mass;
    Vec3 moment; // Σ m·r
    Mat3 spread; // Σ m·r·rᵀ
} MassSum;

void mass_add_part(MassSum *sum, const Part *part);
// Along the grid's axes, with the centre measured from `origin`.
ByMass mass_total(const MassSum *sum);
