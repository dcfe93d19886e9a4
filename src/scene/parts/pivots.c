// Joints that turn. Each is a base, which stays with its host, and an arm or a table that moves.
#include "scene/parts/figure.h"

// On the outside of a cheek, looking out along Y.
static Kit cheek(Kit kit, int side, float out) {
    return kit_towards(kit_at(kit, (float)side * out, 0, 0), vec3((float)side, 0, 0));
}

static void add_pin(Kit face) {
    kit_cylinder(face, PAINT_CREAM, 0.24f, 0.05f);
    kit_nut(face, PAINT_STEEL, 0.13f, 0.14f);
}

static void build_hinge_base(Kit kit) {
    kit_box(kit_at(kit, 0, -0.41f, 0), PAINT_OWN, vec3(0.98f, 0.16f, 0.98f), 0.06f);
    for (int side = -1; side <= 1; side += 2) {
        kit_box(kit_at(kit, (float)side * 0.37f, -0.2f, 0), PAINT_OWN, vec3(0.21f, 0.44f, 0.64f),
                0.04f);
        kit_cylinder(cheek(kit, side, 0.37f), PAINT_OWN, 0.33f, 0.22f);
        add_pin(cheek(kit, side, 0.48f));
    }
}

static void build_arm(Kit kit) {
    kit_cylinder(kit_along(kit, AXIS_X), PAINT_SLATE, 0.28f, 0.5f);
    kit_box(kit_at(kit, 0, 0.2f, 0), PAINT_SLATE, vec3(0.46f, 0.4f, 0.4f), 0.04f);
    kit_head(kit);
}

void figure_hinge(const Figure *figure) {
    brush_draw(figure->base, build_hinge_base, figure->colour);
    brush_draw(figure->body, build_arm, figure->colour);
}

// A motor's drum, with a dial at each end.
static void build_positioner_base(Kit kit) {
    kit_foot(kit);
    kit_box(kit_at(kit, 0, -0.22f, 0), PAINT_OWN, vec3(0.56f, 0.3f, 0.62f), 0.05f);
    kit_cylinder(kit_along(kit, AXIS_X), PAINT_OWN, 0.33f, 0.66f);
    for (int side = -1; side <= 1; side += 2) {
        Kit dial = cheek(kit, side, 0.34f);
        kit_cylinder(dial, PAINT_CREAM, 0.32f, 0.06f);
        kit_teeth(dial, PAINT_INK, 8, 0.25f, vec3(0.04f, 0.07f, 0.08f));
    }
}

static void build_positioner_yoke(Kit kit) {
    for (int side = -1; side <= 1; side += 2) {
        kit_box(kit_at(kit, (float)side * 0.425f, 0.2f, 0), PAINT_OWN, vec3(0.1f, 0.5f, 0.2f),
                0.03f);
        kit_cylinder(cheek(kit, side, 0.425f), PAINT_OWN, 0.15f, 0.1f);
        kit_nut(cheek(kit, side, 0.48f), PAINT_STEEL, 0.09f, 0.08f);
    }
    kit_box(kit_at(kit, 0, 0.42f, 0), PAINT_SLATE, vec3(0.98f, 0.14f, 0.5f), 0.05f);
    kit_nut(kit_at(kit, 0, 0.5f, 0), PAINT_STEEL, 0.13f, 0.1f);
}

void figure_positioner(const Figure *figure) {
    brush_draw(figure->base, build_positioner_base, figure->colour);
    brush_draw(figure->body, build_positioner_yoke, figure->colour);
}

static void build_gear_base(Kit kit) {
    kit_foot(kit);
    kit_box(kit_at(kit, 0, -0.2f, 0), PAINT_SLATE, vec3(0.36f, 0.4f, 0.5f), 0.04f);
    kit_cylinder(kit_along(kit, AXIS_X), PAINT_CREAM, 0.26f, 0.38f);
}

static void build_gear_wheels(Kit kit) {
    for (int side = -1; side <= 1; side += 2) {
        Kit cog = cheek(kit, side, 0.33f);
        kit_cylinder(cog, PAINT_OWN, 0.35f, 0.22f);
        kit_teeth(cog, PAINT_OWN, 10, 0.39f, vec3(0.12f, 0.18f, 0.17f));
        add_pin(kit_scaled(kit_at(cog, 0, 0.11f, 0), 0.8f));
    }
    kit_box(kit_at(kit, 0, 0.42f, 0), PAINT_SLATE, vec3(0.9f, 0.14f, 0.44f), 0.05f);
    kit_nut(kit_at(kit, 0, 0.5f, 0), PAINT_STEEL, 0.13f, 0.1f);
}

