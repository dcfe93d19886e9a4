#include "scene/yard/weather.h"

#include <math.h>

#define HAZE COLOUR(0xfbebd0)
// A machine starts facing +Z with the camera behind it, so this is over the right shoulder.
#define DAY_SUN                                                                                    \
    { -0.52f, 0.72f, -0.5f }

static const Climate climates[] = {
    [MOOD_DAY] = {{DAY_SUN, COLOUR(0xfff1ce), COLOUR(0xb8d0ff), COLOUR(0xffe6bc), HAZE,
                   COLOUR(0xa9dcf0), COLOUR(0x58aee6), 0.22f, false, HAZE, 20, 240},
                  .paving = COLOUR(0xe8cd9a),
                  .grass = COLOUR(0x8fb85a),
                  .earth = COLOUR(0xb98552),
                  .water = COLOUR(0x3fa9dc),
                  .hills = {COLOUR(0x7fb36a), COLOUR(0x6ba882)},
                  .clouds = COLOUR_WHITE},
    [MOOD_DUSK] = {{{-0.66f, 0.56f, -0.5f},
                    COLOUR(0xffd9a0),
                    COLOUR(0xccc0f4),
                    COLOUR(0xffcca8),
                    COLOUR(0xffcf9c),
                    COLOUR(0xf0a09c),
                    COLOUR(0x6f6cc0),
                    0.24f,
                    false,
                    COLOUR(0xffcf9c),
                    20,
                    240},
                   .paving = COLOUR(0xe8cd9a),
                   .grass = COLOUR(0x8fb85a),
                   .earth = COLOUR(0xb98552),
                   .water = COLOUR(0x7f8fd8),
                   .hills = {COLOUR(0x7f9f7a), COLOUR(0x6b8f92)},
                   .clouds = COLOUR(0xffd9cc)},
    [MOOD_ICE] = {{DAY_SUN, COLOUR(0xfff8ec), COLOUR(0xb8d0ff), COLOUR(0xe4eeff), COLOUR(0xeaf0ff),
                   COLOUR(0xc4d8f6), COLOUR(0x8fb0ea), 0.22f, false, COLOUR(0xeaf0ff), 20, 240},
                  .paving = COLOUR(0xc3cbd6),
                  .grass = COLOUR(0xf2f6ff),
                  .earth = COLOUR(0x6fa3cf),
                  .water = COLOUR(0x7fc0e6),
                  .hills = {COLOUR(0xe6eefc), COLOUR(0xc8daf2)},
                  .clouds = COLOUR_WHITE},
    [MOOD_FOG] = {{DAY_SUN, COLOUR(0xbab6aa), COLOUR(0xe4ecf6), COLOUR(0xf0e8da), COLOUR(0xe2e6e4),
                   COLOUR(0xdde3e4), COLOUR(0xcbd6de), 0.4f, false, COLOUR(0xe2e6e4), 4, 70},
                  .paving = COLOUR(0xdcc8a2),
                  .grass = COLOUR(0x8fb070),
                  .earth = COLOUR(0xa98562),
                  .water = COLOUR(0x7fa9c0),
                  .hills = {COLOUR(0x7fb36a), COLOUR(0x6ba882)}},
};

const Climate *climate_of(Mood mood) {
    return &climates[mood];
}

void weather_add_fog(Weather *weather, Fog fog) {
    Colour colour = COLOUR(fog.colour);
    float thickness = scalar_clamp((240 - fog.far_distance) / 120, 0, 1);
    weather->fog = weather->horizon = colour;
    weather->fog_near = fog.near_distance;
    weather->fog_far = fog.far_distance;
    weather->low_sky = colour_mix(weather->low_sky, colour, thickness);
    weather->high_sky = colour_mix(weather->high_sky, colour, thickness);
}

void stage_aim_shadows(Stage *stage) {
    // The radius goes in steps: while it stays the same, the edges of shadows keep still.
    const float step = 1.25f;
    const Camera *camera = &stage->camera;
    float wanted = scalar_clamp(vec3_distance(camera->eye, camera->target) * 2.1f, 12, 200);
    Vec3 ahead = vec3_unit(vec3_sub(camera->target, camera->eye));
    stage->shadow_radius = powf(step, ceilf(logf(wanted) / logf(step)));
    stage->shadow_centre =
        vec3_add_scaled(camera->target, vec3(ahead.x, 0, ahead.z), stage->shadow_radius * 0.45f);
}
