// Blocks as triangles. Faces that cannot be seen are left out, and like neighbours are merged. A
// chunk's models depend on that chunk alone, so an edit remakes no other's, and like chunks share.
#pragma once

#include "scene/kit/brush.h"
#include "world/blocks/blocks.h"

#define CHEVRON_PITCH 0.5f // m: moved on by this, a belt's chevrons look as they did

// In the frame of the chunk's lowest corner. Any of them may be empty.
typedef struct {
    Model solid, glass;
    Model chevrons[FACING_COUNT]; // on its belts, by the way that those run
} ChunkModels;

ChunkModels *chunk_models_create(const Chunk *chunk);
void chunk_models_destroy(ChunkModels *models);

// One block on its own, from the lowest corner of its cell.
const Model *block_model(Models *models, Block block);
Colour block_colour(BlockMaterial material);
