// Shows a view at twice its size on a software driver. Such a driver runs a shader for each pixel
// of a blit that scales, flips or reorders colours, which costs half as much as drawing the view.
// Doubled here and handed over as the window stores it (BGRA, top row first), it is only copied.
#pragma once

#include "base/array.h"
#include "render/gl/target.h"

// Zeroed, it is ready.
typedef struct {
    int width, height;
    GLuint texture, framebuffer;
    ARRAY(uint32_t) small, large;
} Doubler;

bool doubler_is_possible(void); // the driver takes BGRA, which no browser does
// Fills the bound draw framebuffer, each side of which is twice the view's or one pixel more.
void doubler_copy(Doubler *doubler, const Target *view, int width, int height);
void doubler_destroy(Doubler *doubler);
