#include "course/air/cave.h"

#include "base/hash.h"
#include "course/things.h"

// The Gaussian's spread. Any more, and a tile that stands alone would be smoothed away.
#define SMOOTHING 0.8f                       // metres
#define METRES_A_SHARE (SMOOTHING * 2.5066f) // √2π: turns a share of rock into a depth
#define PAD_HEADROOM 3.0f
#define PAD_ELBOW_ROOM 0.5f
#define SHALLOWEST 0.01f // no depth is nearer zero, so that no edge has no length
#define ROCK_FRICTION 0.9f

enum {
    CELLS_A_TILE = 8,
    REACH = 12, // cells to each side that the Gaussian takes in
    LINE_LENGTH = SLICE_COLUMNS + 2,
};

static float centre_of(int cell) {
    return SLICE_CELL * ((float)cell + 0.5f);
}

// ---- Depths ----

// Each cell's share of rock. The Gaussian goes along the bitmap's rows, and then up the columns.
static void smooth(float *shares, const Slice *slice) {
    float weights[2 * REACH + 1], total = 0;
    for (int i = 0; i < COUNT_OF(weights); i++) {
        float spreads = SLICE_CELL * (float)(i - REACH) / SMOOTHING;
        weights[i] = scalar_exp(-spreads * spreads / 2);
        total += weights[i];
    }
    for (int x = 0; x < SLICE_COLUMNS; x++) {
        float rows[CAVE_ROWS] = {0};
        for (int i = 0; i < COUNT_OF(weights); i++) {
            int column = int_max(x + i - REACH, 0) / CELLS_A_TILE;
            for (int row = 0; row < CAVE_ROWS; row++) {
                rows[row] += slice_is_rock(slice, column, row) ? weights[i] / total : 0;
            }
        }
        for (int y = 0; y < SLICE_ROWS; y++) {
            float sum = 0;
            for (int i = 0; i < COUNT_OF(weights); i++) {
                int height = int_clamp(y + i - REACH, 0, SLICE_ROWS - 1) + CELLS_A_TILE / 2;
                sum += weights[i] * rows[CAVE_ROWS - 1 - height / CELLS_A_TILE];
            }
            shares[y * SLICE_COLUMNS + x] = sum / total;
        }
    }
}

static float lattice_value(uint64_t seed, int x, int y) {
    uint64_t hash = hash_mix(hash_mix(hash_mix(seed, (uint64_t)x), (uint64_t)y), seed);
    return (float)(hash >> 48) / 32768 - 1;
}

static float eased(int cell, int spacing) {
    float share = (float)(cell % spacing) / (float)spacing;
    return share * share * (3 - 2 * share);
}

// From −1 to 1, with a random value every `spacing` cells.
static float noise(uint64_t seed, int x, int y, int spacing) {
    int left = x / spacing, low = y / spacing;
    float across = eased(x, spacing), lines[2];
    for (int i = 0; i < 2; i++) {
        lines[i] = scalar_lerp(lattice_value(seed, left, low + i),
                               lattice_value(seed, left + 1, low + i), across);
    }
    return scalar_lerp(lines[0], lines[1], eased(y, spacing));
}

// The amounts add up to less than the depth of open air, so that no speck of rock floats in it.
static float bumps(int seed, int x, int y) {
    return 0.5f * noise(hash_mix(1, (uint64_t)seed), x, y, 9) +
           0.25f * noise(hash_mix(2, (uint64_t)seed), x, y, 4);
}

static float depth_in_box(float aside, float half_width, float above, float low, float high) {
    return scalar_min(half_width - scalar_abs(aside), scalar_min(above - low, high - above));
}

static float with_pads(const Slice *slice, float depth, float z, float y) {
    ARRAY_EACH (pad, &slice->pads) {
        depth =
            scalar_min(depth, -depth_in_box(z - pad->position.z, pad->width / 2 + PAD_ELBOW_ROOM,
                                            y - pad->position.y, 0, PAD_HEADROOM));
    }
    ARRAY_EACH (pad, &slice->pads) {
        depth = scalar_max(depth, depth_in_box(z - pad->position.z, pad->width / 2,
                                               y - pad->position.y, -PAD_THICKNESS, 0));
    }
    return depth;
}

static void measure_depths(float *depths, const Slice *slice) {
    smooth(depths, slice);
    for (int y = 0; y < SLICE_ROWS; y++) {
        for (int x = 0; x < SLICE_COLUMNS; x++) {
            float *depth = &depths[y * SLICE_COLUMNS + x];
            *depth = (*depth - 0.5f) * METRES_A_SHARE + slice->roughness * bumps(slice->seed, x, y);
            *depth = with_pads(slice, *depth, centre_of(x), centre_of(y));
            *depth = *depth > 0 ? scalar_max(*depth, SHALLOWEST) : scalar_min(*depth, -SHALLOWEST);
        }
    }
}

static float depth_of_cell(const Cave *cave, int x, int y) {
    return cave->depths[int_clamp(y, 0, SLICE_ROWS - 1) * SLICE_COLUMNS +
                        int_clamp(x, 0, SLICE_COLUMNS - 1)];
}

