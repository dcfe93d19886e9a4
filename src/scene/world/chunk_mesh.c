#include "scene/world/chunk_mesh.h"

#include "base/hash.h"

#define BELT_COLOUR COLOUR(0x343941)
// So coarse that the renderer always picks the finest mesh, which is the only one.
#define ONLY_DETAIL_GRAIN 1e4f
#define CHEVRON_LIFT 0.004f

// What one cell shows in one direction. Equal ones may merge.
typedef struct {
    Block block;        // 0 for nothing. On a side or underneath, only its material
    uint8_t start, end; // a side's height in quarters, at its low and its high end
} Facet;

typedef struct {
    Facet at[CHUNK_SIDE][CHUNK_SIDE]; // by row, then column
} Sheet;

// A box of cells, and how each is seen: one chunk, or one block.
typedef struct {
    const Block *cells;
    Kit solid, glass;
} Mesher;

// The materials' own colours are dim in this light, beside the machines.
Colour block_colour(BlockMaterial material) {
    return material == OF_GRASS ? COLOUR(0x86b256)
           : material == OF_ROAD
               ? COLOUR(0x59616d)
               : colour_shaded(COLOUR(block_material_info(material)->colour), 1.2f);
}

static bool is_clear(Block block) {
    return block_material_info(block_material(block))->sheen == SHEEN_CLEAR;
}

static Block cell_of(const Block *cells, Cell cell) {
    bool inside = (unsigned)(cell.x | cell.y | cell.z) < CHUNK_SIDE;
    return inside ? cells[chunk_index(cell.x, cell.y, cell.z)] : 0;
}

// ---- What shows ----

static Facet side_of(Block block, Face face) {
    if (block_is_cube(block)) {
        return (Facet){block, BLOCK_QUARTERS, BLOCK_QUARTERS};
    }
    BlockShape shape = block_shape(block);
    bool across_x = face / 2 == 0, high = face % 2 == 0;
    return (Facet){(Block)block_material(block),
                   (uint8_t)block_corner_height(shape, across_x && high, !across_x && high),
                   (uint8_t)block_corner_height(shape, !across_x || high, across_x || high)};
}

static bool has_full_top(Block block) {
    return block_shape(block).low == BLOCK_QUARTERS;
}

static Facet facet_of(Block block, Block beyond, Face face) {
    bool may_hide = beyond && (!is_clear(beyond) || is_clear(block));
    if (face == FACE_POS_Y) {
        return (Facet){may_hide && has_full_top(block) ? 0 : block};
    }
    if (face == FACE_NEG_Y) {
        return (Facet){may_hide && has_full_top(beyond) ? 0 : (Block)block_material(block)};
    }
    Facet own = side_of(block, face), other = side_of(beyond, face_opposite(face));
    bool hidden =
        own.start + own.end == 0 || (may_hide && other.start >= own.start && other.end >= own.end);
    return hidden ? (Facet){0} : own;
}

// A side's columns run along the ground and its rows upwards; otherwise they are X and Z.
static Cell cell_on_sheet(Face face, int layer, int column, int row) {
    return face / 2 == 0   ? (Cell){layer, row, column}
           : face / 2 == 1 ? (Cell){column, layer, row}
                           : (Cell){column, row, layer};
}

// ---- Triangles ----

static Paint paint_of(Block block, Vec3 normal) {
    static const Finish finishes[] = {[SHEEN_MATT] = FINISH_MATT,
                                      [SHEEN_METAL] = FINISH_STEEL,
                                      [SHEEN_CLEAR] = FINISH_PAINT,
                                      [SHEEN_GLOW] = FINISH_GLOW};
    Paint paint = {block_colour(block_material(block)),
                   finishes[block_material_info(block_material(block))->sheen]};
    if (block_shape(block).form == BLOCK_BELT) {
        paint = (Paint){BELT_COLOUR, FINISH_MATT};
    } else if (is_clear(block)) { // which is drawn unlit
        paint.colour = colour_shaded(paint.colour, 1 + 0.35f * normal.y - 0.15f * normal.x);
    }
    return paint;
}

