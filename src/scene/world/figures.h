// The things that only a world has: people, markers, and crates by their kind.
#pragma once

#include "scene/kit/brush.h"
#include "world/things.h"

typedef struct {
    float phase;  // radians through a pair of steps
    float effort; // 0 standing, 1 running
    bool in_air;
} Gait;

Colour figures_vest(int player); // the colour that they are known by

// Each stands at the brush, facing +Z.
void figures_draw_person(Brush brush, int player, Gait gait);
void figures_draw_marker(Brush brush);
void figures_draw_crate(Brush brush, const CrateKind *kind); // centred on the brush
