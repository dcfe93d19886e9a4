// Curves flattened into straight edges, and the pixels that they cover when filled or stroked.
#pragma once

#include "render/canvas/atlas.h"
#include "render/rect.h"

typedef struct {
    Vec2 from, to;
    bool stroked; // false for the edge that closes an open figure, which only bounds the fill
} Edge;

typedef struct {
    ARRAY(Edge) edges;
    Vec2 start, pen;
} Outline;

void outline_move(Outline *outline, Vec2 to); // ends the figure before
void outline_line(Outline *outline, Vec2 to);
void outline_quadratic(Outline *outline, Vec2 control, Vec2 to);
void outline_cubic(Outline *outline, Vec2 first, Vec2 second, Vec2 to);
// Adds SVG path data, up to the first thing that it cannot read.
void outline_add_svg(Outline *outline, const char *path);
// Cuts the stroked edges into dashes, and drops the rest.
void outline_dash(Outline *outline, float dash, float gap);
void outline_destroy(Outline *outline);

typedef enum {
    FILL_NONE,
    FILL_EVEN_ODD,
    FILL_NONZERO
} FillRule;

typedef struct {
    float scale; // a point lands on the pixel at point × scale + offset
    Vec2 offset;
    FillRule fill;
    float reach; // pixels covered on each side of a stroked edge
} Ink;

const Sprite *outline_rasterise(Outline *outline, Ink ink, Atlas *atlas, uint64_t key);
