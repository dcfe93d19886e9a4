// Shaping a draft's terrain.
#pragma once

#include "edit/level/draft.h"

// Of the hills or the ground, whichever is higher under `point`.
float hills_height(const Layout *layout, Vec3 point);
// The path of the height that is nearest to `point`, and where it stands. There must be hills.
SlotPath hills_nearest(const Layout *layout, Vec3 point, Vec3 *corner);

// Keeps the heights in the middle. Fewer than 2 either way takes the hills away.
void hills_resize(Terrain *terrain, int columns, int rows);

typedef enum {
    STROKE_RAISE,
    STROKE_LOWER,
    STROKE_LEVEL, // towards the height of `centre`
    STROKE_SMOOTH,
} StrokeKind;

typedef struct {
    StrokeKind kind;
    Vec3 centre;
    float radius;
    float amount; // metres in the middle, or the share of the way
} Stroke;

// Raising lays hills where there are none, and widens them to take the stroke.
bool draft_sculpt(Draft *draft, Stroke stroke);
