// A real GL context off screen, for tests that look at pixels.
#pragma once

#include "platform/window.h"
#include "render/renderer.h"

typedef struct {
    Window *window;
    Renderer *renderer;
    Canvas *canvas;
    Image image; // the last capture
} Easel;

// For cmocka_run_group_tests: `*state` is then the Easel.
int easel_open(void **state);
int easel_close(void **state);

void easel_capture(Easel *easel);
Colour image_pixel(const Image *image, int x, int y);
// The largest difference in red, green or blue, out of 255.
int colour_distance(Colour a, Colour b);