// Three or four corners in a plane, in either order round it.
static void add_polygon(const Mesher *mesher, Block block, const Vec3 *corners, int count,
                        Vec3 outward) {
    Vec3 normal =
        vec3_cross(vec3_sub(corners[2], corners[0]), vec3_sub(corners[count - 1], corners[1]));
    bool backwards = vec3_dot(normal, outward) < 0;
    normal = vec3_unit(backwards ? vec3_negate(normal) : normal);
    // A gentle slope is lit as a steeper one, or hills would look flat under a high sun.
    normal = normal.y > 0.9f ? vec3_unit(vec3_mul(normal, vec3(2, 1, 2))) : normal;
    Kit kit = is_clear(block) ? mesher->glass : mesher->solid;
    Paint paint = paint_of(block, normal);
    uint32_t first = 0;
    for (int i = 0; i < count; i++) {
        first =
            kit_vertex(kit, paint, corners[backwards ? count - 1 - i : i], normal) - (uint32_t)i;
    }
    for (uint32_t i = 2; i < (uint32_t)count; i++) {
        kit_triangle(kit, first, first + i - 1, first + i);
    }
}

// A corner's top folds along the diagonal that runs from its lowest corner to its highest.
static void add_top(const Mesher *mesher, Block block, Bounds box) {
    BlockShape shape = block_shape(block);
    Vec3 corners[6];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        bool high_x = i % 4 == 1 || i % 4 == 2, high_z = i % 4 >= 2;
        float height = (float)block_corner_height(shape, high_x, high_z) / BLOCK_QUARTERS;
        corners[i] = vec3(high_x ? box.high.x : box.low.x, box.low.y + height,
                          high_z ? box.high.z : box.low.z);
    }
    if (shape.form != BLOCK_PEAK && shape.form != BLOCK_VALLEY) {
        add_polygon(mesher, block, corners, 4, vec3_axis(1));
        return;
    }
    int first = corners[0].y != corners[2].y ? 0 : 1;
    add_polygon(mesher, block, corners + first, 3, vec3_axis(1));
    add_polygon(mesher, block, corners + first + 2, 3, vec3_axis(1));
}

static void add_facet(const Mesher *mesher, Facet facet, Face face, CellBox cells) {
    Bounds box = block_bounds(cells);
    Vec3 low = box.low, high = box.high;
    if (face == FACE_POS_Y) {
        add_top(mesher, facet.block, box);
        return;
    }
    Vec3 corners[4] = {
        low, {high.x, low.y, low.z}, {high.x, low.y, high.z}, {low.x, low.y, high.z}};
    if (face != FACE_NEG_Y) {
        Vec3 start = {face == FACE_POS_X ? high.x : low.x, low.y,
                      face == FACE_POS_Z ? high.z : low.z};
        Vec3 end = {face == FACE_NEG_X ? low.x : high.x, low.y,
                    face == FACE_NEG_Z ? low.z : high.z};
        corners[0] = start;
        corners[1] = end;
        corners[2] = vec3(end.x, high.y - 1 + (float)facet.end / BLOCK_QUARTERS, end.z);
        corners[3] = vec3(start.x, high.y - 1 + (float)facet.start / BLOCK_QUARTERS, start.z);
    }
    add_polygon(mesher, facet.block, corners, 4, face_normal(face));
}

// ---- Merging ----

static bool is_row_of(const Sheet *sheet, int row, int first, int last, Facet facet) {
    for (int column = first; column <= last; column++) {
        if (memcmp(&sheet->at[row][column], &facet, sizeof facet) != 0) {
            return false;
        }
    }
    return true;
}

// Whether like facets lie in one plane, along the columns or along the rows.
static bool can_merge(Facet facet, Face face, bool along_rows) {
    if (face / 2 != 1) {
        return facet.start == facet.end && (!along_rows || facet.start == BLOCK_QUARTERS);
    }
    BlockShape shape = block_shape(facet.block);
    return shape.low == shape.high ||
           (shape.form == BLOCK_SLOPE && shape.facing % 2 == (int)along_rows);
}

static void merge_sheet(const Mesher *mesher, Sheet *sheet, Face face, int layer) {
    for (int i = 0; i < CHUNK_SIDE * CHUNK_SIDE; i++) {
        int column = i % CHUNK_SIDE, row = i / CHUNK_SIDE, last_column = column, last_row = row;
        Facet facet = sheet->at[row][column];
        if (!facet.block) {
            continue;
        }
        while (can_merge(facet, face, false) && last_column + 1 < CHUNK_SIDE &&
               is_row_of(sheet, row, last_column + 1, last_column + 1, facet)) {
            last_column++;
        }
        while (can_merge(facet, face, true) && last_row + 1 < CHUNK_SIDE &&
               is_row_of(sheet, last_row + 1, column, last_column, facet)) {
            last_row++;
        }
        for (int j = row; j <= last_row; j++) {
            memset(&sheet->at[j][column], 0, (size_t)(last_column - column + 1) * sizeof facet);
        }
        add_facet(mesher, facet, face,
                  (CellBox){cell_on_sheet(face, layer, column, row),
                            cell_on_sheet(face, layer, last_column, last_row)});
    }
}

