// The canvas itself, and all that is a rectangle: boxes, sprites, pictures and 3D views.
#include "render/canvas/recording.h"

#include <assert.h>
#include <math.h>

Canvas *canvas_create(Error *error) {
    Fonts *fonts = fonts_create(error);
    if (!fonts) {
        return NULL;
    }
    Canvas *canvas = memory_zeroed(1, sizeof *canvas);
    canvas->fonts = fonts;
    canvas_begin(canvas, 1, 1, 1);
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (!canvas) {
        return;
    }
    ARRAY_FREE(&canvas->saved);
    ARRAY_FREE(&canvas->vertices);
    ARRAY_FREE(&canvas->batches);
    atlas_destroy(&canvas->atlas);
    fonts_destroy(canvas->fonts);
    memory_free(canvas);
}

void canvas_begin(Canvas *canvas, int pixel_width, int pixel_height, float scale) {
    canvas->width = int_max(pixel_width, 1);
    canvas->height = int_max(pixel_height, 1);
    canvas->scale = scale;
    canvas->state = (CanvasState){{0, 0, (float)canvas->width, (float)canvas->height}, 1};
    canvas->saved.count = canvas->vertices.count = canvas->batches.count = 0;
    atlas_tidy(&canvas->atlas);
}

Rect canvas_area(const Canvas *canvas) {
    return (Rect){0, 0, (float)canvas->width / canvas->scale,
                  (float)canvas->height / canvas->scale};
}

// Edges land between pixels, so that they are crisp. What is thinner than a pixel keeps one.
static Rect snapped(const Canvas *canvas, Rect rect) {
    float scale = canvas->scale;
    float left = roundf(rect.x * scale);
    float top = roundf(rect.y * scale);
    float width = roundf((rect.x + rect.width) * scale) - left;
    float height = roundf((rect.y + rect.height) * scale) - top;
    return (Rect){left, top, rect.width > 0 ? scalar_max(width, 1) : 0,
                  rect.height > 0 ? scalar_max(height, 1) : 0};
}

void canvas_push_clip(Canvas *canvas, Rect clip) {
    ARRAY_PUSH(&canvas->saved, canvas->state);
    canvas->state.clip = rect_overlap(canvas->state.clip, snapped(canvas, clip));
}

void canvas_push_opacity(Canvas *canvas, float opacity) {
    ARRAY_PUSH(&canvas->saved, canvas->state);
    canvas->state.opacity *= scalar_clamp(opacity, 0, 1);
}

void canvas_pop(Canvas *canvas) {
    assert(canvas->saved.count > 0);
    canvas->state = canvas->saved.items[--canvas->saved.count];
}

static void set_colour(CanvasVertex *vertex, Colour colour) {
    for (int i = 0; i < 4; i++) {
        vertex->colour[i] = (uint8_t)(colour >> (24 - 8 * i));
    }
}

CanvasVertex canvas_vertex(const Canvas *canvas, Colour colour) {
    CanvasVertex vertex = {.half_size = {1e4f, 1e4f}, .sharpness = 1, .texel = {-1, -1}};
    set_colour(&vertex, colour_faded(colour, canvas->state.opacity));
    return vertex;
}

static bool batch_takes_shapes(const CanvasBatch *batch, Rect clip) {
    return !batch->picture && !batch->stage && batch->clip.x == clip.x && batch->clip.y == clip.y &&
           batch->clip.width == clip.width && batch->clip.height == clip.height;
}

static CanvasBatch *last_batch(Canvas *canvas) {
    return &canvas->batches.items[canvas->batches.count - 1];
}

static void start_batch(Canvas *canvas) {
    ARRAY_PUSH(&canvas->batches,
               (CanvasBatch){.first = canvas->vertices.count, .clip = canvas->state.clip});
}

void canvas_add_triangle(Canvas *canvas, CanvasVertex a, CanvasVertex b, CanvasVertex c) {
    if (!canvas->batches.count || !batch_takes_shapes(last_batch(canvas), canvas->state.clip)) {
        start_batch(canvas);
    }
    ARRAY_PUSH(&canvas->vertices, a);
    ARRAY_PUSH(&canvas->vertices, b);
    ARRAY_PUSH(&canvas->vertices, c);
    last_batch(canvas)->count += 3;
}

void canvas_add_quad(Canvas *canvas, const CanvasVertex corners[4]) {
    canvas_add_triangle(canvas, corners[0], corners[1], corners[2]);
    canvas_add_triangle(canvas, corners[0], corners[2], corners[3]);
}

static bool shows(const Canvas *canvas, Rect pixels) {
    Rect seen = rect_overlap(pixels, canvas->state.clip);
    return seen.width > 0 && seen.height > 0 && canvas->state.opacity > 0;
}

// Clockwise from the top left, as the CORNER_ flags are.
static Vec2 corner_of(Rect rect, int corner) {
    return vec2(rect.x + (corner == 1 || corner == 2 ? rect.width : 0),
                rect.y + (corner >= 2 ? rect.height : 0));
}

void canvas_add_sprite(Canvas *canvas, const Sprite *sprite, Vec2 whole_pixel, Colour colour) {
    Rect source = {(float)sprite->x, (float)sprite->y, (float)sprite->width, (float)sprite->height};
    Rect target = {whole_pixel.x + (float)sprite->left, whole_pixel.y + (float)sprite->top,
                   source.width, source.height};
    if (!shows(canvas, target)) {
        return;
    }
    CanvasVertex corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = canvas_vertex(canvas, colour);
        corners[i].position = corner_of(target, i);
        corners[i].texel = corner_of(source, i);
    }
    canvas_add_quad(canvas, corners);
}

