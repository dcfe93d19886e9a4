// A cave seen from the side, and the dyes in its air, as two small maps. It lies in the plane X =
// 0, from the origin along +Z and +Y, and is seen from −X. One shader draws all of it, in place of
// the sky, and its rock hides whatever is behind that.
#pragma once

#include "base/maths.h"
#include "render/colour.h"

enum {
    CAVERN_COLUMNS = 256,
    CAVERN_ROWS = 128, // from the bottom
    CAVERN_TEXELS = CAVERN_COLUMNS * CAVERN_ROWS,
    CAVERN_DYES = 3,
};

#define CAVERN_CELL 0.25f
#define CAVERN_NEAR_RANGE 1.0f // metres each way that `depth` can tell
#define CAVERN_FAR_RANGE 8.0f  // and `distance`

// Each is signed, with zero at 127.5.
typedef struct {
    uint8_t depth;     // into the rock. The outline is where this, blended between texels, is zero
    uint8_t inward[2]; // the way into the rock, along Z and Y
    uint8_t distance;  // like `depth`, but smoother and from further off
} RockTexel;

typedef struct {
    uint8_t roots[CAVERN_DYES]; // the square root of each, which keeps thin wisps from banding
    uint8_t unused;
} DyeTexel;

typedef struct {
    Colour rock, crust;       // the second is on what faces up
    Colour high_sky, low_sky; // in the distance
    Colour thin_wind, thick_wind;
} CavernColours;

typedef struct Cavern {
    const RockTexel *rock;
    const DyeTexel *dyes; // wind, exhaust and fire
    uint64_t key;         // differs whenever `rock` does; in a picture, whenever `dyes` do too
    CavernColours colours;
    Vec3 lamp; // a flame that lights the rock
    float lamp_strength;
} Cavern;
