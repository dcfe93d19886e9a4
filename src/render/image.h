// Pixels in the computer's memory.
#pragma once

#include "base/bytes.h"
#include "render/colour.h"

typedef struct {
    int width, height;
    uint8_t *rgba; // rows from the top
} Image;

Image image_create(int width, int height); // clear
void image_destroy(Image *image);
void image_flip(Image *image); // top to bottom
void image_append_png(const Image *image, Bytes *png);
