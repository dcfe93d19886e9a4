// Which part is in each cell of the build area, so that an edit of many parts is checked in time
// proportional to their number.
#pragma once

#include "machine/blueprint.h"

typedef struct {
    int16_t *cells; // 1 + a part's index, or 0
} Occupancy;

Occupancy occupancy_create(void); // empty
Occupancy occupancy_of(const Blueprint *blueprint);
void occupancy_destroy(Occupancy *occupancy);

// Whatever of `cells` lies outside the build area is left out of both.
void occupancy_fill(Occupancy *occupancy, CellBox cells, int index);
int occupancy_first_in(const Occupancy *occupancy, CellBox cells); // an index, or -1
