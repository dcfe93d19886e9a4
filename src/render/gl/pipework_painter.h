// Draws a stage's pipework into a target: the sky, and then all the rest in one pass of one
// fragment shader.
#pragma once

#include "render/gl/target.h"
#include "render/renderer.h"
#include "render/stage.h"

typedef enum {
    PIPEWORK_SKY_ONLY,
    PIPEWORK_UNSHADOWED,
    PIPEWORK_SHADOWS,
    PIPEWORK_PROGRAM_COUNT,
} PipeworkProgram;

// Zeroed, it is ready: it makes what it needs when it first draws.
typedef struct {
    GLuint programs[PIPEWORK_PROGRAM_COUNT];
    GLuint cells, uniforms, vertex_array;
} PipeworkPainter;

void pipework_painter_destroy(PipeworkPainter *painter);
void pipework_painter_draw(PipeworkPainter *painter, const Stage *stage, Quality quality,
                           Target *target, int width, int height);

// Pixels to draw for each one shown, in a view of so many rows. Its cost is all in its pixels, so
// every quality has its own.
float pipework_resolution(Quality quality, float rows);
