// What moves, or moves other things, under its own power.
#include "scene/course/materials.h"
#include "scene/course/things.h"

#include <math.h>

static int longest_axis(Vec3 size) {
    return size.x >= size.y && size.x >= size.z ? AXIS_X : size.z >= size.y ? AXIS_Z : AXIS_Y;
}

// Slices across an axis, every other one in `stripe`.
static void add_slices(Kit kit, Vec3 size, int axis, float slice, Paint stripe) {
    float length = vec3_get(size, axis);
    int count = int_clamp(scalar_to_int(length / slice / 2), 1, 20) * 2 + 1;
    float width = length / (float)count;
    for (int i = 0; i < count; i++) {
        Vec3 at = vec3_scale(vec3_axis(axis), ((float)i + 0.5f) * width - length / 2);
        kit_box(kit_at(kit, at.x, at.y, at.z), i % 2 ? stripe : PAINT_OWN,
                vec3_add_scaled(size, vec3_axis(axis), width - length), 0.04f);
    }
}

static void build_mover(Kit kit, Vec3 size) {
    add_slices(kit, size, longest_axis(size), 0.65f, PAINT_CREAM);
}

void things_draw_mover(Brush brush, const Mover *mover) {
    if (mover->material == MATERIAL_USUAL) {
        brush_sized(brush, build_mover, mover->size, COLOUR(mover->colour));
    } else {
        material_draw(brush, mover->material, mover->size, COLOUR(mover->colour));
    }
}

// Shows how far it goes: a slot in the floor if it runs along one, or else a thin guide. One
// that is made to look like something, such as a boat, has neither.
void things_draw_mover_track(Brush brush, const Mover *mover, const Surfaces *surfaces) {
    if (mover->material != MATERIAL_USUAL) {
        return;
    }
    Vec3 way = vec3_axis(mover->axis);
    float reach = scalar_abs(mover->span) + vec3_get(mover->size, mover->axis) / 2;
    Footing floor = surfaces_below(surfaces, mover->position, mover->size.y / 2 + 0.6f);
    if (mover->axis != AXIS_Y && floor.found && floor.normal.y > 0.999f) {
        Vec3 size = vec3_add_scaled(vec3_all(0.3f), way, 2 * reach);
        brush_tile(brush_on(brush_moved(brush, floor.point), LAYER_DECAL), size.x, size.z,
                   colour_faded(COLOUR_INK, 0.7f));
        return;
    }
    brush = brush_on(brush_moved(brush, mover->position), LAYER_GLASS);
    Colour colour = colour_faded(COLOUR_INK, 0.3f);
    brush_rod(brush, vec3_scale(way, -reach), vec3_scale(way, reach), 0.03f, colour);
    brush_ball(brush_moved(brush, vec3_scale(way, reach)), 0.09f, colour);
    brush_ball(brush_moved(brush, vec3_scale(way, -reach)), 0.09f, colour);
}

// A roller shutter, or for a hatch a row of slats, between warning stripes.
static void build_door(Kit kit, Vec3 size) {
    bool upright = size.y > scalar_min(size.x, size.z);
    int axis = upright ? AXIS_Y : AXIS_Z;
    int across = upright && size.z > size.x ? AXIS_Z : AXIS_X;
    float length = vec3_get(size, axis);
    float edge = scalar_min(length * 0.12f, 0.3f);
    add_slices(kit, vec3_add_scaled(size, vec3_axis(axis), -2 * edge), axis, 0.42f,
               PAINT_OWN_SHADED(0.88f));
    Vec3 bar = vec3_add_scaled(size, vec3_axis(axis), edge - length);
    float width = vec3_get(size, across);
    int count = int_clamp(scalar_to_int(width / 0.7f), 1, 20) * 2 + 1;
    for (int i = 0; i < 2 * count; i++) {
        Vec3 at = vec3_scale(vec3_axis(axis), (i < count ? -0.5f : 0.5f) * (length - edge));
        at = vec3_add_scaled(at, vec3_axis(across),
                             width * (((float)(i % count) + 0.5f) / (float)count - 0.5f));
        kit_box(kit_at(kit, at.x, at.y, at.z), i % count % 2 ? PAINT_INK : PAINT_YELLOW,
                vec3_add_scaled(bar, vec3_axis(across), width / (float)count - width), 0);
    }
}

void things_draw_door(Brush brush, const Door *door) {
    brush_sized(brush, build_door, door->size, COLOUR(door->colour));
}

