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
    [MOOD_AUTUMN] = {{{-0.6f, 0.62f, -0.5f},
                      COLOUR(0xffe6b4),
                      COLOUR(0xc4d0f4),
                      COLOUR(0xffdcae),
                      COLOUR(0xffe8c4),
                      COLOUR(0xc4e0e6),
                      COLOUR(0x6fb0d8),
                      0.22f,
                      false,
                      COLOUR(0xffe8c4),
                      20,
                      240},
                     .paving = COLOUR(0xe8cd9a),
                     .grass = COLOUR(0xb5b356),
                     .earth = COLOUR(0xb98552),
                     .water = COLOUR(0x4f9fc4),
                     .hills = {COLOUR(0xc9a452), COLOUR(0xb98a58)},
                     .clouds = COLOUR(0xfff6e8),
                     .growth = GROWTH_TURNING},
    [MOOD_DESERT] = {{{-0.4f, 0.82f, -0.4f},
                      COLOUR(0xfff0cc),
                      COLOUR(0xc0ccf4),
                      COLOUR(0xffdcae),
                      COLOUR(0xffe6bc),
                      COLOUR(0xbfe4e6),
                      COLOUR(0x4fb0dc),
                      0.22f,
                      false,
                      COLOUR(0xffe6bc),
                      20,
                      240},
                     .paving = COLOUR(0xe8c08a),
                     .grass = COLOUR(0xf0cf8e),
                     .earth = COLOUR(0xcf8a55),
                     .water = COLOUR(0xe6b878),
                     .hills = {COLOUR(0xd98f5c), COLOUR(0xe0a468)},
                     .clouds = COLOUR(0xffffff),
                     .growth = GROWTH_CACTUS},
    [MOOD_NIGHT] = {{DAY_SUN, COLOUR(0xdcdcf4), COLOUR(0xa8b4f0), COLOUR(0xd0b8c4),
                     COLOUR(0x3c4684), COLOUR(0x28326e), COLOUR(0x121840), 0.24f, false,
                     COLOUR(0x3c4684), 20, 200},
                    .paving = COLOUR(0xd8c8a8),
                    .grass = COLOUR(0x6fa070),
                    .earth = COLOUR(0x98765a),
                    .water = COLOUR(0x3558a8),
                    .hills = {COLOUR(0x4f7f78), COLOUR(0x456f80)},
                    .clouds = COLOUR(0x6670b0),
                    .growth = GROWTH_GREEN},
    [MOOD_STORM] = {{DAY_SUN, COLOUR(0xe8e6d8), COLOUR(0xc4d4ec), COLOUR(0xc8c4bc),
                     COLOUR(0xa4b0bc), COLOUR(0x7c8ca0), COLOUR(0x4c5a70), 0.3f, false,
                     COLOUR(0xa4b0bc), 12, 170},
                    .paving = COLOUR(0xc8bca4),
                    .grass = COLOUR(0x78a060),
                    .earth = COLOUR(0x98765a),
                    .water = COLOUR(0x4a7f9c),
                    .hills = {COLOUR(0x62906c), COLOUR(0x557f7c)},
                    .clouds = COLOUR(0x8894a4),
                    .growth = GROWTH_GREEN},
    [MOOD_MOON] = {{{-0.62f, 0.6f, -0.5f},
                    COLOUR(0xfffaf0),
                    COLOUR(0x98a4d0),
                    COLOUR(0xa8a8bc),
                    COLOUR(0x2c3058),
                    COLOUR(0x181c40),
                    COLOUR(0x080a20),
                    0.2f,
                    false,
                    COLOUR(0x2c3058),
                    60,
                    420},
                   .paving = COLOUR(0xc4c6d0),
                   .grass = COLOUR(0xb4b6c2),
                   .earth = COLOUR(0x8c8e9e),
                   .water = COLOUR(0x8c8e9e),
                   .hills = {COLOUR(0x9c9eae), COLOUR(0x8a8ca0)},
                   .growth = GROWTH_NONE},
};

const Climate *climate_of(Mood mood) {
    return &climates[mood];
}

Colour climate_floor(const Climate *climate, Floor floor) {
    const Colour colours[] = {[FLOOR_PAVING] = climate->paving,
                              [FLOOR_GRASS] = climate->grass,
                              [FLOOR_EARTH] = colour_mix(climate->earth, climate->paving, 0.55f),
                              [FLOOR_TARMAC] = COLOUR(0x7d8896)};
    return colours[floor];
}

Layer floor_layer(Floor floor) {
    return floor == FLOOR_PAVING || floor == FLOOR_TARMAC ? LAYER_PAVING : LAYER_SOLID;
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
