#include "scene/workshop.h"

#include <math.h>

// The clock starts again after this many seconds, before a float would grow too coarse for it.
#define CLOCK_PERIOD 7200.0

Scene *scene_create(void) {
    return memory_zeroed(1, sizeof(Scene));
}

void scene_destroy(Scene *scene) {
    if (!scene) {
        return;
    }
    ARRAY_EACH (sheet, &scene->sheets) {
        picture_destroy(*sheet);
        memory_free(*sheet);
    }
    ARRAY_FREE(&scene->sheets);
    rock_maps_destroy(&scene->rock_maps);
    tableaux_destroy(&scene->tableaux);
    models_destroy(&scene->models);
    memory_free(scene);
}

void scene_begin_frame(Scene *scene, float seconds) {
    scene->clock = fmod(scene->clock + seconds, CLOCK_PERIOD);
    scene->sheets_used = 0;
    rock_maps_begin_frame(&scene->rock_maps);
    models_begin_frame(&scene->models);
}

void scene_set_reduced_motion(Scene *scene, bool reduced) {
    scene->reduced_motion = reduced;
}

Picture *scene_new_sheet(Scene *scene) {
    if (scene->sheets_used == scene->sheets.count) {
        ARRAY_PUSH(&scene->sheets, memory_zeroed(1, sizeof(Picture)));
    }
    Picture *sheet = scene->sheets.items[scene->sheets_used++];
    stage_clear(&sheet->stage);
    return sheet;
}

Brush scene_brush(Scene *scene, Stage *stage) {
    return (Brush){stage, &scene->models, scene->reduced_motion ? 0 : (float)scene->clock,
                   TRANSFORM_IDENTITY};
}
