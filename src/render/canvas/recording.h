// What a canvas holds, shared by the files that record onto it and the one that paints it. All
// lengths here are in pixels.
#pragma once

#include "render/canvas.h"
#include "render/canvas/atlas.h"

// Every shape is triangles cut out by a rounded box: `local` is where the corner is in that box's
// own frame. A line is a long thin box; a letter is a box so large that only its sprite matters.
typedef struct {
    Vec2 position;
    Vec2 local, half_size;
    float radius;
    float sharpness; // 1 / the width of the soft edge
    Vec2 texel;      // on the atlas, or negative for none; in a picture, from 0 to 1
    float hollow;    // if set, only this far in from the edge is drawn
    float stripe;    // if set, only diagonal stripes this wide are drawn; in a picture, greyness
    uint8_t colour[4];
} CanvasVertex;

// A run of triangles that can be drawn in one call.
typedef struct {
    int first, count; // vertices
    Rect clip;
    const Picture *picture;
    const Stage *stage;
    Rect view; // of the stage
} CanvasBatch;

typedef struct {
    Rect clip;
    float opacity;
} CanvasState;

typedef struct Fonts Fonts;

struct Canvas {
    int width, height;
    float scale;
    CanvasState state;
    ARRAY(CanvasState) saved;
    ARRAY(CanvasVertex) vertices;
    ARRAY(CanvasBatch) batches;
    Atlas atlas;
    Fonts *fonts;
};

Fonts *fonts_create(Error *error);
void fonts_destroy(Fonts *fonts);

// A corner that nothing cuts out, in `colour` at the canvas's present opacity.
CanvasVertex canvas_vertex(const Canvas *canvas, Colour colour);
void canvas_add_triangle(Canvas *canvas, CanvasVertex a, CanvasVertex b, CanvasVertex c);
void canvas_add_quad(Canvas *canvas, const CanvasVertex corners[4]); // in order round it
void canvas_add_sprite(Canvas *canvas, const Sprite *sprite, Vec2 whole_pixel, Colour colour);
