// Shapes that may lie at any angle: lines, arcs, polygons and icons.
#include "base/hash.h"
#include "render/canvas/outline.h"
#include "render/canvas/recording.h"

#include <math.h>

enum {
    ARC_POINTS = 65
};

// A line between projected points can be of any length; past this many pixels it is not dashed.
#define LONGEST_DASHED 20000.0f

static Vec2 across(Vec2 direction) {
    return vec2(-direction.y, direction.x);
}

// A box with fully round ends, from one pixel position to another.
static void add_capsule(Canvas *canvas, Vec2 from, Vec2 to, float radius, Colour colour) {
    float half_length = vec2_distance(from, to) / 2;
    Vec2 along = half_length > 1e-4f ? vec2_unit(vec2_sub(to, from)) : vec2(1, 0);
    Vec2 centre = vec2_lerp(from, to, 0.5f);
    CanvasVertex corners[4];
    for (int i = 0; i < 4; i++) {
        Vec2 local = {(half_length + radius + 1) * (i == 1 || i == 2 ? 1.0f : -1),
                      (radius + 1) * (i >= 2 ? 1.0f : -1)};
        corners[i] = canvas_vertex(canvas, colour);
        corners[i].position = vec2_add(
            centre, vec2_add(vec2_scale(along, local.x), vec2_scale(across(along), local.y)));
        corners[i].local = local;
        corners[i].half_size = vec2(half_length + radius, radius);
        corners[i].radius = radius;
    }
    canvas_add_quad(canvas, corners);
}

void canvas_circle(Canvas *canvas, Vec2 centre, float radius, Colour colour) {
    Vec2 at = vec2_scale(centre, canvas->scale);
    add_capsule(canvas, at, at, radius * canvas->scale, colour);
}

// Where to step from a corner to be one unit from both of the edges that meet there.
static Vec2 mitre(Vec2 before, Vec2 corner, Vec2 after) {
    Vec2 in = across(vec2_unit(vec2_sub(corner, before)));
    Vec2 out = across(vec2_unit(vec2_sub(after, corner)));
    float agreement = 1 + in.x * out.x + in.y * out.y;
    return vec2_scale(vec2_add(in, out), 1 / scalar_max(agreement, 0.25f));
}

static bool bends_sharply(const Vec2 *points, int count) {
    for (int i = 1; i + 1 < count; i++) {
        Vec2 in = vec2_unit(vec2_sub(points[i], points[i - 1]));
        Vec2 out = vec2_unit(vec2_sub(points[i + 1], points[i]));
        if (in.x * out.x + in.y * out.y < 0.8f) {
            return true;
        }
    }
    return false;
}

// One strip with no overlaps, so that a curve that can be seen through is even all along.
static void add_smooth_line(Canvas *canvas, const Vec2 *points, int count, LineStyle style) {
    float radius = style.width * canvas->scale / 2;
    CanvasVertex corners[4] = {0};
    for (int i = -1; i <= count; i++) {
        int index = int_clamp(i, 0, count - 1);
        Vec2 side = mitre(points[int_max(index - 1, 0)], points[index],
                          points[int_min(index + 1, count - 1)]);
        float overhang = (float)(i - index) * (radius + 1); // for the round ends
        Vec2 at =
            vec2_sub(vec2_scale(points[index], canvas->scale), vec2_scale(across(side), overhang));
        for (int k = 2; k < 4; k++) {
            float offset = k == 2 ? radius + 1 : -radius - 1;
            corners[k] = canvas_vertex(canvas, style.colour);
            corners[k].position = vec2_add(at, vec2_scale(side, offset));
            corners[k].local = vec2(overhang, offset);
            corners[k].half_size = vec2(radius, radius);
            corners[k].radius = radius;
        }
        if (i >= 0) {
            canvas_add_quad(canvas, corners);
        }
        corners[0] = corners[3];
        corners[1] = corners[2];
    }
}

void canvas_polyline(Canvas *canvas, const Vec2 *points, int count, LineStyle style) {
    if (count > 2 && style.gap <= 0 && !bends_sharply(points, count)) {
        add_smooth_line(canvas, points, count, style);
        return;
    }
    Outline outline = {0};
    float length = 0;
    for (int i = 1; i < count; i++) {
        Edge edge = {vec2_scale(points[i - 1], canvas->scale), vec2_scale(points[i], canvas->scale),
                     true};
        length += vec2_distance(edge.from, edge.to);
        ARRAY_PUSH(&outline.edges, edge);
    }
    if (style.gap > 0 && length < LONGEST_DASHED) {
        outline_dash(&outline, style.dash * canvas->scale, style.gap * canvas->scale);
    }
    ARRAY_EACH (edge, &outline.edges) {
        add_capsule(canvas, edge->from, edge->to, style.width * canvas->scale / 2, style.colour);
    }
    outline_destroy(&outline);
}

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, LineStyle style) {
    canvas_polyline(canvas, (Vec2[]){from, to}, 2, style);
}

