// The signs that show which way a part acts, reads, turns or rolls.
#pragma once

#include "machine/part.h"
#include "scene/kit/brush.h"

// `brush` stands at the grid's origin. Draws nothing for a part with no facing.
void facing_draw(Brush brush, const Part *part);
