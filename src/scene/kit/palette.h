// The paints of the toy workshop.
#pragma once

#include "render/mesh.h"

#define COLOUR_YELLOW COLOUR(0xffc42e)
#define COLOUR_ORANGE COLOUR(0xf4692b)
#define COLOUR_TEAL COLOUR(0x19a7a5)
#define COLOUR_SLATE COLOUR(0x4a5a6a)
#define COLOUR_CREAM COLOUR(0xfff3dc)
#define COLOUR_INK COLOUR(0x1f2d3d)
#define COLOUR_RED COLOUR(0xde3f3a)
#define COLOUR_WOOD COLOUR(0xd9995a)
#define COLOUR_GOAL COLOUR(0x2fbf71)
#define COLOUR_BAN COLOUR(0xcf2f2f)
#define COLOUR_ACTS COLOUR(0xffbe2e)
#define COLOUR_READS COLOUR(0x6feaff)
#define COLOUR_PALE_TEAL COLOUR(0x6fb5ae)
#define COLOUR_PALE_BLUE COLOUR(0x7ba5cc)
#define COLOUR_ICE COLOUR(0xbfe6f7)

typedef struct {
    Colour colour;
    Finish finish;
    bool tinted; // multiplied by the colour that each copy of the model is given
} Paint;

#define PAINT(colour) ((Paint){colour, FINISH_PAINT, false})
#define PAINT_CREAM PAINT(COLOUR_CREAM)
#define PAINT_SLATE PAINT(COLOUR_SLATE)
#define PAINT_INK PAINT(COLOUR_INK)
#define PAINT_YELLOW PAINT(COLOUR_YELLOW)
#define PAINT_ORANGE PAINT(COLOUR_ORANGE)
#define PAINT_TEAL PAINT(COLOUR_TEAL)
#define PAINT_RED PAINT(COLOUR_RED)
#define PAINT_WOOD PAINT(COLOUR_WOOD)
#define PAINT_DARK_WOOD PAINT(COLOUR(0xa96b3a))
#define PAINT_STEEL ((Paint){COLOUR(0xc9d2d8), FINISH_STEEL, false})
#define PAINT_TYRE ((Paint){COLOUR(0x343941), FINISH_MATT, false})
#define PAINT_LIGHT ((Paint){COLOUR_READS, FINISH_GLOW, false})

// A copy's own colour: as it is, in shade, with no highlight, and lit from within.
#define PAINT_OWN ((Paint){COLOUR_WHITE, FINISH_PAINT, true})
#define PAINT_OWN_SHADED(light) ((Paint){colour_shaded(COLOUR_WHITE, light), FINISH_PAINT, true})
#define PAINT_OWN_MATT ((Paint){COLOUR_WHITE, FINISH_MATT, true})
#define PAINT_OWN_GLOW ((Paint){COLOUR_WHITE, FINISH_GLOW, true})
