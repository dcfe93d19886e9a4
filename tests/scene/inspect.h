// Measures what is on a stage, without drawing it.
#pragma once

#include "scene/kit/brush.h"

// Fails the test if any instance is not finite or is mirrored, or if any triangle of its meshes is
// wound against its normals, which would leave it unseen from outside.
void assert_stage_is_sound(const Stage *stage);

// Around the corners of the finest meshes in one layer.
Bounds stage_outline(const Stage *stage, Layer layer);
int stage_count_in(const Stage *stage, Layer layer);
