// Crates and balls.
#pragma once

#include "course/layout.h"
#include "scene/kit/brush.h"

void props_draw(Brush brush, const Prop *prop); // `brush` is at its pose
// A tag as the pips of a die, for those who cannot tell it by colour. It lies flat, `side` across.
void props_draw_tag(Brush brush, int tag, float side);

SizedMould props_build_crate;
