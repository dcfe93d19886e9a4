// One cell of a world: a metre cube of some material, or a part of one. Block (x, y, z) fills x to
// x + 1, and likewise in Y and Z.
#pragma once

#include "base/error.h"
#include "machine/grid.h"

#define BELT_SPEED 1.5f // m/s

typedef enum {
    OF_AIR,
    OF_STONE,
    OF_CONCRETE,
    OF_BRICK,
    OF_TIMBER,
    OF_ROAD,
    OF_GRASS,
    OF_SAND,
    OF_STEEL,
    OF_GLASS,
    OF_ICE,
    OF_HAZARD,
    OF_RUBBER,
    OF_MARBLE,
    OF_COPPER,
    OF_LIGHT,
    BLOCK_MATERIALS,
} BlockMaterial;

typedef enum {
    SHEEN_MATT,
    SHEEN_METAL,
    SHEEN_CLEAR,
    SHEEN_GLOW,
} Sheen;

typedef struct {
    const char *name;
    uint32_t colour; // 0xRRGGBB
    float friction;
    Sheen sheen;
} BlockMaterialInfo;

const BlockMaterialInfo *block_material_info(BlockMaterial material);

// The shape of its top. Its foot always covers the cell's floor.
typedef enum {
    BLOCK_LEVEL,
    BLOCK_SLOPE,  // rises the way that it faces
    BLOCK_PEAK,   // an outer corner: high only between its facing and the next
    BLOCK_VALLEY, // an inner corner: low only opposite there
    BLOCK_BELT,   // level, and carries things the way that it faces
    BLOCK_FORM_COUNT,
} BlockForm;

enum {
    BLOCK_QUARTERS = 4, // heights are in quarters of a metre
    FACING_COUNT = 4,   // quarter turns about +Y: +Z, +X, -Z, -X
};

typedef struct {
    BlockForm form;
    int facing;
    int low, high; // of its top, in quarters; the same if that is level
} BlockShape;

// The material in the low four bits, and a shape code above them. 0 is air, and a whole cube is
// just its material. There is one value for each distinct block.
typedef uint16_t Block;

Block block_make(BlockMaterial material, BlockShape shape); // tidies whatever makes no difference
BlockShape block_shape(Block block);
bool block_is_sound(uint32_t value); // block_make can give it

static inline BlockMaterial block_material(Block block) {
    return (BlockMaterial)(block % BLOCK_MATERIALS);
}

static inline int block_shape_code(Block block) {
    return block / BLOCK_MATERIALS;
}

static inline bool block_is_cube(Block block) {
    return block != 0 && block < BLOCK_MATERIALS;
}

static inline Block block_repainted(Block block, BlockMaterial material) {
    return block && material ? (Block)(block - block_material(block) + material) : block;
}

// The height of its top, in quarters, over the corner at its low or high X and Z.
int block_corner_height(BlockShape shape, bool high_x, bool high_z);

Vec3 block_belt_velocity(Block block); // zero unless it is a belt

Cell facing_step(int facing);
int facing_nearest(Vec3 direction);

Cell block_cell_at(Vec3 point);
Bounds block_bounds(CellBox cells);
// Every cell that can be edited.
CellBox block_extent(void);
bool block_refuse_extent(Error *error); // says what that is, and returns false
