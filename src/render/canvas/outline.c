#include "render/canvas/outline.h"

#include <math.h>

enum {
    CURVE_STEPS = 12
};

void outline_move(Outline *outline, Vec2 to) {
    if (outline->pen.x != outline->start.x || outline->pen.y != outline->start.y) {
        ARRAY_PUSH(&outline->edges, (Edge){outline->pen, outline->start, false});
    }
    outline->start = outline->pen = to;
}

void outline_line(Outline *outline, Vec2 to) {
    ARRAY_PUSH(&outline->edges, (Edge){outline->pen, to, true});
    outline->pen = to;
}

void outline_quadratic(Outline *outline, Vec2 control, Vec2 to) {
    outline_cubic(outline, vec2_lerp(outline->pen, control, 2.0f / 3),
                  vec2_lerp(to, control, 2.0f / 3), to);
}

void outline_cubic(Outline *outline, Vec2 first, Vec2 second, Vec2 to) {
    Vec2 from = outline->pen;
    for (int step = 1; step < CURVE_STEPS; step++) {
        float t = (float)step / CURVE_STEPS;
        Vec2 middle = vec2_lerp(first, second, t);
        Vec2 early = vec2_lerp(vec2_lerp(from, first, t), middle, t);
        Vec2 late = vec2_lerp(middle, vec2_lerp(second, to, t), t);
        outline_line(outline, vec2_lerp(early, late, t));
    }
    outline_line(outline, to);
}

void outline_dash(Outline *outline, float dash, float gap) {
    Outline dashed = {0};
    float period = scalar_max(dash + gap, 0.05f);
    float travelled = 0;
    ARRAY_EACH (edge, &outline->edges) {
        float length = vec2_distance(edge->from, edge->to);
        if (!edge->stroked || length == 0) {
            continue;
        }
        for (int i = (int)(travelled / period); (float)i * period < travelled + length; i++) {
            float begin = ((float)i * period - travelled) / length;
            float end = begin + dash / length;
            if (end >= 0) {
                ARRAY_PUSH(&dashed.edges,
                           (Edge){vec2_lerp(edge->from, edge->to, scalar_max(begin, 0)),
                                  vec2_lerp(edge->from, edge->to, scalar_min(end, 1)), true});
            }
        }
        travelled += length;
    }
    outline_destroy(outline);
    *outline = dashed;
}

void outline_destroy(Outline *outline) {
    ARRAY_FREE(&outline->edges);
}

static float distance_to_edge(Edge edge, Vec2 point) {
    Vec2 along = vec2_sub(edge.to, edge.from);
    Vec2 offset = vec2_sub(point, edge.from);
    float squared = scalar_max(along.x * along.x + along.y * along.y, 1e-12f);
    float fraction = scalar_clamp((offset.x * along.x + offset.y * along.y) / squared, 0, 1);
    return vec2_distance(point, vec2_lerp(edge.from, edge.to, fraction));
}

// What is known of one pixel.
typedef struct {
    float nearest; // distance from its centre to an edge
    int crossings; // signed, of the edges between its centre and that of the pixel to its left
} Sample;

static void mark_distances(Sample *samples, const Sprite *sprite, Edge edge, float reach) {
    int left = int_max((int)(scalar_min(edge.from.x, edge.to.x) - reach), 0);
    int right = int_min((int)(scalar_max(edge.from.x, edge.to.x) + reach), sprite->width - 1);
    int top = int_max((int)(scalar_min(edge.from.y, edge.to.y) - reach), 0);
    int bottom = int_min((int)(scalar_max(edge.from.y, edge.to.y) + reach), sprite->height - 1);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            Sample *sample = &samples[y * sprite->width + x];
            float distance = distance_to_edge(edge, vec2((float)x + 0.5f, (float)y + 0.5f));
            sample->nearest = scalar_min(sample->nearest, distance);
        }
    }
}

static void mark_crossings(Sample *samples, const Sprite *sprite, Edge edge) {
    int top = (int)ceilf(scalar_min(edge.from.y, edge.to.y) - 0.5f);
    int bottom = (int)ceilf(scalar_max(edge.from.y, edge.to.y) - 0.5f);
    for (int y = top; y < bottom; y++) {
        float fraction = ((float)y + 0.5f - edge.from.y) / (edge.to.y - edge.from.y);
        int x = (int)ceilf(scalar_lerp(edge.from.x, edge.to.x, fraction) - 0.5f);
        samples[y * sprite->width + int_clamp(x, 0, sprite->width - 1)].crossings +=
            edge.to.y > edge.from.y ? 1 : -1;
    }
}

static Vec2 inked(Vec2 point, Ink ink) {
    return vec2_add(vec2_scale(point, ink.scale), ink.offset);
}

static Sprite extent(const Outline *outline, Ink ink) {
    if (!outline->edges.count) {
        return (Sprite){0};
    }
    Vec2 low = {1e9f, 1e9f};
    Vec2 high = {-1e9f, -1e9f};
    ARRAY_EACH (edge, &outline->edges) {
        for (int end = 0; end < 2; end++) {
            Vec2 point = inked(end ? edge->to : edge->from, ink);
            low = vec2(scalar_min(low.x, point.x), scalar_min(low.y, point.y));
            high = vec2(scalar_max(high.x, point.x), scalar_max(high.y, point.y));
        }
    }
    float margin = ink.reach + 1;
    if (!(vec2_distance(low, high) + margin < ATLAS_MAX_HEIGHT)) {
        return (Sprite){0};
    }
    return (Sprite){.left = scalar_to_int(floorf(low.x - margin)),
                    .top = scalar_to_int(floorf(low.y - margin)),
                    .width = (int)(high.x - low.x + 2 * margin) + 2,
                    .height = (int)(high.y - low.y + 2 * margin) + 2};
}

static void cover(uint8_t *pixels, const Sample *samples, const Sprite *sprite, Ink ink) {
    for (int y = 0; y < sprite->height; y++) {
        int winding = 0;
        for (int x = 0; x < sprite->width; x++) {
            Sample sample = samples[y * sprite->width + x];
            winding += sample.crossings;
            bool inside = ink.fill == FILL_NONZERO ? winding != 0
                                                   : ink.fill == FILL_EVEN_ODD && (winding & 1);
            float depth = ink.reach + (inside ? sample.nearest : -sample.nearest);
            pixels[y * ATLAS_WIDTH + x] = (uint8_t)(scalar_clamp(depth + 0.5f, 0, 1) * 255 + 0.5f);
        }
    }
}

const Sprite *outline_rasterise(Outline *outline, Ink ink, Atlas *atlas, uint64_t key) {
    outline_move(outline, vec2(0, 0));
    const Sprite *sprite = atlas_add(atlas, key, extent(outline, ink));
    int count = sprite->width * sprite->height;
    if (!count) {
        return sprite;
    }
    Sample *samples = memory_zeroed((size_t)count, sizeof *samples);
    for (int i = 0; i < count; i++) {
        samples[i].nearest = 1e9f;
    }
    ink.offset = vec2_sub(ink.offset, vec2((float)sprite->left, (float)sprite->top));
    ARRAY_EACH (edge, &outline->edges) {
        Edge placed = {inked(edge->from, ink), inked(edge->to, ink), edge->stroked};
        if (ink.fill != FILL_NONE) {
            mark_crossings(samples, sprite, placed);
        }
        if (ink.fill != FILL_NONE || edge->stroked) {
            mark_distances(samples, sprite, placed, ink.reach + 1);
        }
    }
    cover(atlas_pixels(atlas, sprite), samples, sprite, ink);
    memory_free(samples);
    return sprite;
}