// Returns how many points it wrote.
static int arc_points(Vec2 *points, Vec2 centre, float radius, float from, float to) {
    int steps = int_clamp(scalar_to_int(scalar_abs(to - from) * 10), 2, ARC_POINTS - 1);
    for (int i = 0; i <= steps; i++) {
        float angle = scalar_lerp(from, to, (float)i / (float)steps);
        points[i] = vec2(centre.x + radius * sinf(angle), centre.y - radius * cosf(angle));
    }
    return steps + 1;
}

void canvas_arc(Canvas *canvas, Vec2 centre, float radius, float from, float to, LineStyle style) {
    Vec2 points[ARC_POINTS];
    canvas_polyline(canvas, points, arc_points(points, centre, radius, from, to), style);
}

void canvas_pie(Canvas *canvas, Vec2 centre, float radius, float from, float to, Colour colour) {
    if (scalar_abs(to - from) > 2 * PI - 0.01f) {
        canvas_circle(canvas, centre, radius, colour);
    } else if (scalar_abs(to - from) > 0.01f) {
        Vec2 points[ARC_POINTS + 1] = {centre};
        canvas_polygon(canvas, points, 1 + arc_points(points + 1, centre, radius, from, to),
                       colour);
    }
}

// A fan half a pixel smaller than the shape, with a fringe that fades out over the next pixel.
void canvas_polygon(Canvas *canvas, const Vec2 *points, int count, Colour colour) {
    if (count < 3) {
        return;
    }
    float area = 0;
    for (int i = 0; i < count; i++) {
        Vec2 next = points[(i + 1) % count];
        area += points[i].x * next.y - next.x * points[i].y;
    }
    CanvasVertex hub = {0};
    CanvasVertex fringe[4] = {0};
    for (int i = 0; i <= count; i++) {
        Vec2 corner = points[i % count];
        Vec2 inward =
            vec2_scale(mitre(points[(i + count - 1) % count], corner, points[(i + 1) % count]),
                       scalar_sign(area) / 2);
        fringe[2] = canvas_vertex(canvas, colour_faded(colour, 0));
        fringe[2].position = vec2_sub(vec2_scale(corner, canvas->scale), inward);
        fringe[3] = canvas_vertex(canvas, colour);
        fringe[3].position = vec2_add(vec2_scale(corner, canvas->scale), inward);
        if (i == 0) {
            hub = fringe[3];
        } else {
            canvas_add_quad(canvas, fringe);
        }
        if (i >= 2 && i < count) {
            canvas_add_triangle(canvas, hub, fringe[0], fringe[3]);
        }
        fringe[0] = fringe[3];
        fringe[1] = fringe[2];
    }
}

static const Sprite *icon_sprite(Canvas *canvas, const char *path, Ink ink, float dash, float gap) {
    float numbers[] = {ink.scale, (float)ink.fill, ink.reach, dash, gap};
    uint64_t key = hash_bytes(hash_bytes(0, path, strlen(path)), numbers, sizeof numbers);
    const Sprite *sprite = atlas_find(&canvas->atlas, key);
    if (!sprite) {
        Outline outline = {0};
        outline_add_svg(&outline, path);
        if (gap > 0) {
            outline_dash(&outline, dash, gap);
        }
        sprite = outline_rasterise(&outline, ink, &canvas->atlas, key);
        outline_destroy(&outline);
    }
    return sprite;
}

void canvas_icon(Canvas *canvas, Vec2 centre, float size, const char *path, IconStyle style) {
    float pixels = roundf(size * canvas->scale);
    if (!path || pixels < 1) {
        return;
    }
    float scale = pixels / (style.grid > 0 ? style.grid : 24);
    Vec2 corner = {roundf(centre.x * canvas->scale - pixels / 2),
                   roundf(centre.y * canvas->scale - pixels / 2)};
    if (style.fill) {
        Ink ink = {.scale = scale, .fill = FILL_EVEN_ODD};
        canvas_add_sprite(canvas, icon_sprite(canvas, path, ink, 0, 0), corner, style.fill);
    }
    if (style.stroke && style.stroke_width > 0) {
        Ink ink = {.scale = scale, .reach = style.stroke_width * scale / 2};
        canvas_add_sprite(canvas, icon_sprite(canvas, path, ink, style.dash, style.gap), corner,
                          style.stroke);
    }
}
