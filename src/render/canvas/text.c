// Lays out a line of text, and rasterises each letter once for each size that it is shown at.
#include "base/text.h"
#include "base/embedded.h"
#include "base/hash.h"
#include "render/canvas/outline.h"
#include "render/canvas/recording.h"

#include <math.h>
#include <stb_truetype.h>

enum {
    PHASES = 4, // places within a pixel at which a letter may start
    ELLIPSIS = 0x2026,
    REPLACEMENT = 0xfffd,
};

static const char *const font_paths[FONT_COUNT] = {
    [FONT_BODY] = "fonts/Inter-Medium.otf",
    [FONT_STRONG] = "fonts/Inter-Bold.otf",
    [FONT_NAME] = "fonts/LeagueSpartan-Bold.otf",
    [FONT_VALUE] = "fonts/JetBrainsMono-Bold.otf",
};

typedef struct {
    stbtt_fontinfo info;
    float em;         // the size of a font unit, in ems
    float cap_height; // in ems
} Typeface;

typedef struct {
    Font font; // which lacks some signs, and borrows them from FONT_STRONG
    int index;
    float advance; // in ems
} Glyph;

struct Fonts {
    Typeface faces[FONT_COUNT];
    // Finding a glyph or a kerning pair in a font's tables is slow, so each is done once.
    ARRAY(Glyph) glyphs;
    Lookup glyph_lookup, kerning_lookup;
};

Fonts *fonts_create(Error *error) {
    Fonts *fonts = memory_zeroed(1, sizeof *fonts);
    for (int i = 0; i < FONT_COUNT; i++) {
        Typeface *face = &fonts->faces[i];
        const EmbeddedFile *file = embedded_find(font_paths[i]);
        if (!file || !stbtt_InitFont(&face->info, (const unsigned char *)file->data, 0)) {
            error_set(error, "%s: this build lacks the font, or it is damaged", font_paths[i]);
            fonts_destroy(fonts);
            return NULL;
        }
        int left = 0, bottom = 0, right = 0, top = 0;
        stbtt_GetCodepointBox(&face->info, 'H', &left, &bottom, &right, &top);
        face->em = stbtt_ScaleForMappingEmToPixels(&face->info, 1);
        face->cap_height = (float)top * face->em;
    }
    return fonts;
}

void fonts_destroy(Fonts *fonts) {
    ARRAY_FREE(&fonts->glyphs);
    lookup_destroy(&fonts->glyph_lookup);
    lookup_destroy(&fonts->kerning_lookup);
    memory_free(fonts);
}

static Glyph find_glyph(const Fonts *fonts, Font font, uint32_t character) {
    const struct {
        Font font;
        uint32_t character;
    } tries[] = {{font, character < ' ' ? ' ' : character},
                 {FONT_STRONG, character},
                 {FONT_VALUE, REPLACEMENT},
                 {font, '?'}};
    Glyph glyph = {0};
    for (int i = 0; i < COUNT_OF(tries) && !glyph.index; i++) {
        glyph.font = tries[i].font;
        glyph.index = stbtt_FindGlyphIndex(&fonts->faces[glyph.font].info, (int)tries[i].character);
    }
    const Typeface *face = &fonts->faces[glyph.font];
    int advance = 0;
    stbtt_GetGlyphHMetrics(&face->info, glyph.index, &advance, NULL);
    glyph.advance = (float)advance * face->em;
    return glyph;
}

static Glyph glyph_for(Fonts *fonts, Font font, uint32_t character) {
    uint64_t key = (uint64_t)font << 32 | character;
    int index = lookup_find(&fonts->glyph_lookup, key);
    if (index < 0) {
        index = fonts->glyphs.count;
        lookup_set(&fonts->glyph_lookup, key, index);
        ARRAY_PUSH(&fonts->glyphs, find_glyph(fonts, font, character));
    }
    return fonts->glyphs.items[index];
}

// In ems.
static float kerning(Fonts *fonts, Glyph left, Glyph right) {
    if (left.font != right.font) {
        return 0;
    }
    const int bias = 1 << 16; // a lookup holds nothing negative
    const Typeface *face = &fonts->faces[left.font];
    uint64_t key = (uint64_t)left.font << 32 | (uint64_t)left.index << 16 | (uint64_t)right.index;
    int biased = lookup_find(&fonts->kerning_lookup, key);
    if (biased < 0) {
        biased = bias + stbtt_GetGlyphKernAdvance(&face->info, left.index, right.index);
        lookup_set(&fonts->kerning_lookup, key, biased);
    }
    return (float)(biased - bias) * face->em;
}

// Walks along a line, a letter at a time.
typedef struct {
    Fonts *fonts;
    TextStyle style;
    const char *next, *end;
    uint32_t character;
    Glyph glyph;
    float left, right; // of that glyph, from the start of the line
} Pen;

static Pen pen_start(Canvas *canvas, const char *text, TextStyle style) {
    text = text ? text : "";
    size_t length = style.length > 0 ? (size_t)style.length : strlen(text);
    return (Pen){.fonts = canvas->fonts, .style = style, .next = text, .end = text + length};
}

static void pen_put(Pen *pen, uint32_t character) {
    Glyph glyph = glyph_for(pen->fonts, pen->style.font, character);
    pen->left = pen->right;
    if (pen->character) {
        pen->left += kerning(pen->fonts, pen->glyph, glyph) * pen->style.size + pen->style.spacing;
    }
    pen->right = pen->left + glyph.advance * pen->style.size;
    pen->glyph = glyph;
    pen->character = character;
}

