// Parts that push on the air, or take hold of things.
#include "scene/parts/figure.h"

#include <math.h>

static void build_duct(Kit kit) {
    // A cross, which reaches whichever neighbour it is bolted to.
    kit_box(kit_at(kit, 0, -0.38f, 0), PAINT_SLATE, vec3(1, 0.22f, 0.34f), 0.05f);
    kit_box(kit_at(kit, 0, -0.38f, 0), PAINT_SLATE, vec3(0.34f, 0.21f, 1), 0.05f);
    kit_cone(kit_at(kit, 0, -0.1f, 0), PAINT_OWN, 0.25f, 0.2f, 0.52f);
    kit_ring(kit_at(kit, 0, 0.3f, 0), PAINT_CREAM, 0.47f, 0.55f, 0.22f, 0.035f);
    for (int i = 0; i < 3; i++) {
        kit_rod(kit_around(kit, i, 3), PAINT_CREAM, vec3(0, -0.2f, 0.18f), vec3(0, 0.22f, 0.5f),
                0.03f);
    }
}

static void build_blades(Kit kit) {
    kit = kit_at(kit, 0, 0.33f, 0);
    kit_nut(kit_at(kit, 0, -0.02f, 0), PAINT_STEEL, 0.09f, 0.34f);
    for (int i = 0; i < 3; i++) {
        kit_box(kit_turned(kit_at(kit_around(kit, i, 3), 0.25f, 0, 0), AXIS_X, 0.35f), PAINT_SLATE,
                vec3(0.4f, 0.035f, 0.19f), 0.016f);
    }
}

static void build_blur(Kit kit) {
    kit_disc(kit_at(kit, 0, 0.39f, 0), PAINT_OWN, 0.47f);
}

void figure_rotor(const Figure *figure) {
    brush_draw(figure->body, build_duct, figure->colour);
    brush_draw(brush_turned(figure->body, AXIS_Y, figure->motion.position + 0.5f), build_blades, 0);
    if (figure->live && figure->motion.signal > 0) {
        brush_draw(brush_on(figure->body, LAYER_GLASS), build_blur,
                   colour_faded(COLOUR_SLATE, 0.15f + 0.25f * figure->motion.signal));
    }
}

static void build_jet(Kit kit) {
    const Vec2 tank[] = {{0, 0}, {0.38f, 0}, {0.38f, 0.49f}, {0, 0.49f}};
    kit_lathe(kit, PAINT_OWN, tank, COUNT_OF(tank), 24, 0.12f);
    kit_cylinder(kit_at(kit, 0, 0.17f, 0), PAINT_CREAM, 0.41f, 0.11f);
    const Vec2 bell[] = {{0.38f, -0.45f}, {0.45f, -0.45f}, {0.2f, 0.02f}, {0.01f, 0.02f}};
    kit_lathe(kit, PAINT_SLATE, bell, COUNT_OF(bell), 24, 0);
    kit_ring(kit_at(kit, 0, -0.44f, 0), PAINT_STEEL, 0.37f, 0.49f, 0.1f, 0.04f);
    kit_bolt(kit_at(kit, 0, 0.49f, 0));
}

// Hangs from y = 0 to -1.
static void build_flame(Kit kit) {
    const Vec2 tongue[] = {{0, -1}, {0.17f, -0.6f}, {0.36f, -0.16f}, {0.28f, 0}, {0, 0}};
    kit_lathe(kit, PAINT_OWN_GLOW, tongue, COUNT_OF(tongue), 16, 0.09f);
}

void figure_jet(const Figure *figure) {
    brush_draw(figure->body, build_jet, figure->colour);
    float throttle = figure->motion.signal;
    if (!figure->live || throttle <= 0.01f) {
        return;
    }
    Cell cell = figure->part->cell;
    float time = figure->body.clock + (float)(cell.x * 3 + cell.y * 5 + cell.z * 7);
    float flicker = 1 + 0.08f * sinf(time * 47) + 0.05f * sinf(time * 83);
    float length = (0.5f + 2.4f * throttle) * flicker;
    Brush nozzle = brush_moved(figure->body, vec3(0, -0.42f, 0));
    nozzle.shadowless = true;
    brush_draw(brush_stretched(nozzle, vec3(0.72f, length * 0.65f, 0.72f)), build_flame,
               COLOUR(0xfff6b0));
    brush_draw(brush_stretched(brush_on(nozzle, LAYER_GLASS), vec3(1.15f, length, 1.15f)),
               build_flame, colour_faded(COLOUR(0xff8a1e), 0.45f));
}

