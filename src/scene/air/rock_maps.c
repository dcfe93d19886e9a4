#include "scene/air/rock_maps.h"

#include "base/hash.h"
#include "course/air/cave.h"
#include "render/rect.h"

#include <math.h>

_Static_assert((int)CAVERN_COLUMNS == (int)SLICE_COLUMNS && (int)CAVERN_ROWS == (int)SLICE_ROWS,
               "a texel for each cell of air");

#define TRUE_DEPTH 0.4f // metres within which a cave's depths are distances

enum {
    ROOM = 16, // so many are kept however old, which is a page of cards
};

static int texel_at(int x, int y) {
    return int_clamp(y, 0, CAVERN_ROWS - 1) * CAVERN_COLUMNS + int_clamp(x, 0, CAVERN_COLUMNS - 1);
}

static uint8_t signed_byte(float share) {
    return (uint8_t)scalar_clamp(128 + 127.5f * share, 0, 255);
}

// One sweep of a chamfer transform, forward if `way` is 1 and back if it is −1.
static void sweep(float *distances, int way) {
    static const int behind[][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    for (int i = way > 0 ? 0 : CAVERN_TEXELS - 1; i >= 0 && i < CAVERN_TEXELS; i += way) {
        for (int n = 0; n < COUNT_OF(behind); n++) {
            int other = texel_at(i % CAVERN_COLUMNS - way * behind[n][0],
                                 i / CAVERN_COLUMNS - way * behind[n][1]);
            distances[i] =
                scalar_min(distances[i], distances[other] + CAVERN_CELL * (n < 2 ? 1 : 1.414f));
        }
    }
}

static float mean_around(const float *values, int x, int y) {
    float sum = 0;
    for (int i = 0; i < 9; i++) {
        sum += values[texel_at(x + i % 3 - 1, y + i / 3 - 1)];
    }
    return sum / 9;
}

static void map_rock(RockTexel *texels, const float *depths) {
    float *rough = memory_zeroed((size_t)2 * CAVERN_TEXELS, sizeof *rough);
    float *smooth = rough + CAVERN_TEXELS;
    for (int i = 0; i < CAVERN_TEXELS; i++) {
        int x = i % CAVERN_COLUMNS, y = i / CAVERN_COLUMNS;
        bool is_rock = depths[i] > 0;
        bool at_edge = is_rock != (depths[texel_at(x + 1, y)] > 0) ||
                       is_rock != (depths[texel_at(x - 1, y)] > 0) ||
                       is_rock != (depths[texel_at(x, y + 1)] > 0) ||
                       is_rock != (depths[texel_at(x, y - 1)] > 0);
        rough[i] = at_edge ? scalar_min(scalar_abs(depths[i]), TRUE_DEPTH) : CAVERN_FAR_RANGE;
    }
    sweep(rough, 1);
    sweep(rough, -1);
    for (int i = 0; i < CAVERN_TEXELS; i++) {
        rough[i] *= scalar_sign(depths[i]);
    }
    for (int i = 0; i < CAVERN_TEXELS; i++) {
        smooth[i] = mean_around(rough, i % CAVERN_COLUMNS, i / CAVERN_COLUMNS);
    }
    for (int i = 0; i < CAVERN_TEXELS; i++) {
        int x = i % CAVERN_COLUMNS, y = i / CAVERN_COLUMNS;
        float across = smooth[texel_at(x + 1, y)] - smooth[texel_at(x - 1, y)];
        float up = smooth[texel_at(x, y + 1)] - smooth[texel_at(x, y - 1)];
        // Past the first cells the cave's own depths wander with its roughness.
        float depth = scalar_abs(rough[i]) > TRUE_DEPTH ? rough[i] : depths[i];
        texels[i] = (RockTexel){
            signed_byte(depth / CAVERN_NEAR_RANGE),
            {signed_byte(across / (2 * CAVERN_CELL)), signed_byte(up / (2 * CAVERN_CELL))},
            signed_byte(smooth[i] / CAVERN_FAR_RANGE)};
    }
    memory_free(rough);
}

// A wavering line of dye, which slides along the rock that it meets and fades over `length` metres.
static void sketch_streak(RockMap *map, Vec2 at, Vec2 way, float length) {
    const float stride = CAVERN_CELL / 2;
    float phase = 3 * (at.x + at.y);
    for (int step = 0; (float)step * stride < length; step++) {
        float gone = (float)step * stride;
        int x = (int)(at.x / CAVERN_CELL), y = (int)(at.y / CAVERN_CELL);
        const RockTexel *rock = &map->rock[texel_at(x, y)];
        if (!slice_holds(vec3(0, at.y, at.x), 0) || (rock->depth > 127 && gone > 1)) {
            return;
        }
        for (int i = 0; i < 25; i++) {
            int aside = i % 5 - 2, above = i / 5 - 2;
            uint8_t *root = map->sketch[texel_at(x + aside, y + above)].roots;
            float wanted =
                235 * (1 - gone / length) / (1 + 0.4f * (float)(aside * aside + above * above));
            *root = (uint8_t)scalar_max(*root, wanted);
        }
        Vec2 inward = {(float)rock->inward[0] / 127.5f - 1, (float)rock->inward[1] / 127.5f - 1};
        float nearness = scalar_clamp(((float)rock->distance - 70) / 50, 0, 1);
        float into = scalar_max(inward.x * way.x + inward.y * way.y, 0);
        Vec2 heading = vec2_sub(way, vec2_scale(inward, into * nearness));
        heading = vec2_add(
            heading, vec2_scale(vec2(-way.y, way.x), 0.25f * sinf(18 * gone / length + phase)));
        at = vec2_add(at, vec2_scale(vec2_unit(heading), stride));
    }
}

static void sketch_winds(RockMap *map, const Slice *slice) {
    for (int row = 0; row < CAVE_ROWS && slice->breeze != 0; row += 2) {
        sketch_streak(map, vec2(slice->breeze > 0 ? 0 : SLICE_WIDTH, CAVE_TILE * (float)row),
                      vec2(scalar_sign(slice->breeze), 0),
                      SLICE_WIDTH * (1 + 0.4f * sinf(2.4f * (float)row)));
    }
    ARRAY_EACH (vent, &slice->vents) {
        Vec2 way = {cosf(vent->angle * RADIANS_PER_DEGREE), sinf(vent->angle * RADIANS_PER_DEGREE)};
        for (int i = -1; i <= 1; i++) {
            float aside = 0.35f * vent->width * (float)i;
            sketch_streak(map,
                          vec2(vent->position.z - way.y * aside, vent->position.y + way.x * aside),
                          way, 2.5f * vent->speed);
        }
    }
}

static uint64_t key_of(const Slice *slice) {
    const float numbers[] = {(float)slice->seed, slice->roughness, slice->breeze};
    uint64_t key = hash_bytes(1, numbers, sizeof numbers);
    ARRAY_EACH (row, &slice->rows) {
        key = hash_bytes(key, *row, CAVE_COLUMNS);
    }
    ARRAY_EACH (pad, &slice->pads) {
        const float shape[] = {pad->position.y, pad->position.z, pad->width};
        key = hash_bytes(key, shape, sizeof shape);
    }
    ARRAY_EACH (vent, &slice->vents) {
        const float shape[] = {vent->position.y, vent->position.z, vent->width, vent->angle,
                               vent->speed};
        key = hash_bytes(key, shape, sizeof shape);
    }
    return key;
}

const RockMap *rock_maps_find(RockMaps *store, const Slice *slice) {
    uint64_t key = key_of(slice);
    ARRAY_EACH (map, &store->maps) {
        if ((*map)->key == key) {
            (*map)->idle_frames = 0;
            return *map;
        }
    }
    RockMap *map = memory_zeroed(1, sizeof *map);
    map->key = key;
    Cave cave;
    cave_create(&cave, slice);
    map_rock(map->rock, cave.depths);
    grotto_sow(&map->grotto, slice, &cave);
    cave_destroy(&cave);
    sketch_winds(map, slice);
    ARRAY_PUSH(&store->maps, map);
    return map;
}

CavernSheet *rock_maps_new_sheet(RockMaps *store) {
    if (store->sheets_used == store->sheets.count) {
        ARRAY_PUSH(&store->sheets, memory_zeroed(1, sizeof(CavernSheet)));
    }
    return store->sheets.items[store->sheets_used++];
}

void rock_maps_begin_frame(RockMaps *store) {
    store->sheets_used = 0;
    for (int i = 0; i < store->maps.count; i++) {
        RockMap *map = store->maps.items[i];
        map->idle_frames = int_min(map->idle_frames + 1, 2);
        if (map->idle_frames == 2 && store->maps.count > ROOM) {
            memory_free(map);
            ARRAY_REMOVE(&store->maps, i);
            i--;
        }
    }
}

void rock_maps_destroy(RockMaps *store) {
    ARRAY_EACH (map, &store->maps) {
        memory_free(*map);
    }
    ARRAY_EACH (sheet, &store->sheets) {
        memory_free(*sheet);
    }
    ARRAY_FREE(&store->maps);
    ARRAY_FREE(&store->sheets);
}
