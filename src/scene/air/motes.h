// Specks that the air carries, so that the wind shows where there is no dye. They are only for the
// eye.
#pragma once

#include "base/random.h"
#include "course/air/air.h"
#include "scene/kit/brush.h"

enum {
    MOTE_COUNT = 520
};

typedef struct {
    Vec3 position, velocity;
    int age, life; // ticks
} Mote;

// Zeroed, there are none yet.
typedef struct {
    Mote items[MOTE_COUNT];
    Random random;
} Motes;

void motes_step(Motes *motes, const Air *air); // by a tick
// As they were `lag` seconds ago, each drawn out along its way.
void motes_draw(Brush brush, const Motes *motes, float lag);

// A soft patch of light that faces −X. `along` is half of its length, and must not be zero.
void glow_draw(Brush brush, Vec3 centre, Vec3 along, float half_width, Colour colour);
