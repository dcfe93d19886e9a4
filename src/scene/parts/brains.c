// Parts that think or sense.
#include "scene/parts/figure.h"

#include <math.h>

#define BLINK_EVERY 3.7f // seconds
#define BLINK_SECONDS 0.16f

static void build_core(Kit kit) {
    kit_box(kit, PAINT_OWN, vec3_all(1 - SEAM), 0.17f);
    kit_box(kit_at(kit, 0, 0.04f, 0.455f), PAINT_INK, vec3(0.76f, 0.54f, 0.12f), 0.055f);
    kit_box(kit_at(kit, 0, -0.32f, 0.48f), PAINT_ORANGE, vec3(0.36f, 0.06f, 0.05f), 0.02f);
    kit_cylinder(kit_along(kit, AXIS_X), PAINT_ORANGE, 0.25f, 1.06f);
    kit_nut(kit_along(kit, AXIS_X), PAINT_STEEL, 0.11f, 1.14f);
    for (int slot = -1; slot <= 1; slot++) {
        kit_box(kit_at(kit, 0, (float)slot * 0.15f, -0.48f), PAINT_SLATE, vec3(0.5f, 0.07f, 0.05f),
                0.02f);
    }
    Kit aerial = kit_at(kit, 0.24f, 0.5f, -0.2f);
    kit_cylinder(aerial, PAINT_SLATE, 0.1f, 0.1f);
    kit_rod(aerial, PAINT_SLATE, vec3(0, 0, 0), vec3(0, 0.4f, 0), 0.022f);
    kit_ball(kit_at(aerial, 0, 0.42f, 0), PAINT_RED, 0.085f);
}

static void build_eyes(Kit kit) {
    for (int side = -1; side <= 1; side += 2) {
        kit_box(kit_at(kit, (float)side * 0.17f, 0, 0), PAINT_LIGHT, vec3(0.13f, 0.25f, 0.05f),
                0.02f);
    }
}

void figure_core(const Figure *figure) {
    float into_blink = fmodf(figure->body.clock + 1, BLINK_EVERY) / BLINK_SECONDS;
    float open = into_blink < 1 ? scalar_max(scalar_abs(2 * into_blink - 1), 0.15f) : 1;
    brush_draw(figure->body, build_core, figure->colour);
    Brush face = brush_moved(figure->body, vec3(0, 0.05f, 0.51f));
    brush_draw(brush_stretched(face, vec3(1, open, 1)), build_eyes, 0);
}

// A pilot's dome, with stubby wings and a fin that shows which way is forward.
static void build_controller(Kit kit) {
    kit_box(kit_at(kit, 0, -0.24f, 0), PAINT_OWN, vec3(0.98f, 0.5f, 0.98f), 0.12f);
    kit_cylinder(kit_at(kit, 0, 0.03f, 0.08f), PAINT_CREAM, 0.35f, 0.1f);
    kit_ball(kit_at(kit, 0, 0.06f, 0.08f), ((Paint){COLOUR(0x8fdcf2), FINISH_STEEL}), 0.29f);
    const Vec2 fin[] = {{-0.48f, 0}, {-0.1f, 0}, {-0.36f, 0.49f}, {-0.48f, 0.49f}};
    kit_prism(kit, PAINT_CREAM, fin, COUNT_OF(fin), 0.1f, 0.03f);
    const Vec2 arrow[] = {{-0.22f, -0.38f}, {0.28f, -0.24f}, {-0.22f, -0.1f}};
    kit_prism(kit, PAINT_CREAM, arrow, COUNT_OF(arrow), 1.02f, 0.01f);
    kit_box(kit_at(kit, 0, -0.24f, 0.48f), PAINT_LIGHT, vec3(0.5f, 0.09f, 0.05f), 0.02f);
}

void figure_controller(const Figure *figure) {
    brush_draw(figure->body, build_controller, figure->colour);
}

