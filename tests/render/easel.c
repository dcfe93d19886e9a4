#include "render/easel.h"

#include "base/array.h"
#include "support/check.h"

#include <stdlib.h>

int easel_open(void **state) {
    Easel *easel = memory_zeroed(1, sizeof *easel);
    Error error = {0};
    *state = easel;
    easel->window = window_open(&(WindowDef){16, 16, .offscreen = true}, &error);
    easel->renderer = easel->window ? renderer_create(&error) : NULL;
    easel->canvas = easel->renderer ? canvas_create(&error) : NULL;
    assert_string_equal(error.message, "");
    return 0;
}

int easel_close(void **state) {
    Easel *easel = *state;
    image_destroy(&easel->image);
    canvas_destroy(easel->canvas);
    renderer_destroy(easel->renderer);
    window_close(easel->window);
    memory_free(easel);
    return 0;
}

void easel_capture(Easel *easel) {
    Error error = {0};
    image_destroy(&easel->image);
    renderer_capture(easel->renderer, easel->canvas, &easel->image, &error);
    assert_string_equal(error.message, "");
}

int colour_distance(Colour a, Colour b) {
    int most = 0;
    for (int shift = 8; shift < 32; shift += 8) {
        most = int_max(most, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    }
    return most;
}

Colour image_pixel(const Image *image, int x, int y) {
    const uint8_t *pixel = image->rgba + ((size_t)y * (size_t)image->width + (size_t)x) * 4;
    return (Colour)pixel[0] << 24 | (Colour)pixel[1] << 16 | (Colour)pixel[2] << 8 | pixel[3];
}
