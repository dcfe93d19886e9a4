// Draws a stage's cavern, with one triangle and one fragment shader.
#pragma once

#include "render/cavern.h"
#include "render/gl/view_uniforms.h"

#include <GLES3/gl3.h>

// Zeroed, it is ready: it makes what it needs when it first draws.
typedef struct {
    GLuint programs[2]; // in full, and plain
    GLuint rock, dyes, stones, vertex_array;
    uint64_t rock_key;
} CavernPainter;

void cavern_painter_destroy(CavernPainter *painter);
// Fills the colour and the depth of the target that is being drawn into.
void cavern_painter_draw(CavernPainter *painter, const Cavern *cavern, const ViewUniforms *view,
                         bool plain);
