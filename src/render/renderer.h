// Paints a canvas, with the stages and pictures on it, through OpenGL ES 3 or WebGL 2. Nothing else
// in the game touches GL. Every call needs the context that was current at creation.
#pragma once

#include "base/error.h"
#include "render/canvas.h"
#include "render/image.h"

typedef struct Renderer Renderer;

typedef enum {
    QUALITY_LOWEST,
    QUALITY_LOW,
    QUALITY_MEDIUM,
    QUALITY_HIGH,
    QUALITY_COUNT
} QualityLevel;

extern const char *const quality_names[QUALITY_COUNT]; // "lowest" to "high"

// How much work goes into the 3D views. The UI and pictures are always drawn at their best.
typedef struct {
    int samples;       // of multisampling; 0 is off
    int shadow_size;   // side of the sun's shadow map; 0 leaves only the blobs under things
    bool soft_shadows; // 5 × 5 filtering in place of 2 × 2
    float resolution;  // pixels drawn for each pixel shown, along one side
    float detail;      // below 1, simpler meshes take over nearer the eye
    bool plain;        // light is worked out at corners, with no shadow map or highlights
} Quality;

Quality quality_preset(QualityLevel level);

Renderer *renderer_create(Error *error); // at QUALITY_HIGH; NULL if GL will not do
void renderer_destroy(Renderer *renderer);
void renderer_set_quality(Renderer *renderer, Quality quality);
// True if the processor stands in for a graphics card, which is no place to start at the best.
bool renderer_is_software(const Renderer *renderer);

// Paints the window's back buffer, which must be the canvas's size. The caller swaps.
void renderer_draw(Renderer *renderer, const Canvas *canvas);

// Returns once all that was asked for has been painted. Only for timing frames.
void renderer_wait(void);

// Paints off screen, whatever the window's size, and reads the result back. Fails if the canvas is
// larger than GL allows.
bool renderer_capture(Renderer *renderer, const Canvas *canvas, Image *out, Error *error);

// What the last frame cost, shadows and pictures included.
typedef struct {
    int draw_calls, triangles;
    int views; // 3D ones, which are all that quality bears on
} RenderCost;

RenderCost renderer_cost(const Renderer *renderer);
