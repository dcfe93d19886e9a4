// One 3D view, as data: a camera, the weather, and a list of models with where each stands. Filling
// a stage needs no GL. It points at its models, which must outlive it.
#pragma once

#include "render/camera.h"
#include "render/mesh.h"
#include "render/transform.h"

// How an instance is drawn, in the order that they are.
typedef enum {
    LAYER_SOLID,   // lit; casts and takes shadows
    LAYER_PAVING,  // solid, with slabs and joints on what faces up
    LAYER_VERGE,   // paving that gives way to grass outside the yard
    LAYER_BLOCKS,  // solid, with a joint at every whole metre of the world
    LAYER_GRID,    // solid, ruled like graph paper
    LAYER_DECAL,   // lies on a solid and takes its shadows; the tint's alpha counts
    LAYER_BLOB,    // a soft patch that fades out towards x, z = ±1 of its model
    LAYER_GLASS,   // unlit and two-sided; the tint's alpha counts
    LAYER_HAZE,    // glass that fades out from y = 0 to y = 1 of its model
    LAYER_HATCH,   // glass in diagonal stripes
    LAYER_GHOST,   // only the nearest surface, in the tint's colour, with a white rim
    LAYER_REFUSED, // a ghost in diagonal stripes
    LAYER_OUTLINE, // a line in the tint's colour around the shape that these make together
    LAYER_OVERLAY, // glass that nothing hides
    LAYER_COUNT
} Layer;

typedef struct {
    const Model *model;
    Transform transform;
    Layer layer;
    Colour tint;     // 0 means white
    Colour wash;     // laid over a solid's own colours, as far as its alpha says
    bool shadowless; // casts none
} Instance;

typedef struct {
    Vec3 to_sun;
    Colour sun, light_above, light_below;
    Colour horizon, low_sky, high_sky; // with no horizon there is no sky, and the view is clear
    float sky_height;                  // sine of the elevation at which the sky is nearly deepest
    bool backdrop; // the sky is a plain fade from `high_sky` at the top to `horizon` at the bottom
    Colour fog;
    float fog_near, fog_far; // no fog if `fog_far` is 0
} Weather;

// What LAYER_PAVING, LAYER_VERGE and LAYER_GRID draw, in world X and Z.
typedef struct {
    float slab;  // side of a paving slab
    Bounds yard; // grass grows outside this
    Colour grass;
    float cell; // side of a grid square; one is centred on the origin
    Colour ruling;
} Ground;

#define STAGE_FAR 1500.0f // nothing further from the eye is drawn

typedef struct Stage Stage;

struct Stage {
    Camera camera;
    Weather weather;
    Ground ground;
    Vec3 shadow_centre; // the sun's shadows are drawn within a sphere
    float shadow_radius;
    ARRAY(Instance) instances;
    const struct Pipework *pipework; // render/pipework.h: if set, it is drawn in their place
    const struct Cavern *cavern;     // render/cavern.h: if set, it is drawn in place of the sky
};

void stage_clear(Stage *stage); // keeps its memory
void stage_destroy(Stage *stage);
void stage_add(Stage *stage, Instance instance);
// Around the instances from index `first` on.
Bounds stage_bounds(const Stage *stage, int first);