static void build_magnet(Kit kit) {
    kit_box(kit_at(kit, 0, -0.32f, 0), PAINT_SLATE, vec3(0.52f, 0.34f, 0.52f), 0.06f);
    const Vec2 coil[] = {{0, -0.18f}, {0.47f, -0.18f}, {0.47f, 0.26f}, {0, 0.26f}};
    kit_lathe(kit, PAINT_OWN, coil, COUNT_OF(coil), 28, 0.13f);
    kit_studs(kit_at(kit, 0, -0.19f, 0), PAINT_STEEL, 6, 0.34f);
    kit_cylinder(kit_at(kit, 0, 0.28f, 0), PAINT_CREAM, 0.5f, 0.16f);
    kit_cylinder(kit_at(kit, 0, 0.41f, 0), PAINT_STEEL, 0.42f, 0.16f);
    kit_disc(kit_at(kit, 0, 0.495f, 0), PAINT_SLATE, 0.2f);
}

static void build_field(Kit kit) {
    kit_ring(kit, PAINT_OWN_GLOW, 0.46f, 0.53f, 0.07f, 0);
}

// Switched on, it wears a lit band; and until it has something, rings run in towards it.
void figure_magnet(const Figure *figure) {
    brush_draw(figure->body, build_magnet, figure->colour);
    if (!figure->live || figure->motion.signal <= 0.5f) {
        return;
    }
    brush_draw(brush_moved(figure->body, vec3(0, 0.28f, 0)), build_field, COLOUR_ACTS);
    for (int i = 0; i < 3 && !figure->motion.engaged; i++) {
        float near = fmodf(figure->body.clock * 1.2f + (float)i / 3, 1);
        Brush ring =
            brush_moved(brush_on(figure->body, LAYER_GLASS), vec3(0, 1.9f - 1.4f * near, 0));
        brush_draw(brush_scaled(ring, 1.3f - 0.5f * near), build_field,
                   colour_faded(COLOUR_ACTS, 0.5f * near));
    }
}

// It hangs from +Y, and pays its rope out towards -Y.
static void build_winch_frame(Kit kit) {
    kit_head(kit);
    for (int side = -1; side <= 1; side += 2) {
        Kit cheek = kit_at(kit, (float)side * 0.43f, 0, 0);
        kit_box(kit_at(cheek, 0, 0.2f, 0), PAINT_SLATE, vec3(0.1f, 0.56f, 0.3f), 0.04f);
        kit_cylinder(kit_along(cheek, AXIS_X), PAINT_SLATE, 0.2f, 0.1f);
    }
}

static void build_drum(Kit kit) {
    kit = kit_along(kit, AXIS_X);
    kit_nut(kit, PAINT_STEEL, 0.11f, 1.06f);
    for (int side = -1; side <= 1; side += 2) {
        kit_cylinder(kit_at(kit, 0, (float)side * 0.31f, 0), PAINT_OWN, 0.4f, 0.11f);
        kit_studs(kit_at(kit, 0, (float)side * 0.36f, 0), PAINT_CREAM, 6, 0.3f);
    }
    for (int turn = -2; turn <= 2; turn++) {
        kit_cylinder(kit_at(kit, 0, (float)turn * 0.105f, 0), PAINT_CREAM, 0.29f, 0.105f);
    }
}

void figure_winch(const Figure *figure) {
    const float drum_radius = 0.29f;
    brush_draw(figure->body, build_winch_frame, figure->colour);
    brush_draw(
        brush_turned(figure->body, AXIS_X, figure->motion.position / CELL_SIZE / drum_radius),
        build_drum, figure->colour);
    Vec3 end = vec3_scale(figure->motion.mount.position, 1 / CELL_SIZE);
    Brush brush = figure->plain;
    if (vec3_is_zero(end)) {
        brush = figure->body;
        end = vec3(0, -0.5f, 0);
    }
    brush_rod(brush, vec3_all(0), end, 0.045f, COLOUR_SLATE);
}

// A pulley block at -Y, and the hook curling round at +Y.
static void build_hook(Kit kit) {
    kit_cylinder(kit_along(kit_at(kit, 0, -0.26f, 0), AXIS_X), PAINT_OWN, 0.24f, 0.34f);
    kit_cylinder(kit_along(kit_at(kit, 0, -0.26f, 0), AXIS_X), PAINT_CREAM, 0.14f, 0.38f);
    kit_nut(kit_along(kit_at(kit, 0, -0.26f, 0), AXIS_X), PAINT_STEEL, 0.08f, 0.46f);
    const int joints = 9;
    Vec3 from = {0, -0.1f, 0};
    for (int i = 0; i < joints; i++) {
        float angle = 0.35f + (float)i * 0.56f;
        float radius = 0.085f - 0.004f * (float)i;
        Vec3 to = {0, 0.22f - 0.2f * cosf(angle), -0.2f * sinf(angle)};
        kit_rod(kit, PAINT_STEEL, from, to, radius);
        kit_ball(kit_at(kit, to.x, to.y, to.z), PAINT_STEEL, radius);
        from = to;
    }
}

void figure_hook(const Figure *figure) {
    brush_draw(figure->body, build_hook, figure->colour);
}
