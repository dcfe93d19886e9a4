// The island that a yard stands on, the water round it, and the hills and clouds beyond.
#pragma once

#include "scene/yard/yard.h"

void land_draw(Brush brush, const Yard *yard);
void land_draw_distance(Brush brush, const Yard *yard); // only the hills and the clouds
void land_draw_cloud(Brush brush, Vec3 position, float scale, Colour colour);
