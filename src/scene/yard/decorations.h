// Scenery that is only drawn: what a level lists, and what the yard is furnished with.
#pragma once

#include "course/layout.h"
#include "scene/kit/brush.h"

void decoration_draw(Brush brush, const Decoration *decoration, Mood mood);
// Whether it is large enough to hide a machine.
bool decoration_is_bulky(const Decoration *decoration);
// How far it reaches from its foot, along the ground and upwards.
Vec2 decoration_reach(const Decoration *decoration);
