// A body as the air meets it: strips along its own Y and Z. Whichever end of a strip faces the wind
// is pressed by ½ρ·C·A·|w|·wₙ, where w is the wind as that end feels it. So a gust on one side
// turns the body, spinning is damped, and the air gets the opposite of the whole force.
#pragma once

#include "course/air/air.h"

typedef struct {
    int axis;   // that it runs along: 1 or 2
    Bounds box; // in the sail's frame
} Strip;

// Zeroed, it catches nothing. Release it with ARRAY_FREE.
typedef ARRAY(Strip) Sail;

// Boxes on one grid of half metres shelter each other.
void sail_add_box(Sail *sail, Bounds box);
// `frame` is where the boxes' frame is now. It acts in the next step of both.
void sail_catch(const Sail *sail, Pose frame, ByWorld *physics, ByBody body, Air *air);
