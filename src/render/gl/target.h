// Something off screen to draw into, whose result is a texture.
#pragma once

#include <GLES3/gl3.h>
#include <stdbool.h>

typedef struct {
    int width, height;
    int samples; // 0 for none
    bool depth;  // with a stencil
} TargetShape;

// Zeroed, it has no size yet.
typedef struct {
    TargetShape shape;
    GLuint texture, texture_framebuffer;
    GLuint samples_framebuffer, samples_buffer, depth_buffer;
} Target;

// Makes it the place that drawing goes, at this shape. Its content is undefined.
void target_begin(Target *target, TargetShape shape);
void target_finish(Target *target); // brings `texture` up to date
void target_destroy(Target *target);

// A bound texture that is filtered and does not repeat.
GLuint texture_create(GLenum format, int width, int height);