// Fires along +Y, with its mouth just short of where a ball appears.
static void build_cannon(Kit kit) {
    const Vec2 barrel[] = {{0, -0.7f}, {0.52f, -0.7f}, {0.42f, 0.9f}, {0, 0.9f}};
    kit_lathe(kit, PAINT_OWN, barrel, COUNT_OF(barrel), 24, 0.25f);
    kit_ring(kit_at(kit, 0, 0.82f, 0), PAINT_ORANGE, 0.36f, 0.52f, 0.26f, 0.06f);
    kit_disc(kit_at(kit, 0, 0.91f, 0), PAINT_INK, 0.38f);
    kit_ring(kit_at(kit, 0, 0.35f, 0), PAINT_CREAM, 0.4f, 0.49f, 0.14f, 0.03f);
}

static void build_cradle(Kit kit) {
    for (int side = -1; side <= 1; side += 2) {
        Kit cheek = kit_at(kit, (float)side * 0.58f, 0, 0);
        kit_box(kit_at(cheek, 0, -0.42f, 0), PAINT_ORANGE, vec3(0.14f, 0.84f, 0.5f), 0.04f);
        kit_cylinder(kit_along(cheek, AXIS_X), PAINT_ORANGE, 0.27f, 0.15f);
    }
    kit_nut(kit_along(kit, AXIS_X), PAINT_STEEL, 0.13f, 1.42f);
    kit_cylinder(kit_at(kit, 0, -0.88f, 0), PAINT_SLATE, 0.74f, 0.16f);
}

void things_draw_launcher(Brush brush, const Launcher *launcher, const Surfaces *surfaces,
                          float kick) {
    Vec3 aim = vec3_unit(launcher->aim);
    brush = brush_moved(brush, launcher->position);
    brush_draw(brush_turned(brush, AXIS_Y, atan2f(aim.x, aim.z)), build_cradle, 0);
    brush_draw(brush_towards(brush_moved(brush, vec3_scale(aim, -0.35f * kick)), aim), build_cannon,
               COLOUR(launcher->colour));
    Footing floor = surfaces_below(surfaces, launcher->position, 30);
    bool would_hit_post = aim.y < -0.9f;
    if (floor.found && floor.distance > 0.95f && !would_hit_post) {
        Vec3 foot = {0, -floor.distance, 0};
        brush_rod(brush, foot, vec3(0, -0.9f, 0), 0.28f, COLOUR_SLATE);
        brush_block(brush_moved(brush, foot), vec3(1.3f, 0.24f, 1.3f), COLOUR_SLATE);
    }
}

// It goes both ways without turning, so it scowls out of every side of its cab.
static void build_opponent(Kit kit, Vec3 size) {
    float unit = scalar_min(size.y, scalar_min(size.x, size.z));
    Kit hull = kit_at(kit, 0, size.y * 0.14f, 0);
    kit_box(hull, PAINT_OWN, vec3(size.x * 0.96f, size.y * 0.72f, size.z * 0.96f), unit * 0.14f);
    kit_box(kit_at(kit, 0, size.y * -0.36f, 0), PAINT_TYRE,
            vec3(size.x * 0.9f, size.y * 0.28f, size.z * 0.92f), unit * 0.1f);
    kit_box(kit_at(kit, 0, size.y * -0.2f, 0), PAINT_CREAM, vec3(size.x, size.y * 0.16f, size.z),
            unit * 0.06f);
    kit_ball(kit_at(kit, 0, size.y / 2, 0), (Paint){COLOUR_ACTS, FINISH_GLOW}, unit * 0.12f);
    for (int i = 0; i < 4; i++) {
        Kit face =
            kit_at(kit_around(hull, i, 4), 0, 0.03f * size.y, (i % 2 ? size.x : size.z) * 0.48f);
        face = kit_scaled(face, unit);
        kit_box(face, PAINT_INK, vec3(0.72f, 0.34f, 0.04f), 0.018f);
        for (int side = -1; side <= 1; side += 2) {
            kit_box(kit_turned(kit_at(face, (float)side * 0.16f, 0, 0.015f), AXIS_Z,
                               (float)side * 0.4f),
                    (Paint){COLOUR_ACTS, FINISH_GLOW}, vec3(0.2f, 0.09f, 0.03f), 0);
        }
    }
}

void things_draw_opponent(Brush brush, const Opponent *opponent) {
    brush_sized(brush, build_opponent, opponent->size, COLOUR(opponent->colour));
}
