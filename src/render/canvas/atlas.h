// One sheet of coverage values that holds every letter and icon rasterised so far, in shelves.
#pragma once

#include "base/array.h"
#include "render/lookup.h"

enum {
    ATLAS_WIDTH = 2048,
    ATLAS_MAX_HEIGHT = 4096
};

typedef struct {
    int x, y, width, height; // on the sheet
    int left, top;           // of its corner, from the point that it is drawn at
} Sprite;

typedef struct {
    ARRAY(uint8_t) pixels;
    ARRAY(Sprite) sprites;
    Lookup lookup;
    int shelf_x, shelf_y, shelf_height;
    uint64_t revision; // a hash of what it holds
} Atlas;

// Both return a pointer that is good until the next atlas_add.
const Sprite *atlas_find(const Atlas *atlas, uint64_t key);
// Gives `wanted` a blank place. If there is no room, the sprite has no size.
const Sprite *atlas_add(Atlas *atlas, uint64_t key, Sprite wanted);
uint8_t *atlas_pixels(Atlas *atlas, const Sprite *sprite); // rows are ATLAS_WIDTH apart
int atlas_height(const Atlas *atlas);
// Between frames: starts afresh if more than half full, so that the next frame has room.
void atlas_tidy(Atlas *atlas);
void atlas_destroy(Atlas *atlas);
