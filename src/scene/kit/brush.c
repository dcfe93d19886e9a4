#include "scene/kit/brush.h"

Brush brush_at(Brush brush, Pose pose) {
    brush.place = transform_mul(brush.place, transform_from_pose(pose));
    return brush;
}

Brush brush_moved(Brush brush, Vec3 offset) {
    brush.place = transform_moved(brush.place, offset);
    return brush;
}

Brush brush_turned(Brush brush, int axis, float angle) {
    brush.place = transform_turned(brush.place, axis, angle);
    return brush;
}

Brush brush_towards(Brush brush, Vec3 direction) {
    Vec3 up = {0, 1, 0};
    return brush_at(brush, (Pose){.rotation = quat_between(up, vec3_unit_or(direction, up))});
}

Brush brush_stretched(Brush brush, Vec3 factors) {
    // Nothing is squashed quite flat, which would leave it without normals.
    brush.place = transform_stretched(brush.place, vec3_max(factors, vec3_all(1e-3f)));
    return brush;
}

Brush brush_scaled(Brush brush, float factor) {
    return brush_stretched(brush, vec3_all(factor));
}

Brush brush_on(Brush brush, Layer layer) {
    brush.layer = layer;
    return brush;
}

void brush_model(Brush brush, const Model *model, Colour colour) {
    stage_add(brush.stage,
              (Instance){model, brush.place, brush.layer, brush.forced ? brush.forced : colour,
                         brush.wash, brush.shadowless});
}

void brush_sized(Brush brush, SizedMould *mould, Vec3 size, Colour colour) {
    brush_model(brush, models_cast_sized(brush.models, mould, size), colour);
}

void brush_draw(Brush brush, Mould *mould, Colour colour) {
    brush_model(brush, models_cast(brush.models, mould), colour);
}

static void build_box(Kit kit) {
    kit_box(kit, PAINT_OWN_MATT, vec3_all(1), 0);
}

void brush_box(Brush brush, Vec3 size, Colour colour) {
    brush_draw(brush_stretched(brush, size), build_box, colour);
}

static void build_block(Kit kit, Vec3 size) {
    float thinnest = scalar_min(size.x, scalar_min(size.y, size.z));
    kit_box(kit, PAINT_OWN, size, scalar_min(thinnest * 0.16f, 0.075f));
}

void brush_block(Brush brush, Vec3 size, Colour colour) {
    brush_sized(brush, build_block, size, colour);
}

static void build_ball(Kit kit) {
    kit_ball(kit, PAINT_OWN_MATT, 1);
}

void brush_ball(Brush brush, float radius, Colour colour) {
    brush_draw(brush_scaled(brush, radius), build_ball, colour);
}

static void build_tile(Kit kit) {
    kit_tile(kit, PAINT_OWN_MATT, 2, 2);
}

void brush_tile(Brush brush, float width, float depth, Colour colour) {
    brush.shadowless = true;
    brush_draw(brush_stretched(brush, vec3(width / 2, 1, depth / 2)), build_tile, colour);
}

static void build_rod(Kit kit) {
    kit_rod(kit, PAINT_OWN_MATT, vec3(0, 0, 0), vec3(0, 1, 0), 1);
}

void brush_rod(Brush brush, Vec3 from, Vec3 to, float radius, Colour colour) {
    Brush along = brush_towards(brush_moved(brush, from), vec3_sub(to, from));
    brush_draw(brush_stretched(along, vec3(radius, vec3_distance(from, to), radius)), build_rod,
               colour);
}

void brush_edges(Brush brush, Vec3 size, float radius, Colour colour) {
    Vec3 half = vec3_scale(size, 0.5f);
    for (int edge = 0; edge < 12; edge++) {
        int axis = edge / 4;
        Vec3 middle = vec3_add(vec3_scale(vec3_axis((axis + 1) % 3), edge & 1 ? 1.0f : -1),
                               vec3_scale(vec3_axis((axis + 2) % 3), edge & 2 ? 1.0f : -1));
        brush_rod(brush, vec3_mul(half, vec3_sub(middle, vec3_axis(axis))),
                  vec3_mul(half, vec3_add(middle, vec3_axis(axis))), radius, colour);
    }
}

static void build_walls(Kit kit) {
    for (int i = 0; i < 4; i++) {
        kit_tile(kit_along(kit_at(kit_around(kit, i, 4), 0, 0.5f, 0.5f), AXIS_Z), PAINT_OWN, 1, 1);
    }
}

void brush_haze(Brush brush, Vec3 size, Colour colour) {
    brush_draw(brush_stretched(brush_on(brush, LAYER_HAZE), size), build_walls, colour);
}

void brush_blob(Brush brush, float half_width, float half_depth, float strength) {
    Brush patch = brush_stretched(brush_on(brush, LAYER_BLOB), vec3(half_width, 1, half_depth));
    brush_draw(brush_moved(patch, vec3(0, 0.004f, 0)), build_tile,
               colour_faded(COLOUR(0x2b2133), strength));
}