static void add_faces(const Mesher *mesher, Face face) {
    Sheet sheets[CHUNK_SIDE] = {0};
    Cell step = face_step(face);
    for (int i = 0; i < CHUNK_CELLS; i++) {
        if (mesher->cells[i]) {
            Cell cell = chunk_cell((Cell){0}, i);
            Facet *facet = face / 2 == 0   ? &sheets[cell.x].at[cell.y][cell.z]
                           : face / 2 == 1 ? &sheets[cell.y].at[cell.z][cell.x]
                                           : &sheets[cell.z].at[cell.y][cell.x];
            *facet = facet_of(mesher->cells[i], cell_of(mesher->cells, cell_add(cell, step)), face);
        }
    }
    for (int layer = 0; layer < CHUNK_SIDE; layer++) {
        merge_sheet(mesher, &sheets[layer], face, layer);
    }
}

// ---- Belts ----

// They start towards the back of the block, so that moving on by their pitch keeps them on it.
static void add_chevrons(Kit kit, Cell cell, BlockShape shape) {
    kit = kit_at(kit, (float)cell.x + 0.5f,
                 (float)cell.y + (float)shape.high / BLOCK_QUARTERS + CHEVRON_LIFT,
                 (float)cell.z + 0.5f);
    kit = kit_turned(kit, AXIS_Y, (float)shape.facing * PI / 2);
    for (int i = 0; i < 4; i++) {
        Kit arm = kit_at(kit, i % 2 ? 0.16f : -0.16f, 0, i / 2 ? -0.5f : 0);
        kit_tile(kit_turned(arm, AXIS_Y, i % 2 ? 0.4f : -0.4f),
                 ((Paint){COLOUR_YELLOW, FINISH_MATT}), 0.37f, 0.06f);
    }
}

// ---- Models ----

static Kit kit_for(Model *model) {
    model->grain = ONLY_DETAIL_GRAIN;
    return (Kit){model, DETAIL_FINE, TRANSFORM_IDENTITY};
}

ChunkModels *chunk_models_create(const Chunk *chunk) {
    ChunkModels *models = memory_zeroed(1, sizeof *models);
    Mesher mesher = {chunk->cells, kit_for(&models->solid), kit_for(&models->glass)};
    for (int face = 0; face < FACE_COUNT; face++) {
        add_faces(&mesher, (Face)face);
    }
    for (int i = 0; i < CHUNK_CELLS; i++) {
        BlockShape shape = block_shape(chunk->cells[i]);
        if (shape.form == BLOCK_BELT) {
            add_chevrons(kit_for(&models->chevrons[shape.facing]), chunk_cell((Cell){0}, i), shape);
        }
    }
    mesh_finish(&models->solid.meshes[DETAIL_FINE]);
    mesh_finish(&models->glass.meshes[DETAIL_FINE]);
    for (int i = 0; i < FACING_COUNT; i++) {
        mesh_finish(&models->chevrons[i].meshes[DETAIL_FINE]);
    }
    return models;
}

void chunk_models_destroy(ChunkModels *models) {
    model_destroy(&models->solid);
    model_destroy(&models->glass);
    for (int i = 0; i < FACING_COUNT; i++) {
        model_destroy(&models->chevrons[i]);
    }
    memory_free(models);
}

static void build_block(Kit kit, const void *source) {
    Block block = *(const Block *)source;
    Mesher mesher = {NULL, kit, kit};
    for (int face = 0; face < FACE_COUNT; face++) {
        Facet facet = facet_of(block, 0, (Face)face);
        if (facet.block) {
            add_facet(&mesher, facet, (Face)face, (CellBox){0});
        }
    }
    BlockShape shape = block_shape(block);
    if (shape.form == BLOCK_BELT) {
        Vec3 ahead = vec3_scale(block_belt_velocity(block), CHEVRON_PITCH / 2 / BELT_SPEED);
        add_chevrons(kit_at(kit, ahead.x, 0, ahead.z), (Cell){0}, shape);
    }
}

const Model *block_model(Models *models, Block block) {
    return models_make(models, hash_mix((uintptr_t)build_block, block), build_block, &block);
}
