// Draws a stage into a target: the sun's shadow map, then each layer in turn.
#pragma once

#include "render/draw_list.h"
#include "render/gl/cavern_painter.h"
#include "render/gl/pipework_painter.h"
#include "render/gl/residents.h"
#include "render/renderer.h"

enum {
    PROGRAM_SKY = PASS_COUNT, // the rest are numbered as the passes are
    PROGRAM_COUNT,
    SHADOW_MAP_COUNT = 2,
};

// A lit pass has a program for each.
typedef enum {
    LIGHTING_UNSHADOWED,
    LIGHTING_SHADOWS,
    LIGHTING_SOFT_SHADOWS,
    LIGHTING_PLAIN,
    LIGHTING_COUNT,
} Lighting;

typedef struct {
    int size;
    GLuint texture, framebuffer;
} ShadowMap;

typedef struct {
    GLuint programs[PROGRAM_COUNT][LIGHTING_COUNT]; // compiled when first needed
    ShadowMap shadow_maps[SHADOW_MAP_COUNT]; // views and pictures use different sizes; newest first
    GLuint view_buffer, instance_buffer, empty_vertex_array;
    PipeworkPainter pipework;
    CavernPainter cavern;
    DrawList list;
    Lighting lighting;
    Residents *residents;
    RenderCost *cost;
} StagePainter;

// Both pointers must outlive it. After a failure it must still be destroyed.
bool stage_painter_create(StagePainter *painter, Residents *residents, RenderCost *cost,
                          Error *error);
void stage_painter_destroy(StagePainter *painter);

// Leaves the result in `target->texture`, with premultiplied alpha. `quality.resolution` is the
// caller's business.
void stage_painter_draw(StagePainter *painter, const Stage *stage, Quality quality, Target *target,
                        int width, int height);
