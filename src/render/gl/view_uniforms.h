// A stage's camera, sun and weather, laid out as the `View` block of stage.glsl.
#pragma once

#include "render/stage.h"

typedef struct {
    float x, y, z, w;
} Vec4;

typedef struct {
    Vec4 eye, right, up, forward;
    Vec4 shadow[3], shadow_texel;
    Vec4 to_sun, sun, above, below;
    Vec4 horizon, low_sky, high_sky;
    Vec4 fog, fog_range;
    Vec4 yard, grass, ruling;
    Vec4 pixel;
} ViewUniforms;

// `shadow_size` is the side of the shadow map, or 0 if there is none.
ViewUniforms view_uniforms(const Stage *stage, int width, int height, int shadow_size);
