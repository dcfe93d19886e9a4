// The few colours that stand best for an image's many, for a GIF. Alpha is ignored.
#pragma once

#include "render/image.h"

enum {
    PALETTE_LIMIT = 256
};

typedef struct {
    uint8_t colours[PALETTE_LIMIT][3];
    int count;
} Palette;

// `indices` gets a place in the palette for each pixel.
Palette palette_reduce(const Image *image, uint8_t *indices);
