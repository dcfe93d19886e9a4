// What glows on a cave's floors and hangs from its roofs, so that still air is no empty picture.
// It stands behind the plane, and nothing can hit it.
#pragma once

#include "course/air/cave.h"
#include "course/layout.h"
#include "scene/kit/brush.h"

enum {
    SPROUT_LIMIT = 64
};

typedef struct {
    Vec3 root;
    float size;
    uint8_t kind;
} Sprout;

typedef struct {
    Sprout items[SPROUT_LIMIT];
    int count;
} Grotto;

void grotto_sow(Grotto *out, const Slice *slice, const Cave *cave); // the same for the same cave
// But for any that would be taken for part of one of the props, as they start.
void grotto_draw(Brush brush, const Grotto *grotto, const Props *props, Colour glow, Colour leaf);
