// What a box is made of, to look at: brickwork, planks, rock and the rest of Material.
#pragma once

#include "course/layout.h"
#include "scene/kit/brush.h"

// Draws a box of that size, centred on the brush. MATERIAL_USUAL is a plain bevelled block.
void material_draw(Brush brush, Material material, Vec3 size, Colour colour);
// What it is unless a level says otherwise.
Colour material_colour(Material material);