void figure_gear(const Figure *figure) {
    brush_draw(figure->base, build_gear_base, figure->colour);
    brush_draw(figure->body, build_gear_wheels, figure->colour);
}

static void build_turntable_base(Kit kit) {
    kit_foot(kit);
    kit_cone(kit_at(kit, 0, -0.22f, 0), PAINT_SLATE, 0.42f, 0.34f, 0.26f);
}

static void build_turntable_top(Kit kit) {
    kit_cylinder(kit, PAINT_STEEL, 0.42f, 0.22f);
    kit_teeth(kit, PAINT_STEEL, 16, 0.44f, vec3(0.09f, 0.18f, 0.11f));
    kit_cylinder(kit_at(kit, 0, 0.3f, 0), PAINT_OWN, 0.48f, 0.38f);
    kit_studs(kit_at(kit, 0, 0.5f, 0), PAINT_CREAM, 6, 0.34f);
    kit_nut(kit_at(kit, 0, 0.5f, 0), PAINT_STEEL, 0.13f, 0.1f);
}

void figure_turntable(const Figure *figure) {
    brush_draw(figure->base, build_turntable_base, figure->colour);
    brush_draw(figure->body, build_turntable_top, figure->colour);
}

// A fork that reaches in from -X, and holds a kingpin upright.
static void build_steering_fork(Kit kit) {
    kit_box(kit_at(kit, -0.42f, 0, 0), PAINT_SLATE, vec3(0.14f, 0.96f, 0.8f), 0.05f);
    for (int end = -1; end <= 1; end += 2) {
        Kit jaw = kit_at(kit, 0, (float)end * 0.39f, 0);
        kit_box(kit_at(jaw, -0.22f, 0, 0), PAINT_SLATE, vec3(0.44f, 0.17f, 0.5f), 0.04f);
        kit_cylinder(jaw, PAINT_SLATE, 0.27f, 0.18f);
        add_pin(kit_scaled(kit_at(jaw, 0, (float)end * 0.09f, 0), 0.85f));
    }
}

static void build_steering_knuckle(Kit kit) {
    kit_cylinder(kit, PAINT_OWN, 0.3f, 0.56f);
    kit_box(kit_at(kit, 0.2f, 0, 0), PAINT_OWN, vec3(0.42f, 0.4f, 0.36f), 0.04f);
    kit_cylinder(cheek(kit, 1, 0.42f), PAINT_OWN, 0.36f, 0.14f);
    kit_nut(cheek(kit, 1, 0.5f), PAINT_STEEL, 0.13f, 0.1f);
    const Vec2 pointer[] = {{0.2f, -0.16f}, {0.49f, 0}, {0.2f, 0.16f}};
    kit_prism(kit_turned(kit, AXIS_Z, PI / 2), PAINT_CREAM, pointer, 3, 0.14f, 0.02f);
}

void figure_steering(const Figure *figure) {
    brush_draw(figure->base, build_steering_fork, figure->colour);
    brush_draw(figure->body, build_steering_knuckle, figure->colour);
}

static void build_socket(Kit kit) {
    kit_foot(kit);
    kit_cone(kit_at(kit, 0, -0.22f, 0), PAINT_OWN, 0.28f, 0.4f, 0.28f);
    kit_ring(kit_at(kit, 0, -0.07f, 0), PAINT_CREAM, 0.28f, 0.43f, 0.1f, 0.04f);
}

static void build_ball(Kit kit) {
    kit_ball(kit, PAINT_STEEL, 0.29f);
    kit_cylinder(kit_at(kit, 0, 0.3f, 0), PAINT_STEEL, 0.1f, 0.24f);
    kit_cylinder(kit_at(kit, 0, 0.43f, 0), PAINT_OWN, 0.3f, 0.12f);
    kit_nut(kit_at(kit, 0, 0.5f, 0), PAINT_STEEL, 0.13f, 0.1f);
}

void figure_ball(const Figure *figure) {
    brush_draw(figure->base, build_socket, figure->colour);
    brush_draw(figure->body, build_ball, figure->colour);
}