float cave_depth(const Cave *cave, Vec3 point) {
    float x = scalar_clamp(point.z / SLICE_CELL - 0.5f, 0, SLICE_COLUMNS);
    float y = scalar_clamp(point.y / SLICE_CELL - 0.5f, 0, SLICE_ROWS);
    int left = (int)x, low = (int)y;
    float lines[2];
    for (int i = 0; i < 2; i++) {
        lines[i] = scalar_lerp(depth_of_cell(cave, left, low + i),
                               depth_of_cell(cave, left + 1, low + i), x - (float)left);
    }
    return scalar_lerp(lines[0], lines[1], y - (float)low);
}

// ---- The outline, by marching squares over the cells' centres and one more ring far outside ----

static float place_of(int cell, int count) {
    return cell < 0        ? -CAVE_MARGIN
           : cell >= count ? SLICE_CELL * (float)count + CAVE_MARGIN
                           : centre_of(cell);
}

// The line from a centre to the next one to the right, or above.
typedef struct {
    int x, y;
    bool is_upright;
} Side;

static int side_number(Side side) {
    return 2 * ((side.y + 1) * LINE_LENGTH + side.x + 1) + side.is_upright;
}

static Vec3 crossing(const Cave *cave, Side side) {
    int x = side.x + !side.is_upright, y = side.y + side.is_upright;
    float here = depth_of_cell(cave, side.x, side.y), there = depth_of_cell(cave, x, y);
    return vec3_lerp(vec3(0, place_of(side.y, SLICE_ROWS), place_of(side.x, SLICE_COLUMNS)),
                     vec3(0, place_of(y, SLICE_ROWS), place_of(x, SLICE_COLUMNS)),
                     here / (here - there));
}

// Going anticlockwise round the square, an edge runs from each way into the rock to the next way
// out. For now its `next` is the number of that side.
static void trace_square(Cave *cave, int x, int y, int *starting_at) {
    const bool is_rock[] = {depth_of_cell(cave, x, y) > 0, depth_of_cell(cave, x + 1, y) > 0,
                            depth_of_cell(cave, x + 1, y + 1) > 0,
                            depth_of_cell(cave, x, y + 1) > 0};
    const Side sides[] = {{x, y, false}, {x + 1, y, true}, {x, y + 1, false}, {x, y, true}};
    for (int in = 0; in < 4; in++) {
        int out = (in + 1) % 4;
        if (is_rock[in] || !is_rock[out]) {
            continue;
        }
        while (is_rock[(out + 1) % 4]) {
            out = (out + 1) % 4;
        }
        ARRAY_PUSH(&cave->edges, (CaveEdge){crossing(cave, sides[in]), crossing(cave, sides[out]),
                                            side_number(sides[out])});
        starting_at[side_number(sides[in])] = cave->edges.count;
    }
}

void cave_create(Cave *out, const Slice *slice) {
    *out = (Cave){memory_zeroed((size_t)SLICE_COLUMNS * SLICE_ROWS, sizeof(float))};
    measure_depths(out->depths, slice);
    int *starting_at = memory_zeroed((size_t)2 * LINE_LENGTH * (SLICE_ROWS + 2), sizeof(int));
    for (int y = -1; y < SLICE_ROWS; y++) {
        for (int x = -1; x < SLICE_COLUMNS; x++) {
            trace_square(out, x, y, starting_at);
        }
    }
    ARRAY_EACH (edge, &out->edges) {
        edge->next = starting_at[edge->next] - 1;
    }
    memory_free(starting_at);
}

void cave_destroy(Cave *cave) {
    memory_free(cave->depths);
    ARRAY_FREE(&cave->edges);
    cave->depths = NULL;
}

// ---- Walls ----

// Each edge has four points: near and far at its start, and likewise at its end. It ends on the
// next one's if there is one, so that nothing catches on the seam.
void cave_add_walls(const Cave *cave, ByWorld *physics) {
    if (cave->edges.count == 0) {
        return;
    }
    ARRAY(Vec3) points = {0};
    ARRAY(uint32_t) corners = {0};
    ARRAY_EACH (edge, &cave->edges) {
        uint32_t start = (uint32_t)points.count;
        uint32_t end = edge->next >= 0 ? 4 * (uint32_t)edge->next : start + 2;
        for (int i = 0; i < 4; i++) {
            Vec3 point = i < 2 ? edge->from : edge->to;
            point.x = i % 2 ? CAVE_HALF_DEPTH : -CAVE_HALF_DEPTH;
            ARRAY_PUSH(&points, point);
        }
        const uint32_t triangles[] = {start, end, end + 1, start, end + 1, start + 1};
        for (int i = 0; i < COUNT_OF(triangles); i++) {
            ARRAY_PUSH(&corners, triangles[i]);
        }
    }
    ByGeometry mesh =
        by_mesh_create(physics, points.items, points.count, corners.items, corners.count / 3);
    by_shape_create(physics, by_body_create(physics, &(ByBodyDef){.type = BY_STATIC}),
                    &(ByShapeDef){.kind = BY_MESH,
                                  .geometry = mesh,
                                  .friction = ROCK_FRICTION,
                                  .reports = true,
                                  .user = SHAPE_IS_GROUND});
    ARRAY_FREE(&points);
    ARRAY_FREE(&corners);
}
