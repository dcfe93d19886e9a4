// The window's icon: the nut of web/icon.svg.
#include "base/scalar.h"
#include "platform/sdl/sdl_window.h"

enum {
    SIDE = 64, // pixels
};

// How much of a pixel lies within an edge that is `inside` pixels away.
static float coverage(float inside) {
    return scalar_clamp(inside + 0.5f, 0, 1);
}

void sdl_set_icon(SDL_Window *window) {
    static const float ink[] = {0x1F, 0x2D, 0x3D}, yellow[] = {0xFF, 0xBE, 0x2E};
    const float outer_flat = 26.4f, inner_flat = 20.4f, hole = 9; // from the centre
    uint8_t pixels[SIDE][SIDE][4];
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            float x = scalar_abs((float)column - (SIDE - 1) / 2.0f);
            float y = scalar_abs((float)row - (SIDE - 1) / 2.0f);
            float to_flat = scalar_max(x, x * scalar_cos(PI / 3) + y * scalar_sin(PI / 3));
            float to_hole = scalar_sqrt(x * x + y * y) - hole;
            float paint = coverage(scalar_min(inner_flat - to_flat, to_hole));
            for (int i = 0; i < 3; i++) {
                pixels[row][column][i] = (uint8_t)scalar_lerp(ink[i], yellow[i], paint);
            }
            pixels[row][column][3] = (uint8_t)(255 * coverage(outer_flat - to_flat));
        }
    }
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(pixels, SIDE, SIDE, 32, sizeof *pixels,
                                                           SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}
