// Scenery that is only drawn: what a level lists, and what the yard is furnished with.
#pragma once

#include "course/layout.h"
#include "scene/kit/brush.h"

void decoration_draw(Brush brush, const Decoration *decoration, Mood mood);
// How far it reaches from its foot, along the ground and upwards.
Vec2 decoration_reach(const Decoration *decoration);
