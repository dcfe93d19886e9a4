#include "scene/world/figures.h"

#include "scene/course/props.h"

#include <math.h>

#define PAINT_SKIN PAINT(COLOUR(0xf2c9a0))
#define HIP 0.62f
#define SHOULDER 1.12f

static void build_trunk(Kit kit) {
    kit_box(kit_at(kit, 0, 0.9f, 0), PAINT_OWN, vec3(0.48f, 0.58f, 0.32f), 0.1f);
    kit_box(kit_at(kit, 0, 0.86f, 0), PAINT_CREAM, vec3(0.495f, 0.08f, 0.335f), 0.03f);
    kit_box(kit_at(kit, 0, 1.38f, 0), PAINT_SKIN, vec3(0.38f, 0.36f, 0.36f), 0.13f);
    kit_ball(kit_at(kit, 0, 1.5f, 0), PAINT_YELLOW, 0.205f);
    kit_cylinder(kit_at(kit, 0, 1.49f, 0.04f), PAINT_YELLOW, 0.25f, 0.04f);
    for (int side = -1; side <= 1; side += 2) {
        kit_ball(kit_at(kit, 0.08f * (float)side, 1.38f, 0.17f), PAINT_INK, 0.03f);
    }
}

// Each hangs from the origin.
static void build_leg(Kit kit) {
    kit_box(kit_at(kit, 0, -0.24f, 0), PAINT_SLATE, vec3(0.19f, 0.56f, 0.21f), 0.06f);
    kit_box(kit_at(kit, 0, 0.07f - HIP, 0.04f), PAINT_DARK_WOOD, vec3(0.21f, 0.14f, 0.31f), 0.05f);
}

static void build_arm(Kit kit) {
    kit_box(kit_at(kit, 0, -0.16f, 0), PAINT_CREAM, vec3(0.14f, 0.44f, 0.16f), 0.06f);
    kit_ball(kit_at(kit, 0, -0.43f, 0), PAINT_SKIN, 0.08f);
}

Colour figures_vest(int player) {
    static const Colour vests[] = {COLOUR_ORANGE,    COLOUR_TEAL, COLOUR(0x7c74ff), COLOUR_GOAL,
                                   COLOUR(0xff8fb1), COLOUR_RED,  COLOUR(0x2f7fd0), COLOUR_WOOD};
    return vests[player % COUNT_OF(vests)];
}

void figures_draw_person(Brush brush, int player, Gait gait) {
    float swing = gait.in_air ? 0.6f : sinf(gait.phase) * scalar_sqrt(gait.effort);
    brush = brush_moved(brush, vec3(0, 0.05f * scalar_abs(swing) * gait.effort, 0));
    brush_draw(brush, build_trunk, figures_vest(player));
    for (int side = -1; side <= 1; side += 2) {
        Brush hip = brush_moved(brush, vec3(0.12f * (float)side, HIP, 0));
        Brush shoulder = brush_moved(brush, vec3(0.31f * (float)side, SHOULDER, 0));
        brush_draw(brush_turned(hip, AXIS_X, swing * (float)side), build_leg, 0);
        shoulder = brush_turned(shoulder, AXIS_Z, (gait.in_air ? 0.7f : 0.08f) * (float)side);
        brush_draw(brush_turned(shoulder, AXIS_X, -swing * (float)side), build_arm, 0);
    }
}

// Nothing of it is solid, so it lies flat and floats, and machines drive through it.
static void build_marker_ring(Kit kit) {
    kit_ring(kit_at(kit, 0, 0.01f, 0), PAINT_OWN_GLOW, 0.42f, 0.56f, 0.02f, 0);
    kit_cylinder(kit_at(kit, 0, 0.01f, 0), PAINT_OWN_GLOW, 0.12f, 0.02f);
}

static void build_marker_pin(Kit kit) {
    kit_cone(kit_at(kit, 0, 0.2f, 0), PAINT_OWN, 0.01f, 0.17f, 0.4f);
    kit_ball(kit_at(kit, 0, 0.48f, 0), PAINT_OWN, 0.2f);
}

void figures_draw_marker(Brush brush) {
    brush.shadowless = true;
    brush_draw(brush, build_marker_ring, COLOUR_READS);
    brush_draw(brush_moved(brush, vec3(0, 0.3f + 0.06f * sinf(2 * brush.clock), 0)),
               build_marker_pin, COLOUR_TEAL);
}

void figures_draw_crate(Brush brush, const CrateKind *kind) {
    props_draw(brush, &(Prop){.size = vec3_all(kind->size),
                              .radius = kind->shape == CRATE_BALL ? kind->size / 2 : 0,
                              .colour = kind->colour,
                              .tag = kind->tag});
}
