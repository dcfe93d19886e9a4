// A GIF that loops, written a frame at a time by cgif.
#pragma once

#include "render/image.h"

typedef struct Gif Gif;

Gif *gif_begin(int width, int height);
void gif_add(Gif *gif, const Image *image, int hundredths); // of a second, for which it is shown
// Destroys it, and appends the file to `out`, which may be NULL. False if it had no frame.
bool gif_end(Gif *gif, Bytes *out);
