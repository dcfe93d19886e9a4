// Hills from a seed. Heights are drawn for the corners of the cells, in quarters of a block, and
// eased until the corners of each cell differ by one at most. Every cell's top is then one of the
// shapes that a block has, and no slope is steeper than one in four.

#include "base/hash.h"
#include "base/random.h"
#include "world/starters/landscapes.h"

#define CLEARING 14.0f // m of level ground around the spawn
#define RELIEF 20.0f   // m, from the least noise to the most
#define LOWLAND 0.2f   // the share of that which lies under the ground, and so is flat

enum {
    SIDE = 192, // cells
    CORNERS = SIDE + 1,
    ROCK_LINE = 34, // quarters
    TREES = 70,
};

typedef struct {
    int at[CORNERS][CORNERS]; // by Z, then X
} Heights;

// ---- Heights ----

static float lattice(uint32_t seed, int x, int z) {
    uint64_t hash = hash_mix(hash_mix(hash_mix(0, seed), (uint64_t)x), (uint64_t)z);
    return (float)(hash >> 40) / (1 << 24);
}

static float eased(int along, int wavelength) {
    float share = (float)(along % wavelength) / (float)wavelength;
    return share * share * (3 - 2 * share);
}

// From 0 to 1.
static float noise(uint32_t seed, int x, int z, int wavelength) {
    int i = x / wavelength, j = z / wavelength;
    float across = eased(x, wavelength);
    float near = scalar_lerp(lattice(seed, i, j), lattice(seed, i + 1, j), across);
    float far = scalar_lerp(lattice(seed, i, j + 1), lattice(seed, i + 1, j + 1), across);
    return scalar_lerp(near, far, eased(z, wavelength));
}

static int drawn_height(uint32_t seed, int x, int z) {
    float level = 0.75f * noise(seed, x, z, 44) + 0.25f * noise(~seed, x, z, 19);
    int quarters = (int)((level - LOWLAND) * RELIEF * BLOCK_QUARTERS);
    int to_edge = int_min(int_min(x, SIDE - x), int_min(z, SIDE - z)) - 2;
    float to_middle = vec3_length(vec3((float)x - SIDE / 2.0f, 0, (float)z - SIDE / 2.0f));
    return int_max(0, int_min(quarters, int_min(to_edge, (int)(to_middle - CLEARING))));
}

// Lowers each corner to one above its lowest neighbour. True if any moved.
static bool wear_down(Heights *heights) {
    bool moved = false;
    for (int z = 1; z < SIDE; z++) {
        for (int x = 1; x < SIDE; x++) {
            for (int i = 0; i < 9; i++) {
                int most = heights->at[z + i / 3 - 1][x + i % 3 - 1] + 1;
                moved |= heights->at[z][x] > most;
                heights->at[z][x] = int_min(heights->at[z][x], most);
            }
        }
    }
    return moved;
}

// No block is high at two opposite corners only, so one of those is lowered. True if any was.
static bool level_saddles(Heights *heights) {
    bool moved = false;
    for (int z = 0; z < SIDE; z++) {
        for (int x = 0; x < SIDE; x++) {
            int *a = &heights->at[z][x], *b = &heights->at[z][x + 1];
            if (*a == heights->at[z + 1][x + 1] && *b == heights->at[z + 1][x] && *a != *b) {
                *a = *b = int_min(*a, *b);
                moved = true;
            }
        }
    }
    return moved;
}

// ---- Blocks ----

// The shape of a cell's top, in quarters above the ground.
static BlockShape top_of(const Heights *heights, int x, int z) {
    int corners[4], low = heights->at[z][x], high = low;
    for (int i = 0; i < 4; i++) {
        corners[i] = heights->at[z + i / 2][x + i % 2];
        low = int_min(low, corners[i]);
        high = int_max(high, corners[i]);
    }
    for (int i = 0; low < high && i < 3 * FACING_COUNT; i++) {
        BlockShape shape = {(BlockForm)(BLOCK_SLOPE + i / FACING_COUNT), i % FACING_COUNT, low,
                            high};
        int matching = 0;
        for (int corner = 0; corner < 4; corner++) {
            matching += block_corner_height(shape, corner % 2, corner / 2) == corners[corner];
        }
        if (matching == 4) {
            return shape;
        }
    }
    return (BlockShape){BLOCK_LEVEL, 0, high, high};
}

static void add_box(Strokes *strokes, Cell low, Cell high, Block block) {
    ARRAY_PUSH(strokes, stroke_fill((CellBox){low, high}, block));
}

static void add_column(Strokes *strokes, Cell foot, BlockShape top) {
    int layer = (top.high - 1) / BLOCK_QUARTERS;
    BlockMaterial material = top.high > ROCK_LINE ? OF_STONE : OF_GRASS;
    top.low -= layer * BLOCK_QUARTERS;
    top.high -= layer * BLOCK_QUARTERS;
    Cell cell = {foot.x, layer, foot.z};
    add_box(strokes, cell, cell, block_make(material, top));
    if (layer > 0) {
        add_box(strokes, foot, (Cell){foot.x, layer - 1, foot.z}, (Block)material);
    }
}

static void add_tree(Strokes *strokes, Cell foot, int trunk) {
    Cell fork = {foot.x, foot.y + trunk, foot.z};
    add_box(strokes, cell_add(fork, (Cell){-1, 0, -1}), cell_add(fork, (Cell){1, 1, 1}), OF_GRASS);
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        Cell side = cell_sub(cell_add(fork, (Cell){0, 2, 0}), facing_step(facing));
        Cell corner = cell_sub(side, facing_step(facing + 1));
        add_box(strokes, side, side,
                block_make(OF_GRASS, (BlockShape){BLOCK_SLOPE, facing, 0, BLOCK_QUARTERS}));
        add_box(strokes, corner, corner,
                block_make(OF_GRASS, (BlockShape){BLOCK_PEAK, facing, 0, BLOCK_QUARTERS}));
    }
    add_box(strokes, fork, cell_add(fork, (Cell){0, 2, 0}), OF_GRASS);
    add_box(strokes, foot, cell_sub(fork, (Cell){0, 1, 0}), OF_TIMBER);
}

void hills_build(WorldPlan *plan, const Catalogue *catalogue) {
    (void)catalogue;
    Heights *heights = memory_zeroed(1, sizeof *heights);
    for (int i = 0; i < CORNERS * CORNERS; i++) {
        heights->at[i / CORNERS][i % CORNERS] = drawn_height(plan->seed, i % CORNERS, i / CORNERS);
    }
    while (wear_down(heights) || level_saddles(heights)) {
    }
    Strokes strokes = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        BlockShape top = top_of(heights, i % SIDE, i / SIDE);
        if (top.high > 0) {
            add_column(&strokes, (Cell){i % SIDE - SIDE / 2, 0, i / SIDE - SIDE / 2}, top);
        }
    }
    Random random = {plan->seed};
    for (int i = 0; i < TREES; i++) {
        int x = random_below(&random, SIDE);
        int z = random_below(&random, SIDE);
        int trunk = 3 + random_below(&random, 2), height = heights->at[z][x];
        if (height > 0 && height < ROCK_LINE) {
            add_tree(&strokes, (Cell){x - SIDE / 2, (height - 1) / BLOCK_QUARTERS, z - SIDE / 2},
                     trunk);
        }
    }
    blocks_edit(&plan->blocks, strokes.items, strokes.count, NULL, NULL);
    plan->ground = SIDE + 48;
    ARRAY_FREE(&strokes);
    memory_free(heights);
}
