// A chunk as colliders. Neighbours that are alike to the touch merge, whatever their colours, into
// as few boxes and wedges as a greedy search finds.
#pragma once

#include "world/blocks/blocks.h"

// The unit shapes that slopes are scaled from, by facing.
typedef struct {
    ByGeometry wedges[FACING_COUNT], peaks[FACING_COUNT];
} SlopeHulls;

SlopeHulls slope_hulls_create(ByWorld *physics);

typedef ARRAY(ByShapeDef) BlockSolids;

// Replaces what `out` held.
void block_solids(BlockSolids *out, const ChunkEntry *entry, const SlopeHulls *hulls);
