// Models, each built the first time that it is asked for. Zeroed, the store is empty.
#pragma once

#include "render/lookup.h"
#include "scene/kit/kit.h"

// Each puts a model together. What `size` means is up to the mould.
typedef void Mould(Kit kit);
typedef void SizedMould(Kit kit, Vec3 size);

typedef struct {
    Model *model;
    uint64_t key;
    int last_used;
} StoredModel;

typedef struct {
    ARRAY(StoredModel) stored;
    Lookup lookup;
    int frame;
} Models;

// A model stays where it is at least until the next models_begin_frame.
const Model *models_cast(Models *models, Mould *mould);
const Model *models_cast_sized(Models *models, SizedMould *mould, Vec3 size);
// For a model made from more than a size. `key` must change whenever `source` does.
const Model *models_make(Models *models, uint64_t key, void (*build)(Kit kit, const void *source),
                         const void *source);

void models_begin_frame(Models *models); // drops those that have gone long unused
void models_destroy(Models *models);
