// Sorts a stage into instanced draws: drops what cannot be seen, picks each model's level of
// detail, gathers the instances that share a mesh, and puts the nearest first. Needs no GL.
#pragma once

#include "render/lookup.h"
#include "render/stage.h"

// As the vertex shader takes it.
typedef struct {
    float rows[3][4];
    uint8_t tint[4], wash[4];
} DrawInstance;

// The layers of the view, and after them the casters of the sun's shadow.
enum {
    PASS_SHADOW = LAYER_COUNT,
    PASS_COUNT
};

typedef struct {
    const Mesh *mesh;
    int pass;
    int first, count; // in `instances`
} Draw;

typedef struct {
    const Mesh *mesh;
    int pass;
    int source;     // the index of the stage's instance
    float distance; // from the eye, if it is opaque; otherwise 0
    int draw;
} DrawEntry;

typedef struct {
    ARRAY(Draw) draws; // those of one pass are in the order to draw them
    ARRAY(DrawInstance) instances;
    int pass_counts[PASS_COUNT];
    ARRAY(DrawEntry) entries;
    Lookup lookup;
} DrawList;

typedef struct {
    int width, height; // pixels
    float detail;      // as in Quality
    bool shadows;
} DrawListDef;

void draw_list_build(DrawList *list, const Stage *stage, DrawListDef def); // replaces what it held
void draw_list_destroy(DrawList *list);

// x and y run across the shadow map, and z along the sun's rays.
Mat3 stage_sun_axes(const Stage *stage);