static void build_computer(Kit kit) {
    kit_box(kit_at(kit, 0, -0.05f, 0), PAINT_OWN, vec3(0.98f, 0.88f, 0.98f), 0.12f);
    kit_box(kit_at(kit, 0, 0.43f, 0), PAINT_INK, vec3(0.56f, 0.12f, 0.56f), 0.04f);
    for (int i = -1; i <= 1; i++) {
        float step = (float)i * 0.17f;
        kit_box(kit_at(kit, 0, 0.41f, step), PAINT_STEEL, vec3(0.76f, 0.06f, 0.07f), 0);
        kit_box(kit_at(kit, step, 0.41f, 0), PAINT_STEEL, vec3(0.07f, 0.06f, 0.76f), 0);
        kit_box(kit_at(kit, 0, step - 0.05f, 0), PAINT_OWN_SHADED(0.4f), vec3(1, 0.06f, 0.58f),
                0.02f);
    }
}

static void build_lamps(Kit kit) {
    kit_cylinder(kit_along(kit, AXIS_Z), PAINT_OWN_GLOW, 0.07f, 1.02f);
}

void figure_computer(const Figure *figure) {
    brush_draw(figure->body, build_computer, figure->colour);
    int beat = figure->live ? scalar_to_int(figure->body.clock * 4) % 3 : 2;
    for (int i = 0; i < 3; i++) {
        brush_draw(brush_moved(figure->body, vec3((float)(i - 1) * 0.23f, 0, 0)), build_lamps,
                   i == beat ? COLOUR_YELLOW : COLOUR_READS);
    }
}

static void build_gps_base(Kit kit) {
    kit_foot(kit);
    kit_cone(kit_at(kit, 0, -0.19f, 0), PAINT_OWN, 0.38f, 0.24f, 0.32f);
}

static void build_dish(Kit kit) {
    kit = kit_turned(kit_at(kit, 0, 0.02f, 0), AXIS_X, 0.6f);
    const Vec2 bowl[] = {{0, -0.05f},   {0.22f, -0.02f}, {0.43f, 0.14f},
                         {0.4f, 0.18f}, {0.2f, 0.06f},   {0, 0.04f}};
    kit_lathe(kit, PAINT_CREAM, bowl, COUNT_OF(bowl), 24, 0.06f);
    kit_rod(kit, PAINT_OWN, vec3(0, -0.15f, 0), vec3(0, 0.36f, 0), 0.04f);
    kit_ball(kit_at(kit, 0, 0.38f, 0), PAINT_LIGHT, 0.075f);
}

void figure_gps(const Figure *figure) {
    brush_draw(figure->body, build_gps_base, figure->colour);
    brush_draw(brush_turned(figure->body, AXIS_Y, figure->live ? figure->body.clock : 0),
               build_dish, figure->colour);
}

static void build_gimbal(Kit kit) {
    kit_foot(kit);
    kit_cone(kit_at(kit, 0, -0.3f, 0), PAINT_OWN, 0.26f, 0.14f, 0.12f);
    kit_ring(kit_along(kit_at(kit, 0, 0.08f, 0), AXIS_Z), PAINT_OWN, 0.33f, 0.42f, 0.14f, 0.03f);
}

static void build_flywheel(Kit kit) {
    kit_ring(kit_along(kit, AXIS_X), PAINT_CREAM, 0.25f, 0.32f, 0.1f, 0.03f);
    kit_rod(kit, PAINT_STEEL, vec3(0, -0.35f, 0), vec3(0, 0.35f, 0), 0.03f);
    kit_cylinder(kit, PAINT_STEEL, 0.22f, 0.08f);
    kit_ball(kit, PAINT_LIGHT, 0.1f);
}

void figure_gyro(const Figure *figure) {
    float spin = figure->live ? figure->body.clock * 6 : 0;
    brush_draw(figure->body, build_gimbal, figure->colour);
    brush_draw(brush_turned(brush_moved(figure->body, vec3(0, 0.08f, 0)), AXIS_Y, spin),
               build_flywheel, figure->colour);
}

static void build_mast(Kit kit) {
    kit_foot(kit);
    kit_cone(kit_at(kit, 0, -0.25f, 0), PAINT_OWN, 0.26f, 0.1f, 0.24f);
    kit_rod(kit, PAINT_STEEL, vec3(0, -0.2f, 0), vec3(0, 0.25f, 0), 0.04f);
}

