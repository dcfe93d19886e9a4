// Joints that slide, or come apart.
#include "scene/parts/figure.h"

#include <math.h>

// How far the moving half is above its base, in the model's own units.
static float lift(const Figure *figure) {
    Vec3 up = figure->base.place.axes.y;
    Vec3 apart = vec3_sub(figure->body.place.position, figure->base.place.position);
    return vec3_dot(apart, up) / vec3_length_squared(up);
}

// From y = 0 to 1.
static void build_shaft(Kit kit, Vec3 size) {
    kit_rod(kit, PAINT_STEEL, vec3(0, 0, 0), vec3(0, 1, 0), size.x);
}

static Brush spanning(Brush brush, float from, float to) {
    return brush_stretched(brush_moved(brush, vec3(0, from, 0)), vec3(1, to - from, 1));
}

static void build_barrel(Kit kit) {
    kit_foot(kit);
    kit_cylinder(kit_at(kit, 0, -0.1f, 0), PAINT_OWN, 0.33f, 0.54f);
    kit_cylinder(kit_at(kit, 0, -0.28f, 0), PAINT_OWN, 0.39f, 0.12f);
    kit_cylinder(kit_at(kit, 0, 0.12f, 0), PAINT_CREAM, 0.38f, 0.13f);
}

static void build_head(Kit kit) {
    kit_head(kit);
}

static void build_collar(Kit kit, Vec3 size) {
    kit_cylinder(kit, PAINT_OWN, size.x, 0.07f);
}

// A stroke may be five times as long as the barrel, so the rod is a telescope.
void figure_piston(const Figure *figure) {
    const int stages = 3;
    float reach = scalar_max(lift(figure), 0);
    brush_draw(figure->base, build_barrel, figure->colour);
    for (int i = 1; i <= stages; i++) {
        float radius = 0.29f - 0.05f * (float)i;
        float top = (i == stages ? 0.36f : 0.14f) + reach * (float)i / (float)stages;
        brush_sized(spanning(figure->base, 0, top), build_shaft, vec3_all(radius), 0);
        if (i < stages && reach > 0.05f) {
            brush_sized(brush_moved(figure->base, vec3(0, top, 0)), build_collar,
                        vec3_all(radius + 0.025f), figure->colour);
        }
    }
    brush_draw(figure->body, build_head, figure->colour);
}

// From y = 0 to size.y, with flat ends.
static void build_spring(Kit kit, Vec3 size) {
    const float turns = 3.5f;
    const float radius = 0.3f;
    const float wire = 0.05f;
    int steps = (int)(turns * 16) / (1 + (int)kit.detail);
    uint32_t sides = kit.detail == DETAIL_FINE ? 8 : 4;
    for (int i = 0; i <= steps; i++) {
        float along = (float)i / (float)steps;
        Vec3 out = {sinf(2 * PI * turns * along), 0, cosf(2 * PI * turns * along)};
        Vec3 centre = vec3_add_scaled(vec3(0, size.y * along, 0), out, radius);
        uint32_t ring = 0;
        for (uint32_t j = 0; j < sides; j++) {
            float angle = 2 * PI * (float)j / (float)sides;
            Vec3 normal = vec3_add_scaled(vec3(0, sinf(angle), 0), out, cosf(angle));
            ring = kit_vertex(kit, PAINT_OWN, vec3_add_scaled(centre, normal, wire), normal) - j;
        }
        for (uint32_t j = 0; j < sides && i > 0; j++) {
            uint32_t next = (j + 1) % sides;
            kit_quad(kit, ring - sides + j, ring + j, ring + next, ring - sides + next);
        }
    }
}

static void build_strut_top(Kit kit) {
    kit_head(kit);
    kit_cylinder(kit_at(kit, 0, 0.2f, 0), PAINT_CREAM, 0.17f, 0.34f);
}

static void build_strut_foot(Kit kit) {
    kit_foot(kit);
}

void figure_strut(const Figure *figure) {
    const float rest = 0.7f;
    float bottom = scalar_min(lift(figure), rest - 0.08f) - rest / 2;
    brush_draw(figure->base, build_strut_top, figure->colour);
    brush_sized(spanning(figure->base, bottom, rest / 2), build_shaft, vec3_all(0.1f), 0);
    Brush coil = brush_stretched(spanning(figure->base, bottom, rest / 2), vec3(1, 1 / rest, 1));
    brush_sized(coil, build_spring, vec3_all(rest), figure->colour);
    brush_draw(figure->body, build_strut_foot, figure->colour);
}

static void build_carriage(Kit kit) {
    kit_box(kit_at(kit, 0, -0.1f, 0), PAINT_OWN, vec3(0.66f, 0.56f, 0.9f), 0.08f);
    kit_box(kit_at(kit, 0, 0.2f, 0), PAINT_OWN, vec3(0.96f, 0.28f, 0.96f), 0.09f);
    kit_head(kit);
}

static void build_rollers(Kit kit, Vec3 size) {
    for (int side = -1; side <= 1; side += 2) {
        Kit roller = kit_towards(kit_at(kit, (float)side * 0.41f, 0, 0), vec3((float)side, 0, 0));
        kit_cylinder(roller, PAINT_CREAM, size.x, 0.15f);
        kit_nut(kit_at(roller, 0, 0.06f, 0), PAINT_SLATE, 0.1f, 0.08f);
    }
}

void figure_dolly(const Figure *figure) {
    const float radius = 0.23f;
    brush_draw(figure->body, build_carriage, figure->colour);
    for (int end = -1; end <= 1; end += 2) {
        Brush axle = brush_moved(figure->body, vec3(0, radius - 0.5f, (float)end * 0.25f));
        brush_sized(brush_turned(axle, AXIS_X, figure->motion.position / CELL_SIZE / radius),
                    build_rollers, vec3_all(radius), figure->colour);
    }
}

static void build_clamp(Kit kit) {
    kit_foot(kit);
    kit_cone(kit_at(kit, 0, -0.23f, 0), PAINT_OWN, 0.26f, 0.4f, 0.26f);
    kit_cylinder(kit_at(kit, 0, -0.07f, 0), PAINT_CREAM, 0.44f, 0.12f);
    kit_teeth(kit, PAINT_YELLOW, 4, 0.44f, vec3(0.2f, 0.36f, 0.1f));
}

static void build_plug(Kit kit) {
    kit_cylinder(kit_at(kit, 0, 0.06f, 0), PAINT_INK, 0.42f, 0.12f);
    kit_cone(kit_at(kit, 0, 0.23f, 0), PAINT_OWN, 0.38f, 0.24f, 0.26f);
    kit_cone(kit_at(kit, 0, -0.1f, 0), PAINT_STEEL, 0.08f, 0.18f, 0.24f);
    kit_head(kit);
}

void figure_coupling(const Figure *figure) {
    brush_draw(figure->base, build_clamp, figure->colour);
    brush_draw(figure->body, build_plug, figure->colour);
}
