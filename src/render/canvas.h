// One frame of the screen, as a list of smooth-edged shapes, text, pictures and 3D views, painted
// in the order given. A canvas only records and needs no GL: a frame that nobody will see is simply
// never handed to the renderer.
//
//     canvas_begin(canvas, 2560, 1440, 2); // so it is 1280 × 720 units
//     canvas_stage(canvas, canvas_area(canvas), stage);
//     canvas_box(canvas, panel, (BoxStyle){.fill = cream, .radius = 12});
//     canvas_text(canvas, vec2(24, 40), "Studio", (TextStyle){FONT_NAME, 20, ink});
//     renderer_draw(renderer, canvas);
#pragma once

#include "base/error.h"
#include "render/colour.h"
#include "render/rect.h"

typedef struct Canvas Canvas;
typedef struct Stage Stage;     // render/stage.h
typedef struct Picture Picture; // render/picture.h

Canvas *canvas_create(Error *error); // NULL if a font cannot be read
void canvas_destroy(Canvas *canvas);

// Forgets the last frame. Everything after this is in units of `scale` pixels.
void canvas_begin(Canvas *canvas, int pixel_width, int pixel_height, float scale);
Rect canvas_area(const Canvas *canvas);

// Each holds until its canvas_pop, and they nest: clips intersect, and opacities multiply.
void canvas_push_clip(Canvas *canvas, Rect clip);
void canvas_push_opacity(Canvas *canvas, float opacity);
void canvas_pop(Canvas *canvas);

// ---- Shapes

enum {
    CORNER_TOP_LEFT = 1,
    CORNER_TOP_RIGHT = 2,
    CORNER_BOTTOM_RIGHT = 4,
    CORNER_BOTTOM_LEFT = 8,
    CORNERS_TOP = CORNER_TOP_LEFT | CORNER_TOP_RIGHT,
    CORNERS_BOTTOM = CORNER_BOTTOM_LEFT | CORNER_BOTTOM_RIGHT,
};

typedef struct {
    Colour fill;
    float radius;
    unsigned square_corners; // CORNER_ flags of those that are not rounded
    Colour fill_below;       // if set, the fill fades to this at the bottom
    Colour border;           // drawn inside the rectangle
    float border_width;
    Colour stripe; // if set, diagonal hatching over the fill
    float stripe_width;
    float blur; // softens the edge over this far each way, for a shadow
} BoxStyle;

void canvas_box(Canvas *canvas, Rect rect, BoxStyle style);
void canvas_circle(Canvas *canvas, Vec2 centre, float radius, Colour colour);

// Lines have round ends.
typedef struct {
    Colour colour;
    float width;
    float dash, gap; // solid if there is no gap; dots if there is a gap and no dash
} LineStyle;

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, LineStyle style);
void canvas_polyline(Canvas *canvas, const Vec2 *points, int count, LineStyle style);
// Angles are in radians, clockwise from twelve o'clock.
void canvas_arc(Canvas *canvas, Vec2 centre, float radius, float from, float to, LineStyle style);
void canvas_pie(Canvas *canvas, Vec2 centre, float radius, float from, float to, Colour colour);
// Every corner must be in sight of the first, as in any convex shape.
void canvas_polygon(Canvas *canvas, const Vec2 *points, int count, Colour colour);

typedef struct {
    Colour fill;        // even-odd, so an outline within an outline is a hole
    Colour stroke;      // over the fill, with round ends and joins
    float stroke_width; // this and the dashes are in the path's own units
    float dash, gap;
    float grid; // the side of the square that the path was drawn on; 0 means 24
} IconStyle;

// `path` is SVG path data (M L H V C S Q A Z, in either case). Its grid is fitted to a square of
// side `size`; it may reach outside. Each size is rasterised once and remembered.
void canvas_icon(Canvas *canvas, Vec2 centre, float size, const char *path, IconStyle style);

// ---- Text: one line of UTF-8, kerned, rasterised for the pixels that it lands on

typedef enum {
    FONT_BODY,   // Inter medium
    FONT_STRONG, // Inter bold
    FONT_NAME,   // League Spartan bold
    FONT_VALUE,  // JetBrains Mono bold
    FONT_COUNT
} Font;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} Align;

typedef struct {
    Font font;
    float size; // of the em, as in CSS
    Colour colour;
    Align align;
    float spacing;   // added between letters
    float outline;   // fattens each letter by this much all round, to go behind the plain text
    float max_width; // if set, longer text is cut and ends in an ellipsis
    int length;      // bytes; 0 means up to the NUL
} TextStyle;

// `at.y` is the middle of the capitals, so text given a box's centre looks centred in it. Both
// return the width.
float canvas_text(Canvas *canvas, Vec2 at, const char *text, TextStyle style);
float canvas_text_width(Canvas *canvas, const char *text, TextStyle style);
// How many bytes of `text` make its first line when wrapped to `width`, counting the spaces or the
// newline that end it. It breaks inside a word only if the word alone is too wide, and is 0 only
// for empty text.
int canvas_text_line(Canvas *canvas, const char *text, TextStyle style, float width);

// ---- Pictures and 3D views. What is passed must stay as it is until the frame has been drawn.

typedef struct {
    float radius;
    unsigned square_corners;
    float fade; // 0 is solid, 1 unseen
    bool grey;
} PictureStyle;

// Stretched to `rect`. NULL draws nothing.
void canvas_picture(Canvas *canvas, Rect rect, const Picture *picture, PictureStyle style);
void canvas_stage(Canvas *canvas, Rect rect, const Stage *stage);
