// Painting the rock of a draft that has air.
#pragma once

#include "edit/level/draft.h"

// A cave to start from, with a pad at each end and a landing to make. Release it with
// level_destroy.
void caves_first_draft(Level *out);

typedef struct {
    Vec3 from, to;
    int size; // tiles across
    bool is_rock;
} CaveStroke;

// Whether the stroke reaches that tile.
bool cave_stroke_covers(CaveStroke stroke, int column, int row);
bool draft_paint_cave(Draft *draft, CaveStroke stroke); // false if it changed nothing
