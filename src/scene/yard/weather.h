// The light and the colours of the land in each mood, and where the sun's shadows are drawn.
#pragma once

#include "course/layout.h"
#include "render/stage.h"

// What stands outside the fence.
typedef enum {
    GROWTH_GREEN,
    GROWTH_TURNING,
    GROWTH_CACTUS,
    GROWTH_NONE, // only rocks
} Growth;

typedef struct {
    Weather weather;
    Colour paving, grass, earth, water, hills[2], clouds;
    Growth growth;
} Climate;

const Climate *climate_of(Mood mood);
Colour climate_floor(const Climate *climate, Floor floor);
Layer floor_layer(Floor floor); // which rules it into slabs, or not
// Closes the fog in on `weather`. Fog that hides the horizon hides the sky too.
void weather_add_fog(Weather *weather, Fog fog);

// Draws shadows over what the stage's camera has nearest to it.
void stage_aim_shadows(Stage *stage);
