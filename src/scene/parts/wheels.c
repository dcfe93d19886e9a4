// Wheels. Each mould's size is the tyre's width and radius, and how far the axle reaches back.
#include "scene/parts/figure.h"

static void add_axle(Kit kit, Vec3 size) {
    kit_cylinder(kit_at(kit, 0, -size.z / 2, 0), PAINT_SLATE, 0.2f, size.z);
    kit_cylinder(kit_at(kit, 0, 0.04f - size.z, 0), PAINT_SLATE, scalar_min(0.33f, size.y), 0.08f);
}

// `rim` is the radius at which the tyre begins.
static void add_hub(Kit kit, float rim, float width) {
    float scale = rim / 0.54f;
    kit_ring(kit, PAINT_CREAM, rim * 0.74f, rim, width, 0.05f);
    kit_cylinder(kit, PAINT_OWN, rim * 0.8f, width * 0.76f);
    kit_nut(kit, PAINT_STEEL, 0.15f * scale, width * 1.08f);
    for (int i = 0; i < 5; i++) {
        kit_nut(kit_at(kit_around(kit, i, 5), 0, 0, 0.29f * scale), PAINT_CREAM, 0.05f * scale,
                width * 0.87f);
    }
}

// Two staggered rows of lugs, whose tops are at the wheel's radius.
static void add_tread(Kit kit, Vec3 size, int lugs, float depth, float slant) {
    float pitch = 2 * PI * size.y / (float)lugs;
    for (int i = 0; i < 2 * lugs && kit.detail != DETAIL_ROUGH; i++) {
        float side = i % 2 ? 1.0f : -1;
        Kit lug = kit_at(kit_around(kit, i, 2 * lugs), 0, side * size.x * 0.25f, size.y - depth);
        kit_box(kit_turned(lug, AXIS_Z, side * slant), PAINT_TYRE,
                vec3(pitch * 0.52f, size.x * 0.48f, 2 * depth), depth * 0.5f);
    }
}

static void build_wheel(Kit kit, Vec3 size) {
    kit = kit_along(kit, AXIS_X);
    float depth = size.y * 0.085f;
    kit_ring(kit, PAINT_TYRE, size.y * 0.5f, size.y - depth * 0.9f, size.x * 0.98f, size.x * 0.2f);
    add_tread(kit, size, 12, depth, 0);
    add_hub(kit, size.y * 0.59f, size.x);
    add_axle(kit, size);
}

static void build_all_terrain_wheel(Kit kit, Vec3 size) {
    kit = kit_along(kit, AXIS_X);
    float depth = size.y * 0.11f;
    kit_ring(kit, PAINT_TYRE, size.y * 0.42f, size.y - depth, size.x * 0.96f, size.x * 0.27f);
    add_tread(kit, size, 10, depth, 0.3f);
    add_hub(kit, size.y * 0.48f, size.x * 0.94f);
    kit_ring(kit, PAINT_OWN, size.y * 0.48f, size.y * 0.55f, size.x, 0.03f);
    add_axle(kit, size);
}

// Smooth and pale, with spokes that show it turning.
static void build_castor(Kit kit, Vec3 size) {
    kit = kit_along(kit, AXIS_X);
    kit_ring(kit, PAINT_CREAM, size.y * 0.66f, size.y, size.x, size.x * 0.35f);
    kit_ring(kit, PAINT_OWN, size.y * 0.56f, size.y * 0.72f, size.x * 0.8f, 0.03f);
    kit_teeth(kit, PAINT_OWN, 5, size.y * 0.36f, vec3(0.1f, size.x * 0.5f, size.y * 0.5f));
    kit_cylinder(kit, PAINT_OWN, size.y * 0.32f, size.x * 0.8f);
    kit_nut(kit, PAINT_STEEL, size.y * 0.2f, size.x * 1.04f);
    add_axle(kit, vec3(size.x, size.y * 0.4f, size.z));
}

static void draw_as(const Figure *figure, SizedMould *mould) {
    const PartType *type = figure->part->type;
    if (type->radius > 0) {
        Vec3 size = {type->width / CELL_SIZE, type->radius / CELL_SIZE, 0.5f};
        brush_sized(figure->plain, mould, size, figure->colour);
    } else {
        // A pack's box that only looks like a wheel.
        brush_sized(figure->body, mould, vec3(0.9f, 0.5f, 0.5f), figure->colour);
    }
}

void figure_wheel(const Figure *figure) {
    draw_as(figure, build_wheel);
}

void figure_all_terrain_wheel(const Figure *figure) {
    draw_as(figure, build_all_terrain_wheel);
}

void figure_castor(const Figure *figure) {
    draw_as(figure, build_castor);
}