static void build_cups(Kit kit) {
    kit_ball(kit, PAINT_LIGHT, 0.09f);
    for (int i = 0; i < 3; i++) {
        Kit arm = kit_turned(kit, AXIS_Y, 2 * PI * (float)i / 3);
        kit_rod(arm, PAINT_STEEL, vec3(0, 0, 0), vec3(0.3f, 0, 0), 0.025f);
        kit_cone(kit_along(kit_at(arm, 0.32f, 0, 0), AXIS_Z), PAINT_CREAM, 0.14f, 0.04f, 0.18f);
    }
}

void figure_vane(const Figure *figure) {
    float spin = figure->live ? figure->body.clock * 5 : 0;
    brush_draw(figure->body, build_mast, figure->colour);
    brush_draw(brush_turned(brush_moved(figure->body, vec3(0, 0.27f, 0)), AXIS_Y, spin), build_cups,
               figure->colour);
}

static void build_stand(Kit kit) {
    kit_foot(kit);
}

static void build_camera(Kit kit) {
    kit_box(kit_at(kit, 0, 0.02f, -0.04f), PAINT_OWN, vec3(0.7f, 0.7f, 0.7f), 0.12f);
    kit_nut(kit_along(kit_at(kit, 0, 0, -0.04f), AXIS_X), PAINT_STEEL, 0.1f, 0.8f);
    Kit lens = kit_along(kit_at(kit, 0, 0, 0.38f), AXIS_Z);
    kit_ring(lens, PAINT_CREAM, 0.19f, 0.3f, 0.22f, 0.03f);
    kit_cylinder(lens, PAINT_INK, 0.2f, 0.1f);
    kit_cylinder(lens, PAINT_LIGHT, 0.09f, 0.15f);
}

// Its beam is a hair until it trips, and then a bold line that ends in a spot.
void figure_sensor(const Figure *figure) {
    float aim = part_setting(figure->part, SETTING_AIM) * RADIANS_PER_DEGREE;
    brush_draw(figure->body, build_stand, figure->colour);
    brush_draw(brush_turned(figure->body, AXIS_Y, aim), build_camera, figure->colour);
    if (!figure->live || figure->motion.distance <= 0) {
        return;
    }
    const Part *part = figure->part;
    Vec3 ray = vec3_unit(quat_unrotate(rotation_quat(part->rotation), part_direction(part)));
    Vec3 start = vec3_scale(ray, 0.55f);
    Vec3 end = vec3_add_scaled(start, ray, figure->motion.distance / CELL_SIZE);
    bool tripped = figure->motion.engaged;
    Brush beam = brush_on(figure->plain, LAYER_GLASS);
    Colour colour = tripped ? COLOUR_ACTS : COLOUR_READS;
    brush_rod(beam, start, end, tripped ? 0.05f : 0.025f, colour_faded(colour, 0.6f));
    if (figure->motion.distance < part->type->sensor.range) {
        brush_ball(brush_moved(beam, end), tripped ? 0.16f : 0.1f, colour);
    }
}

static void build_pad(Kit kit) {
    kit_box(kit, PAINT_OWN, vec3_all(0.8f), 0.12f);
}

// It feels a touch on any face, so each has a button. size.x is how far out they stand.
static void build_buttons(Kit kit, Vec3 size) {
    for (int axis = 0; axis < 3; axis++) {
        kit_cylinder(kit_along(kit, axis), PAINT_SLATE, 0.32f, 0.85f);
        kit_cylinder(kit_along(kit, axis), PAINT_OWN, 0.26f, 2 * size.x);
    }
}

void figure_pad(const Figure *figure) {
    bool pressed = figure->motion.engaged;
    brush_draw(figure->body, build_pad, figure->colour);
    brush_sized(figure->body, build_buttons, vec3_all(pressed ? 0.45f : 0.5f),
                pressed ? COLOUR_ACTS : COLOUR_CREAM);
}