static bool pen_advance(Pen *pen) {
    uint32_t character = pen->next < pen->end ? text_next(&pen->next) : 0;
    if (character) {
        pen_put(pen, character);
    }
    return character != 0;
}

typedef struct {
    const char *end;
    bool cut; // an ellipsis follows
    float width;
} Fit;

static Fit fit_line(Pen start) {
    Pen pen = start;
    while (pen_advance(&pen)) {
    }
    float room = start.style.max_width;
    if (room <= 0 || pen.right <= room + 0.01f) {
        return (Fit){pen.end, false, pen.right};
    }
    Fit fit = {start.next, false, 0};
    pen = start;
    do {
        Pen ended = pen;
        pen_put(&ended, ELLIPSIS);
        if (ended.right > room) {
            break;
        }
        if (pen.character != ' ') {
            fit = (Fit){pen.next, true, ended.right};
        }
    } while (pen_advance(&pen));
    return fit;
}

float canvas_text_width(Canvas *canvas, const char *text, TextStyle style) {
    return fit_line(pen_start(canvas, text, style)).width;
}

int canvas_text_line(Canvas *canvas, const char *text, TextStyle style, float width) {
    Pen pen = pen_start(canvas, text, style);
    const char *start = pen.next;
    const char *fitted = start;
    const char *word = start;
    while (pen_advance(&pen)) {
        if (pen.character == '\n') {
            return (int)(pen.next - start);
        }
        if (pen.character == ' ') {
            word = pen.next;
        } else if (pen.right > width + 0.01f && fitted > start) {
            return (int)((word > start ? word : fitted) - start);
        }
        fitted = pen.next;
    }
    return (int)(fitted - start);
}

static const Sprite *rasterise_fattened(Atlas *atlas, uint64_t key, const Typeface *face, int index,
                                        Ink ink) {
    stbtt_vertex *vertices = NULL;
    int count = stbtt_GetGlyphShape(&face->info, index, &vertices);
    Outline outline = {0};
    for (const stbtt_vertex *at = vertices; at && at < vertices + count; at++) {
        Vec2 to = {at->x, (float)-at->y};
        if (at->type == STBTT_vmove) {
            outline_move(&outline, to);
        } else if (at->type == STBTT_vline) {
            outline_line(&outline, to);
        } else if (at->type == STBTT_vcurve) {
            outline_quadratic(&outline, vec2(at->cx, (float)-at->cy), to);
        } else {
            outline_cubic(&outline, vec2(at->cx, (float)-at->cy), vec2(at->cx1, (float)-at->cy1),
                          to);
        }
    }
    const Sprite *sprite = outline_rasterise(&outline, ink, atlas, key);
    outline_destroy(&outline);
    stbtt_FreeShape(&face->info, vertices);
    return sprite;
}

static const Sprite *rasterise_plain(Atlas *atlas, uint64_t key, const Typeface *face, int index,
                                     Ink ink) {
    int left = 0, top = 0, right = 0, bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(&face->info, index, ink.scale, ink.scale, ink.offset.x, 0,
                                    &left, &top, &right, &bottom);
    const Sprite *sprite = atlas_add(
        atlas, key,
        (Sprite){.left = left, .top = top, .width = right - left, .height = bottom - top});
    if (sprite->width > 0 && sprite->height > 0) {
        stbtt_MakeGlyphBitmapSubpixel(&face->info, atlas_pixels(atlas, sprite), sprite->width,
                                      sprite->height, ATLAS_WIDTH, ink.scale, ink.scale,
                                      ink.offset.x, 0, index);
    }
    return sprite;
}

// `origin` is the start of the baseline, in pixels.
static void draw_glyph(Canvas *canvas, const Pen *pen, Vec2 origin) {
    const Typeface *face = &canvas->fonts->faces[pen->glyph.font];
    float size = roundf(pen->style.size * canvas->scale * 4) / 4;
    float x = roundf((origin.x + pen->left * canvas->scale) * PHASES) / PHASES;
    Ink ink = {size * face->em, vec2(x - floorf(x), 0), FILL_NONZERO,
               pen->style.outline * canvas->scale};
    float numbers[] = {(float)pen->glyph.font, (float)pen->glyph.index, size, ink.offset.x,
                       ink.reach};
    uint64_t key = hash_bytes(0, numbers, sizeof numbers);
    const Sprite *sprite = atlas_find(&canvas->atlas, key);
    if (!sprite) {
        sprite = (ink.reach > 0 ? rasterise_fattened : rasterise_plain)(&canvas->atlas, key, face,
                                                                        pen->glyph.index, ink);
    }
    canvas_add_sprite(canvas, sprite, vec2(floorf(x), origin.y), pen->style.colour);
}

float canvas_text(Canvas *canvas, Vec2 at, const char *text, TextStyle style) {
    static const float share_left[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5f, [ALIGN_RIGHT] = 1};
    Pen pen = pen_start(canvas, text, style);
    Fit fit = fit_line(pen);
    float drop = canvas->fonts->faces[style.font].cap_height * style.size / 2;
    Vec2 origin = {roundf((at.x - fit.width * share_left[style.align]) * canvas->scale),
                   roundf((at.y + drop) * canvas->scale)};
    pen.end = fit.end;
    while (pen_advance(&pen)) {
        draw_glyph(canvas, &pen, origin);
    }
    if (fit.cut) {
        pen_put(&pen, ELLIPSIS);
        draw_glyph(canvas, &pen, origin);
    }
    return fit.width;
}
