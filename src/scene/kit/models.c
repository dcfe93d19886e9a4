#include "scene/kit/models.h"

#include "base/hash.h"

#define FINEST_GRAIN 0.06f // even a model with no bevels shows its finest mesh close up

enum {
    ROOM = 600,        // so many are kept however old, which is more than any one screen shows
    SWEEP_FRAMES = 64, // past that, they last for between one and two sweeps
};

const Model *models_make(Models *models, uint64_t key, void (*build)(Kit kit, const void *source),
                         const void *source) {
    int index = lookup_find(&models->lookup, key);
    if (index < 0) {
        Model *model = memory_zeroed(1, sizeof *model);
        model->grain = FINEST_GRAIN;
        for (int detail = 0; detail < DETAIL_COUNT; detail++) {
            build((Kit){model, (Detail)detail, TRANSFORM_IDENTITY}, source);
            mesh_finish(&model->meshes[detail]);
        }
        index = models->stored.count;
        lookup_set(&models->lookup, key, index);
        ARRAY_PUSH(&models->stored, (StoredModel){model, key, 0});
    }
    models->stored.items[index].last_used = models->frame;
    return models->stored.items[index].model;
}

static void pour(Kit kit, const void *source) {
    (*(Mould *const *)source)(kit);
}

const Model *models_cast(Models *models, Mould *mould) {
    return models_make(models, hash_mix(0, (uintptr_t)mould), pour, &mould);
}

typedef struct {
    SizedMould *mould;
    Vec3 size;
} Casting;

static void pour_sized(Kit kit, const void *source) {
    const Casting *casting = source;
    casting->mould(kit, casting->size);
}

const Model *models_cast_sized(Models *models, SizedMould *mould, Vec3 size) {
    uint32_t bits[3];
    memcpy(bits, &size, sizeof bits);
    uint64_t key = hash_mix(hash_mix(0, (uintptr_t)mould), (uint64_t)bits[0] << 32 | bits[1]);
    return models_make(models, hash_mix(key, bits[2]), pour_sized, &(Casting){mould, size});
}

static void release(StoredModel *stored) {
    model_destroy(stored->model);
    memory_free(stored->model);
}

void models_begin_frame(Models *models) {
    if (++models->frame % SWEEP_FRAMES || models->stored.count <= ROOM) {
        return;
    }
    int kept = 0;
    lookup_clear(&models->lookup);
    ARRAY_EACH (stored, &models->stored) {
        if (models->frame - stored->last_used > SWEEP_FRAMES) {
            release(stored);
        } else {
            lookup_set(&models->lookup, stored->key, kept);
            models->stored.items[kept++] = *stored;
        }
    }
    models->stored.count = kept;
}

void models_destroy(Models *models) {
    ARRAY_EACH (stored, &models->stored) {
        release(stored);
    }
    ARRAY_FREE(&models->stored);
    lookup_destroy(&models->lookup);
}
