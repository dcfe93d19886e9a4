#include "scene/world/world_pictures.h"

#include "base/hash.h"
#include "scene/workshop.h"
#include "scene/world/chunk_mesh.h"
#include "scene/world/figures.h"
#include "scene/yard/weather.h"

#define RELIEF_BASE 1.5f // columns' widths of earth under the lowest
#define MOST_RISE 0.5f   // of a column's width, for each half metre

const Picture *scene_block_picture(Scene *scene, Block block, int width, int height) {
    Picture *picture = scene_new_sheet(scene);
    brush_model(scene_still_brush(scene, picture), block_model(&scene->models, block), 0);
    return scene_finish_cutout(picture, width, height);
}

const Picture *scene_crate_picture(Scene *scene, const CrateKind *kind, int width, int height) {
    Picture *picture = scene_new_sheet(scene);
    figures_draw_crate(scene_still_brush(scene, picture), kind);
    return scene_finish_cutout(picture, width, height);
}

const Picture *scene_marker_picture(Scene *scene, int width, int height) {
    Picture *picture = scene_new_sheet(scene);
    figures_draw_marker(scene_still_brush(scene, picture));
    return scene_finish_cutout(picture, width, height);
}

static Colour top_colour(const Relief *relief, int column) {
    int top = relief->tops[column];
    if (top == OF_GRASS) { // paler as it rises, as on a map
        return colour_shaded(block_colour(OF_GRASS),
                             0.75f + 0.035f * (float)int_min(relief->heights[column], 24));
    }
    return top == RELIEF_MACHINE     ? COLOUR_YELLOW
           : top                     ? block_colour((BlockMaterial)top)
           : relief->heights[column] ? block_colour(OF_GRASS)
                                     : climate_of(MOOD_DAY)->water;
}

// Like columns in a row are one box. A wide world's heights are stretched, or it would look flat.
static void build_relief(Kit kit, const void *source) {
    const Relief *relief = source;
    float rise = scalar_max(MOST_RISE / (float)relief->step, 0.3f);
    for (int first = 0, end = 1; first < RELIEF_SIDE * RELIEF_SIDE; first = end++) {
        while (end % RELIEF_SIDE && relief->tops[end] == relief->tops[first] &&
               relief->heights[end] == relief->heights[first]) {
            end++;
        }
        int row = first / RELIEF_SIDE;
        float length = (float)(end - first);
        float height = 0.2f + rise * (float)int_max(relief->heights[first], 1);
        kit_box(
            kit_at(kit, (float)(first % RELIEF_SIDE) + length / 2, height / 2, (float)row + 0.5f),
            ((Paint){top_colour(relief, first), FINISH_MATT}), vec3(length, height, 1), 0);
    }
    kit_box(kit_at(kit, RELIEF_SIDE / 2.0f, -RELIEF_BASE / 2, RELIEF_SIDE / 2.0f),
            ((Paint){climate_of(MOOD_DAY)->earth, FINISH_MATT}),
            vec3(RELIEF_SIDE, RELIEF_BASE, RELIEF_SIDE), 0);
}

const Picture *scene_relief_picture(Scene *scene, const Relief *relief, int width, int height) {
    Picture *picture = scene_new_sheet(scene);
    const Model *model =
        models_make(&scene->models, hash_bytes(0, relief, sizeof *relief), build_relief, relief);
    brush_model(scene_still_brush(scene, picture), model, 0);
    return scene_finish_cutout(picture, width, height);
}
