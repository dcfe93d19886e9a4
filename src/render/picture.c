#include "render/picture.h"

#include "base/hash.h"
#include "render/cavern.h"
#include "render/pipework.h"

void picture_finish(Picture *picture, int width, int height) {
    const Stage *stage = &picture->stage;
    picture->width = int_clamp(width, 1, PICTURE_MAX_SIDE);
    picture->height = int_clamp(height, 1, PICTURE_MAX_SIDE);
    uint64_t key = hash_mix((uint64_t)picture->width << 32, (uint64_t)picture->height);
    key = hash_bytes(key, &stage->camera, sizeof stage->camera);
    key = hash_mix(key, (uint64_t)stage->weather.horizon << 32 | stage->weather.sun);
    ARRAY_EACH (instance, &stage->instances) {
        key = hash_mix(key, instance->model->meshes[DETAIL_FINE].key + instance->layer);
        key = hash_mix(key, (uint64_t)instance->tint << 32 | instance->wash);
        key = hash_bytes(key, &instance->transform, sizeof instance->transform);
    }
    key = stage->cavern ? hash_mix(key, stage->cavern->key) : key;
    picture->key = stage->pipework ? hash_bytes(key, stage->pipework, sizeof(Pipework)) : key;
}

void picture_destroy(Picture *picture) {
    stage_destroy(&picture->stage);
}
