// The place where everything happens: a paved yard with a fence round it, on a square island of
// grass and trees, with hills across the water. The same description gives the same yard.
//
// Only the ground is solid, so whatever would come between the camera and its target ducks away.
#pragma once

#include "scene/yard/decorations.h"

typedef struct {
    Bounds paved; // in X and Z; the ground is at its lowest Y
    float island; // the side of the ground, which is centred on the origin
    Mood mood;
    bool icy;
    bool furnished; // with sheds, containers and the like, inside the fence
    bool cloudless;
    const Decoration *taken; // others stand here, so the yard keeps its own things away
    int taken_count;
    Floor floor;
} Yard;

// Also sets the stage's weather, ground and shadows, so set its camera first.
void yard_draw(Brush brush, const Yard *yard);
// Draws one more thing that ducks as the yard's own do.
void yard_place(Brush brush, Decoration decoration, Mood mood);
