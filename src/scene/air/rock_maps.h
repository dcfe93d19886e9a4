// Each cave's map for the renderer, made the first time that it is asked for. Zeroed, the store is
// empty.
#pragma once

#include "base/array.h"
#include "course/air/slice.h"
#include "render/cavern.h"
#include "scene/air/grotto.h"

typedef struct {
    uint64_t key;
    int idle_frames;
    RockTexel rock[CAVERN_TEXELS];
    DyeTexel sketch[CAVERN_TEXELS]; // where its vents and its breeze point, for a still picture
    Grotto grotto;
} RockMap;

// A cavern with room for dyes of its own.
typedef struct {
    Cavern cavern;
    DyeTexel dyes[CAVERN_TEXELS];
} CavernSheet;

typedef struct {
    ARRAY(RockMap *) maps;
    ARRAY(CavernSheet *) sheets;
    int sheets_used;
} RockMaps;

// Both are good until the next rock_maps_begin_frame.
const RockMap *rock_maps_find(RockMaps *store, const Slice *slice);
CavernSheet *rock_maps_new_sheet(RockMaps *store);

void rock_maps_begin_frame(RockMaps *store); // drops those that have gone unused
void rock_maps_destroy(RockMaps *store);
