#include "world/blocks/block.h"

#include "world/limits.h"

static const BlockMaterialInfo materials[BLOCK_MATERIALS] = {
    {"Air"},
    {"Stone", 0x8b93a0, 0.95f},
    {"Concrete", 0xb9bdc4, 0.95f},
    {"Brick", 0xa8563f, 0.95f},
    {"Timber", 0xa0784a, 0.95f},
    {"Road", 0x40454d, 1.1f},
    {"Grass", 0x5c8a4a, 1},
    {"Sand", 0xc7b183, 0.7f},
    {"Steel", 0x6f7885, 0.8f, SHEEN_METAL},
    {"Glass", 0x7fb4c9, 0.6f, SHEEN_CLEAR},
    {"Ice", 0xbfe4f0, 0.06f},
    {"Hazard", 0xe0a92c, 1},
    {"Rubber", 0x2c2f35, 2.2f},
    {"Marble", 0xe6e3dc, 0.9f},
    {"Copper", 0xb87333, 0.9f, SHEEN_METAL},
    {"Light", 0xfff0c0, 0.95f, SHEEN_GLOW},
};

const BlockMaterialInfo *block_material_info(BlockMaterial material) {
    return &materials[material];
}

// A shape's code is form + 8 × facing + 32 × low + 128 × (4 - high), with no `low` on a level top.
Block block_make(BlockMaterial material, BlockShape shape) {
    int high = int_clamp(shape.high, 0, BLOCK_QUARTERS), low = int_clamp(shape.low, 0, high);
    if (material == OF_AIR || high == 0) {
        return 0;
    }
    BlockForm form = low == high && shape.form != BLOCK_BELT ? BLOCK_LEVEL : shape.form;
    int facing = form == BLOCK_LEVEL ? 0 : shape.facing & 3;
    low = form == BLOCK_LEVEL || form == BLOCK_BELT ? 0 : low;
    int code = (int)form + 8 * facing + 32 * low + 128 * (BLOCK_QUARTERS - high);
    return (Block)((int)material + BLOCK_MATERIALS * code);
}

BlockShape block_shape(Block block) {
    int code = block_shape_code(block);
    BlockShape shape = {(BlockForm)(code & 7), code >> 3 & 3, code >> 5 & 3,
                        BLOCK_QUARTERS - (code >> 7 & 3)};
    if (shape.form == BLOCK_LEVEL || shape.form == BLOCK_BELT) {
        shape.low = shape.high;
    }
    return shape;
}

bool block_is_sound(uint32_t value) {
    BlockShape shape = block_shape((Block)value);
    return shape.form < BLOCK_FORM_COUNT &&
           block_make(block_material((Block)value), shape) == value;
}

static bool is_ahead(int facing, bool high_x, bool high_z) {
    Cell step = facing_step(facing);
    return step.x ? high_x == (step.x > 0) : high_z == (step.z > 0);
}

int block_corner_height(BlockShape shape, bool high_x, bool high_z) {
    bool first = is_ahead(shape.facing, high_x, high_z);
    bool second = is_ahead(shape.facing + 1, high_x, high_z);
    bool high = shape.form == BLOCK_PEAK     ? first && second
                : shape.form == BLOCK_VALLEY ? first || second
                                             : first;
    return high ? shape.high : shape.low;
}

Vec3 block_belt_velocity(Block block) {
    BlockShape shape = block_shape(block);
    Cell way = shape.form == BLOCK_BELT ? facing_step(shape.facing) : (Cell){0};
    return vec3((float)way.x * BELT_SPEED, 0, (float)way.z * BELT_SPEED);
}

Cell facing_step(int facing) {
    static const Cell steps[FACING_COUNT] = {{0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}};
    return steps[facing & 3];
}

int facing_nearest(Vec3 direction) {
    if (scalar_abs(direction.x) > scalar_abs(direction.z)) {
        return direction.x > 0 ? 1 : 3;
    }
    return direction.z >= 0 ? 0 : 2;
}

Cell block_cell_at(Vec3 point) {
    return (Cell){scalar_to_int(scalar_floor(point.x)), scalar_to_int(scalar_floor(point.y)),
                  scalar_to_int(scalar_floor(point.z))};
}

Bounds block_bounds(CellBox cells) {
    return (Bounds){{(float)cells.low.x, (float)cells.low.y, (float)cells.low.z},
                    {(float)cells.high.x + 1, (float)cells.high.y + 1, (float)cells.high.z + 1}};
}

CellBox block_extent(void) {
    return (CellBox){{-WORLD_REACH, WORLD_BOTTOM, -WORLD_REACH},
                     {WORLD_REACH, WORLD_TOP, WORLD_REACH}};
}

bool block_refuse_extent(Error *error) {
    return error_set(error, "a world reaches %d m each way from its middle, %d m down and %d m up",
                     WORLD_REACH, -WORLD_BOTTOM, WORLD_TOP);
}