typedef struct {
    Rect rect; // pixels
    CanvasVertex vertex;
    unsigned square_corners;
    Colour above, below;
    bool textured;
} Box;

static void add_box_piece(Canvas *canvas, const Box *box, Rect piece, float radius) {
    Rect rect = box->rect;
    CanvasVertex corners[4];
    for (int i = 0; i < 4; i++) {
        Vec2 position = corner_of(piece, i);
        float down = (position.y - rect.y) / rect.height;
        corners[i] = box->vertex;
        corners[i].position = position;
        corners[i].local = vec2_sub(position, rect_centre(rect));
        corners[i].half_size = vec2(rect.width / 2, rect.height / 2);
        corners[i].radius = radius;
        if (box->textured) {
            corners[i].texel = vec2((position.x - rect.x) / rect.width, 1 - down);
        }
        Colour colour = box->below ? colour_mix(box->above, box->below, down) : box->above;
        set_colour(&corners[i], colour_faded(colour, canvas->state.opacity));
    }
    canvas_add_quad(canvas, corners);
}

// A border is four strips round its empty middle, which a software driver would shade in vain.
static bool add_frame(Canvas *canvas, const Box *box, Rect whole, float radius) {
    float side = ceilf(scalar_max(radius, box->vertex.hollow)) + 1;
    float between = whole.height - 2 * side;
    if (box->vertex.hollow <= 0 || box->vertex.sharpness < 1 || between < 8 ||
        whole.width < 2 * side + 8) {
        return false;
    }
    const Rect strips[] = {{whole.x, whole.y, whole.width, side},
                           {whole.x, whole.y + side, side, between},
                           {whole.x + whole.width - side, whole.y + side, side, between},
                           {whole.x, whole.y + side + between, whole.width, side}};
    for (int i = 0; i < COUNT_OF(strips); i++) {
        add_box_piece(canvas, box, strips[i], radius);
    }
    return true;
}

// With corners that differ, each quarter is cut out by a box of its own.
static void add_box(Canvas *canvas, const Box *box, float margin) {
    Rect whole = rect_grown(box->rect, margin);
    float radius =
        scalar_clamp(box->vertex.radius, 0, scalar_min(box->rect.width, box->rect.height) / 2);
    if (!box->square_corners) {
        if (!add_frame(canvas, box, whole, radius)) {
            add_box_piece(canvas, box, whole, radius);
        }
        return;
    }
    Rect first = {whole.x, whole.y, whole.width / 2, whole.height / 2};
    for (int corner = 0; corner < 4; corner++) {
        Vec2 at = corner_of(first, corner);
        add_box_piece(canvas, box, (Rect){at.x, at.y, first.width, first.height},
                      box->square_corners >> corner & 1 ? 0 : radius);
    }
}

void canvas_box(Canvas *canvas, Rect rect, BoxStyle style) {
    float scale = canvas->scale;
    float blur = style.blur * scale;
    Box box = {snapped(canvas, rect), canvas_vertex(canvas, 0), style.square_corners,
               .above = style.fill, .below = style.fill_below};
    if (box.rect.width <= 0 || box.rect.height <= 0 || !shows(canvas, rect_grown(box.rect, blur))) {
        return;
    }
    box.vertex.radius = style.radius * scale + blur / 2;
    box.vertex.sharpness = 1 / scalar_max(2 * blur, 1);
    if (style.fill || style.fill_below) {
        add_box(canvas, &box, blur);
    }
    box.below = 0;
    if (style.stripe) {
        box.above = style.stripe;
        box.vertex.stripe = scalar_max(style.stripe_width * scale, 1);
        add_box(canvas, &box, blur);
    }
    if (style.border && style.border_width > 0) {
        box.above = style.border;
        box.vertex.stripe = 0;
        box.vertex.hollow = scalar_max(style.border_width * scale, 1);
        add_box(canvas, &box, blur);
    }
}

// Returns the batch, for the caller to say what it shows; NULL if it is out of sight.
static CanvasBatch *add_textured_box(Canvas *canvas, Rect rect, PictureStyle style) {
    Box box = {snapped(canvas, rect), canvas_vertex(canvas, 0), style.square_corners,
               .above = colour_faded(COLOUR_WHITE, 1 - style.fade), .textured = true};
    if (!shows(canvas, box.rect)) {
        return NULL;
    }
    box.vertex.radius = style.radius * canvas->scale;
    box.vertex.stripe = style.grey ? 1 : 0;
    start_batch(canvas);
    add_box(canvas, &box, 0);
    last_batch(canvas)->view = box.rect;
    return last_batch(canvas);
}

void canvas_picture(Canvas *canvas, Rect rect, const Picture *picture, PictureStyle style) {
    CanvasBatch *batch = picture ? add_textured_box(canvas, rect, style) : NULL;
    if (batch) {
        batch->picture = picture;
    }
}

void canvas_stage(Canvas *canvas, Rect rect, const Stage *stage) {
    CanvasBatch *batch = stage ? add_textured_box(canvas, rect, (PictureStyle){0}) : NULL;
    if (batch) {
        batch->stage = stage;
    }
}
