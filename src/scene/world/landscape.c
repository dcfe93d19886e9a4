// All of a world that stands still: the sky, the sea, the ground and the blocks.

#include "scene/world/watching.h"
#include "scene/yard/land.h"
#include "scene/yard/weather.h"

#include <math.h>

#define SEA_LEVEL (-1.3f)
#define GROUND_DEPTH 2.0f
#define LEAST_SIGHT 330.0f // m to where the fog closes
#define MOST_SIGHT 900.0f
#define GLASS_OPACITY 0.45f
#define CHEVRON_SIGHT 160.0f

enum {
    SPARE_LOOKS = 64, // that are kept unused, for an undo or a glance back
};

// ---- Chunks ----

static const ChunkModels *models_of(ChunkLooks *chunks, const Chunk *chunk) {
    int index = lookup_find(&chunks->lookup, chunk->hash);
    if (index < 0) {
        index = chunks->looks.count;
        lookup_set(&chunks->lookup, chunk->hash, index);
        ARRAY_PUSH(&chunks->looks, (ChunkLook){chunk->hash, chunk_models_create(chunk)});
    }
    chunks->looks.items[index].last_used = chunks->frame;
    return chunks->looks.items[index].models;
}

// Only once there are more than the world has chunks, so that none is remade for being out of
// sight.
static void drop_unused(ChunkLooks *chunks, const Blocks *blocks) {
    if (chunks->looks.count <= blocks->entries.count + SPARE_LOOKS) {
        return;
    }
    ARRAY_EACH (entry, &blocks->entries) {
        int index = lookup_find(&chunks->lookup, entry->chunk->hash);
        if (index >= 0) {
            chunks->looks.items[index].last_used = chunks->frame;
        }
    }
    int kept = 0;
    lookup_clear(&chunks->lookup);
    ARRAY_EACH (look, &chunks->looks) {
        if (look->last_used < chunks->frame - 1) {
            chunk_models_destroy(look->models);
        } else {
            lookup_set(&chunks->lookup, look->hash, kept);
            chunks->looks.items[kept++] = *look;
        }
    }
    chunks->looks.count = kept;
}

void landscape_forget(ChunkLooks *chunks) {
    ARRAY_EACH (look, &chunks->looks) {
        chunk_models_destroy(look->models);
    }
    ARRAY_FREE(&chunks->looks);
    lookup_destroy(&chunks->lookup);
}

static void draw_if_any(Brush brush, Layer layer, const Model *model, Colour colour) {
    if (model->meshes[DETAIL_FINE].indices.count) {
        brush_model(brush_on(brush, layer), model, colour);
    }
}

static void draw_chunks(Brush brush, ChunkLooks *chunks, const Blocks *blocks, float seconds) {
    chunks->frame++;
    drop_unused(chunks, blocks);
    float travel = fmodf(seconds * BELT_SPEED, CHEVRON_PITCH);
    ARRAY_EACH (entry, &blocks->entries) {
        Bounds box = block_bounds(chunk_cells(entry->place));
        float distance = vec3_distance(bounds_centre(box), brush.stage->camera.eye);
        if (distance > brush.stage->weather.fog_far + CHUNK_SIDE) {
            continue;
        }
        const ChunkModels *models = models_of(chunks, entry->chunk);
        Brush corner = brush_moved(brush, box.low);
        draw_if_any(corner, LAYER_BLOCKS, &models->solid, 0);
        draw_if_any(corner, LAYER_GLASS, &models->glass, colour_faded(COLOUR_WHITE, GLASS_OPACITY));
        for (int facing = 0; facing < FACING_COUNT && distance < CHEVRON_SIGHT; facing++) {
            Cell way = facing_step(facing);
            draw_if_any(brush_moved(corner, vec3((float)way.x * travel, 0, (float)way.z * travel)),
                        LAYER_DECAL, &models->chevrons[facing], COLOUR_WHITE);
        }
    }
}

// ---- The rest ----

static void draw_ground(Brush brush, float side, const Climate *climate) {
    // A hair lower than it is, so that blocks which are flush with it show.
    Brush top = brush_moved(brush, vec3(0, -0.004f, 0));
    brush_tile(brush_on(top, LAYER_BLOCKS), side, side, block_colour(OF_GRASS));
    for (int i = 0; i < 4; i++) {
        Brush bank = brush_moved(brush_turned(top, AXIS_Y, (float)i * PI / 2),
                                 vec3(0, -GROUND_DEPTH / 2, side / 2));
        brush_tile(brush_turned(bank, AXIS_X, PI / 2), side, GROUND_DEPTH, climate->earth);
    }
}

// Round the ground, not under it, so that nothing is drawn twice.
static void draw_sea(Brush brush, float side, const Climate *climate) {
    float half = side / 2, reach = 2 * STAGE_FAR;
    for (int i = 0; i < 4; i++) {
        Brush quarter = brush_turned(brush, AXIS_Y, (float)i * PI / 2);
        brush_tile(brush_moved(quarter, vec3(reach / 2 - half, SEA_LEVEL, half + reach / 2)), reach,
                   reach, climate->water);
    }
}

void landscape_draw(Brush brush, ChunkLooks *chunks, const World *world, float seconds) {
    const Climate *climate = climate_of(MOOD_DAY);
    Stage *stage = brush.stage;
    float side = (float)world_ground(world);
    float distance = vec3_distance(stage->camera.eye, stage->camera.target);
    stage->weather = climate->weather;
    stage->weather.fog_near = 20 + distance;
    stage->weather.fog_far = scalar_clamp(LEAST_SIGHT + 2 * distance, LEAST_SIGHT, MOST_SIGHT);
    stage_aim_shadows(stage);
    draw_chunks(brush, chunks, world_blocks(world), seconds);

    brush.shadowless = true;
    if (side > 0) {
        draw_ground(brush, side, climate);
    }
    if (world_settings(world)->sea) {
        draw_sea(brush, side, climate);
    }
    // The far hills keep pace with the eye, as they would if they were as far as they look.
    Brush horizon = brush_moved(brush, vec3(stage->camera.eye.x, 0, stage->camera.eye.z));
    land_draw_distance(horizon, &(Yard){.island = stage->weather.fog_far * 0.8f});
}
