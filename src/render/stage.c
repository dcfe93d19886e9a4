#include "render/stage.h"

void stage_clear(Stage *stage) {
    *stage = (Stage){.instances = stage->instances};
    stage->instances.count = 0;
}

void stage_destroy(Stage *stage) {
    ARRAY_FREE(&stage->instances);
}

void stage_add(Stage *stage, Instance instance) {
    if (instance.model->meshes[DETAIL_FINE].indices.count) {
        instance.tint = instance.tint ? instance.tint : COLOUR_WHITE;
        ARRAY_PUSH(&stage->instances, instance);
    }
}

Bounds stage_bounds(const Stage *stage, int first) {
    Bounds bounds = BOUNDS_EMPTY;
    for (int i = first; i < stage->instances.count; i++) {
        const Instance *instance = &stage->instances.items[i];
        bounds = bounds_join(bounds, transform_bounds(instance->transform,
                                                      instance->model->meshes[DETAIL_FINE].bounds));
    }
    return bounds;
}
