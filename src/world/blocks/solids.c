#include "world/blocks/solids.h"

static ByGeometry hull_of(ByWorld *physics, BlockShape shape) {
    Vec3 points[8];
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        Vec3 foot = {corner & 1 ? 0.5f : -0.5f, -0.5f, corner & 2 ? 0.5f : -0.5f};
        points[count++] = foot;
        if (block_corner_height(shape, corner & 1, corner & 2) > 0) {
            points[count++] = vec3(foot.x, 0.5f, foot.z);
        }
    }
    return by_hull_create(physics, points, count);
}

SlopeHulls slope_hulls_create(ByWorld *physics) {
    SlopeHulls hulls;
    for (int i = 0; i < FACING_COUNT; i++) {
        hulls.wedges[i] = hull_of(physics, (BlockShape){BLOCK_SLOPE, i, 0, BLOCK_QUARTERS});
        hulls.peaks[i] = hull_of(physics, (BlockShape){BLOCK_PEAK, i, 0, BLOCK_QUARTERS});
    }
    return hulls;
}

// ---- Merging ----

// Each cell in the first material that has its grip.
static void read_by_touch(Block *cells, const Chunk *chunk) {
    BlockMaterial first[BLOCK_MATERIALS] = {OF_AIR};
    for (BlockMaterial material = OF_STONE; material < BLOCK_MATERIALS; material++) {
        do {
            first[material]++;
        } while (block_material_info(first[material])->friction !=
                 block_material_info(material)->friction);
    }
    for (int i = 0; i < CHUNK_CELLS; i++) {
        Block block = chunk->cells[i];
        cells[i] = block_repainted(block, first[block_material(block)]);
    }
}

static bool is_all(const Block *cells, Cell low, Cell high, Block block) {
    for (int y = low.y; y <= high.y; y++) {
        for (int z = low.z; z <= high.z; z++) {
            for (int x = low.x; x <= high.x; x++) {
                if (cells[chunk_index(x, y, z)] != block) {
                    return false;
                }
            }
        }
    }
    return true;
}

// The largest box that grows from a cell, which is then cleared. A slope merges only across itself.
static CellBox take_box(Block *cells, Cell low) {
    Block block = cells[chunk_index(low.x, low.y, low.z)];
    BlockShape shape = block_shape(block);
    bool level = shape.low == shape.high, slope = shape.form == BLOCK_SLOPE;
    Cell high = low;
    while ((level || (slope && shape.facing % 2 == 0)) && high.x + 1 < CHUNK_SIDE &&
           cells[chunk_index(high.x + 1, low.y, low.z)] == block) {
        high.x++;
    }
    while (
        (level || (slope && shape.facing % 2 == 1)) && high.z + 1 < CHUNK_SIDE &&
        is_all(cells, (Cell){low.x, low.y, high.z + 1}, (Cell){high.x, low.y, high.z + 1}, block)) {
        high.z++;
    }
    while (block_is_cube(block) && high.y + 1 < CHUNK_SIDE &&
           is_all(cells, (Cell){low.x, high.y + 1, low.z}, (Cell){high.x, high.y + 1, high.z},
                  block)) {
        high.y++;
    }
    for (int y = low.y; y <= high.y; y++) {
        for (int z = low.z; z <= high.z; z++) {
            memset(&cells[chunk_index(low.x, y, z)], 0,
                   (size_t)(high.x - low.x + 1) * sizeof *cells);
        }
    }
    return (CellBox){low, high};
}

// With no `hull`, a box.
static void add_solid(BlockSolids *out, Block block, Bounds bounds, ByGeometry hull) {
    ByShapeDef solid = {.pose = {bounds_centre(bounds), QUAT_IDENTITY},
                        .friction = block_material_info(block_material(block))->friction};
    if (hull.generation) {
        solid.kind = BY_HULL;
        solid.geometry = hull;
        solid.scale = vec3_sub(bounds.high, bounds.low);
    } else {
        solid.half_size = bounds_half_size(bounds);
        solid.paving = true;
    }
    solid.surface_velocity = block_belt_velocity(block);
    ARRAY_PUSH(out, solid);
}

// A box up to the lowest point of the top, and the slopes on that.
static void add_solids(BlockSolids *out, Block block, CellBox cells, const SlopeHulls *hulls) {
    BlockShape shape = block_shape(block);
    Bounds foot = block_bounds(cells), cap = foot;
    foot.high.y = cap.low.y = (float)cells.high.y + (float)shape.low / BLOCK_QUARTERS;
    cap.high.y = (float)cells.high.y + (float)shape.high / BLOCK_QUARTERS;
    if (shape.low > 0) {
        add_solid(out, block, foot, (ByGeometry){0});
    }
    if (shape.low < shape.high) {
        const ByGeometry *kind = shape.form == BLOCK_PEAK ? hulls->peaks : hulls->wedges;
        add_solid(out, block, cap, kind[shape.facing]);
    }
    if (shape.form == BLOCK_VALLEY) {
        add_solid(out, block, cap, hulls->wedges[(shape.facing + 1) % FACING_COUNT]);
    }
}

void block_solids(BlockSolids *out, const ChunkEntry *entry, const SlopeHulls *hulls) {
    Block cells[CHUNK_CELLS];
    read_by_touch(cells, entry->chunk);
    Cell origin = chunk_cells(entry->place).low;
    out->count = 0;
    for (int i = 0; i < CHUNK_CELLS; i++) {
        Block block = cells[i];
        if (block) {
            CellBox box = take_box(cells, chunk_cell((Cell){0}, i));
            add_solids(out, block, (CellBox){cell_add(origin, box.low), cell_add(origin, box.high)},
                       hulls);
        }
    }
}
