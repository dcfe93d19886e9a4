// Draws parts, and whole machines.
#pragma once

#include "machine/machine.h"
#include "scene/kit/brush.h"

// `brush` stands at the part's pose. `motion` is NULL for a part as built.
void parts_draw(Brush brush, const Part *part, const PartMotion *motion);
// Moves a brush from the grid's origin to the part's pose as built.
Brush parts_brush_at(Brush brush, const Part *part);
// As built, with `brush` at the grid's origin.
void parts_draw_blueprint(Brush brush, const Blueprint *blueprint);

// Around the colliders: of a type in its own frame, and of a blueprint on the grid.
Bounds parts_type_bounds(const PartType *type);
Bounds parts_bounds(const Blueprint *blueprint);
Bounds parts_placed_bounds(const Part *part);
// Around those that it stands on, or nearly: under a crane, its base and not its jib.
Bounds parts_footprint(const Blueprint *blueprint, Bounds whole); // `whole` is its parts_bounds
