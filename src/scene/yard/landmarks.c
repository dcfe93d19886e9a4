#include "scene/yard/landmarks.h"

#define PAINT_GLASS PAINT(COLOUR(0xbfe6f2))
#define PAINT_PLASTER PAINT(COLOUR(0xf7e6c8))
#define PAINT_LEAF PAINT(COLOUR(0x63a553))
#define PAINT_LAMP ((Paint){COLOUR(0xffe9a8), FINISH_GLOW, false})

// ---- What grows, and what lies about

void landmark_rock(Kit kit) {
    const Vec2 lump[] = {{0, -0.2f}, {1.5f, -0.2f}, {1.7f, 0.7f}, {1, 1.8f}, {0, 2}};
    kit_lathe(kit_turned(kit, AXIS_Z, 0.12f), PAINT_OWN_MATT, lump, COUNT_OF(lump), 6, 0);
    kit_lathe(kit_scaled(kit_at(kit, 1.7f, 0, 0.8f), 0.5f), PAINT_OWN_SHADED(0.85f), lump,
              COUNT_OF(lump), 5, 0);
}

void landmark_cactus(Kit kit) {
    kit_box(kit_at(kit, 0, 2.6f, 0), PAINT_OWN, vec3(1.1f, 5.6f, 1.1f), 0.5f);
    for (int i = 0; i < 2; i++) {
        Kit arm = kit_at(kit_around(kit, i, 2), 0, 2 + 0.9f * (float)i, 0);
        kit_box(kit_at(arm, 0.9f, 0, 0), PAINT_OWN, vec3(1.8f, 0.75f, 0.75f), 0.34f);
        kit_box(kit_at(arm, 1.42f, 0.7f, 0), PAINT_OWN, vec3(0.76f, 2, 0.76f), 0.34f);
    }
}

void landmark_palm(Kit kit) {
    kit_rod(kit, PAINT_WOOD, vec3(0, -0.3f, 0), vec3(0.3f, 4, 0), 0.4f);
    kit_rod(kit, PAINT_WOOD, vec3(0.3f, 3.9f, 0), vec3(1.1f, 8, 0), 0.32f);
    for (int i = 0; i < 7; i++) {
        Kit frond = kit_turned(kit_around(kit_at(kit, 1.1f, 8, 0), i, 7), AXIS_Z, 0.25f);
        kit_box(kit_at(frond, 1, 0, 0), PAINT_OWN, vec3(2, 0.16f, 1), 0.07f);
        kit_box(kit_at(kit_turned(kit_at(frond, 1.9f, 0, 0), AXIS_Z, -0.8f), 0.9f, 0, 0),
                PAINT_OWN_SHADED(0.9f), vec3(1.9f, 0.16f, 0.8f), 0.07f);
    }
}

void landmark_reeds(Kit kit) {
    for (int i = 0; i < 7; i++) {
        Kit stem = kit_turned(kit_at(kit_around(kit, 3 * i, 7), 0.12f * (float)i, 0, 0), AXIS_Z,
                              -0.03f * (float)i);
        float height = 3 - 0.16f * (float)i;
        kit_box(kit_at(stem, 0, height / 2, 0), PAINT_OWN, vec3(0.1f, height, 0.1f), 0);
        kit_box(kit_at(stem, 0, height, 0), PAINT_DARK_WOOD, vec3(0.22f, 0.6f, 0.22f), 0.08f);
    }
}

void landmark_flowers(Kit kit) {
    for (int i = 0; i < 7; i++) {
        float height = 0.6f + 0.15f * (float)(i % 3);
        Kit stem = kit_at(kit_around(kit, 3 * i, 7), 0.25f + 0.17f * (float)i, 0, 0);
        kit_box(kit_at(stem, 0, height / 2, 0), PAINT_LEAF, vec3(0.08f, height, 0.08f), 0);
        kit_nut(kit_at(stem, 0, height, 0), PAINT_OWN, 0.28f, 0.1f);
        kit_nut(kit_at(stem, 0, height + 0.05f, 0), PAINT_YELLOW, 0.11f, 0.1f);
    }
}

void landmark_haystack(Kit kit) {
    const Vec2 rick[] = {{0, 0}, {2, 0}, {2.2f, 1.8f}, {1.4f, 3.2f}, {0, 4.2f}};
    kit_lathe(kit, PAINT_OWN_MATT, rick, COUNT_OF(rick), 14, 0.4f);
    kit_rod(kit, PAINT_DARK_WOOD, vec3(0, 3.8f, 0), vec3(0, 5, 0), 0.1f);
}

void landmark_logs(Kit kit) {
    for (int row = 0; row < 3; row++) {
        for (int i = 0; i < 3 - row; i++) {
            Kit log = kit_along(
                kit_at(kit, 0, 0.5f + 0.87f * (float)row, (float)i + 0.5f * (float)row - 1),
                AXIS_X);
            kit_cylinder(log, PAINT_OWN_MATT, 0.5f, 5.6f - 0.3f * (float)i);
            kit_cylinder(log, PAINT(COLOUR(0xf0cf9c)), 0.4f, 5.66f - 0.3f * (float)i);
        }
    }
}

void landmark_sheep(Kit kit) {
    kit_box(kit_at(kit, 0, 1.15f, 0), PAINT_OWN_MATT, vec3(1.4f, 1.3f, 2), 0.5f);
    kit_box(kit_at(kit, 0, 1.4f, 1.15f), PAINT_TYRE, vec3(0.6f, 0.65f, 0.8f), 0.2f);
    kit_box(kit_at(kit, 0, 1.6f, 1), PAINT_TYRE, vec3(1.1f, 0.16f, 0.25f), 0.06f);
    for (int i = 0; i < 4; i++) {
        kit_box(kit_at(kit, i & 1 ? 0.35f : -0.35f, 0.35f, i & 2 ? 0.55f : -0.55f), PAINT_TYRE,
                vec3(0.2f, 0.7f, 0.2f), 0);
    }
}

void landmark_snowman(Kit kit) {
    kit_ball(kit_at(kit, 0, 0.9f, 0), PAINT(COLOUR_WHITE), 1.15f);
    kit_ball(kit_at(kit, 0, 2.5f, 0), PAINT(COLOUR_WHITE), 0.75f);
    kit_cylinder(kit_at(kit, 0, 1.9f, 0), PAINT_OWN, 0.72f, 0.28f);
    kit_cone(kit_along(kit_at(kit, 0, 2.5f, 0.95f), AXIS_Z), PAINT_ORANGE, 0.13f, 0.02f, 0.6f);
    kit_cylinder(kit_at(kit, 0, 3.15f, 0), PAINT_INK, 0.7f, 0.1f);
    kit_cylinder(kit_at(kit, 0, 3.5f, 0), PAINT_INK, 0.45f, 0.7f);
}

// ---- Street furniture

void landmark_tent(Kit kit) {
    const Vec2 canvas[] = {{-2.6f, 0}, {2.6f, 0}, {0, 3.6f}}, door[] = {{-1, 0}, {1, 0}, {0, 2.6f}};
    kit = kit_turned(kit, AXIS_Y, PI / 2);
    kit_prism(kit, PAINT_OWN_MATT, canvas, COUNT_OF(canvas), 5, 0.1f);
    kit_prism(kit, PAINT_INK, door, COUNT_OF(door), 5.06f, 0);
}

void landmark_lamp(Kit kit) {
    kit_cone(kit_at(kit, 0, 0.4f, 0), PAINT_OWN, 0.4f, 0.2f, 0.8f);
    kit_rod(kit, PAINT_OWN, vec3(0, 0, 0), vec3(0, 6.4f, 0), 0.13f);
    kit_cone(kit_at(kit, 0, 6.8f, 0), PAINT_LAMP, 0.32f, 0.52f, 0.9f);
    kit_cone(kit_at(kit, 0, 7.45f, 0), PAINT_OWN, 0.7f, 0.08f, 0.45f);
}

void landmark_flag(Kit kit) {
    const Vec2 cloth[] = {{0, 5}, {2.8f, 5.9f}, {0, 6.8f}};
    kit_rod(kit, PAINT_CREAM, vec3(0, 0, 0), vec3(0, 7, 0), 0.1f);
    kit_ball(kit_at(kit, 0, 7.1f, 0), PAINT_YELLOW, 0.22f);
    kit_prism(kit_turned(kit, AXIS_Y, 0.7f), PAINT_OWN, cloth, COUNT_OF(cloth), 0.08f, 0);
}

// An arrow that points along its +Z.
void landmark_sign(Kit kit) {
    const Vec2 arrow[] = {{-1.1f, 2.4f}, {0.8f, 2.4f}, {1.5f, 2.95f}, {0.8f, 3.5f}, {-1.1f, 3.5f}};
    kit_rod(kit, PAINT_DARK_WOOD, vec3(0, 0, 0), vec3(0, 3.8f, 0), 0.12f);
    kit_prism(kit, PAINT_OWN, arrow, COUNT_OF(arrow), 0.3f, 0.05f);
}

void landmark_stall(Kit kit) {
    kit_box(kit_at(kit, 0, 0.9f, 0.6f), PAINT_WOOD, vec3(5.4f, 1.8f, 2), 0.1f);
    for (int i = 0; i < 4; i++) {
        Vec3 foot = {i & 1 ? 2.6f : -2.6f, 0, i & 2 ? 1.5f : -1.5f};
        kit_rod(kit, PAINT_DARK_WOOD, foot, vec3(foot.x, 4.6f - 0.25f * foot.z, foot.z), 0.11f);
        kit_ball(kit_at(kit, 1.2f * (float)i - 1.8f, 2, 0.8f), i & 1 ? PAINT_RED : PAINT_LEAF,
                 0.42f);
    }
    for (int i = -3; i <= 3; i++) {
        kit_box(kit_turned(kit_at(kit, 0.85f * (float)i, 4.7f, 0), AXIS_X, 0.25f),
                i % 2 ? PAINT_OWN : PAINT_CREAM, vec3(0.85f, 0.2f, 4.2f), 0.05f);
    }
}

void landmark_boat(Kit kit) {
    const Vec2 hull[] = {{-4, -0.4f}, {3, -0.4f}, {5, 1.4f}, {-4.4f, 1.4f}};
    kit_prism(kit, PAINT_OWN, hull, COUNT_OF(hull), 3.4f, 0.4f);
    kit_box(kit_at(kit, 0, 1.4f, 0), PAINT_WOOD, vec3(2.7f, 0.1f, 7.8f), 0);
    kit_box(kit_at(kit, 0, 2.4f, -1.2f), PAINT_CREAM, vec3(2.3f, 2, 3), 0.2f);
    kit_box(kit_at(kit, 0, 2.7f, -1.1f), PAINT_GLASS, vec3(2.36f, 0.7f, 2.9f), 0.15f);
    kit_cylinder(kit_at(kit, 0, 3.9f, -1.7f), PAINT_YELLOW, 0.42f, 1.2f);
}

// Rows of seats, with a crowd.
void landmark_stand(Kit kit) {
    const Paint coats[] = {PAINT_RED, PAINT_YELLOW, PAINT_TEAL, PAINT_CREAM, PAINT_ORANGE};
    for (int row = 0; row < 4; row++) {
        float height = 1.1f * (float)(row + 1), back = 2.4f - 1.6f * (float)row;
        kit_box(kit_at(kit, 0, height / 2, back), PAINT_OWN_SHADED(row % 2 ? 0.88f : 1),
                vec3(14, height, 1.6f), 0.08f);
        for (int seat = row % 2; seat < 9; seat += 1 + (seat + row) % 2) {
            Kit fan = kit_at(kit, 1.5f * (float)(seat - 4), height, back);
            kit_box(kit_at(fan, 0, 0.5f, 0), coats[(seat * 2 + row) % COUNT_OF(coats)],
                    vec3(0.9f, 1, 0.7f), 0.2f);
            kit_box(kit_at(fan, 0, 1.3f, 0), PAINT_PLASTER, vec3_all(0.6f), 0.2f);
        }
    }
}

// ---- Buildings

// A gabled block with its ridge along Z, under a roof.
static void add_gabled(Kit kit, Paint wall, Paint roof, Vec3 size, float rise) {
    float half = size.x / 2;
    const Vec2 gable[] = {
        {-half, 0}, {half, 0}, {half, size.y}, {0, size.y + rise}, {-half, size.y}};
    kit_prism(kit_turned(kit, AXIS_Y, PI / 2), wall, gable, COUNT_OF(gable), size.z, 0.1f);
    for (int i = 0; i < 2; i++) {
        Kit slope = kit_at(kit_around(kit, i, 2), half * 0.54f, size.y + rise * 0.46f + 0.15f, 0);
        kit_box(kit_turned(slope, AXIS_Z, -scalar_atan2(rise, half)), roof,
                vec3(vec2_length(vec2(half, rise)) * 1.14f, 0.4f, size.z + 1), 0.12f);
    }
}

static void add_window(Kit kit) {
    kit_box(kit, PAINT_CREAM, vec3(1.7f, 1.9f, 0.2f), 0.05f);
    kit_box(kit, PAINT_LAMP, vec3(1.3f, 1.5f, 0.26f), 0);
    kit_box(kit, PAINT_CREAM, vec3(0.14f, 1.6f, 0.3f), 0);
}

void landmark_house(Kit kit) {
    add_gabled(kit, PAINT_PLASTER, PAINT_OWN, vec3(9, 5.6f, 9), 3.8f);
    kit_box(kit_at(kit, 2.4f, 8.6f, -2), PAINT(COLOUR(0xd9694a)), vec3(1.2f, 3, 1.2f), 0.1f);
    kit_box(kit_at(kit, 0, 1.8f, 4.5f), PAINT_OWN, vec3(1.9f, 3.6f, 0.3f), 0.08f);
    for (int i = 0; i < 8; i++) {
        add_window(kit_at(kit_around(kit, i / 2, 4), i % 2 ? 2.6f : -2.6f, 3.1f, 4.5f));
    }
}

void landmark_barn(Kit kit) {
    add_gabled(kit, PAINT_OWN, PAINT_SLATE, vec3(12, 7, 14), 4.6f);
    for (int end = 0; end < 2; end++) {
        Kit door = kit_at(kit_around(kit, end, 2), 0, 2.8f, 7);
        kit_box(door, PAINT_CREAM, vec3(6, 5.6f, 0.2f), 0.05f);
        kit_box(door, PAINT_OWN_SHADED(0.8f), vec3(5.3f, 4.9f, 0.3f), 0);
        kit_box(kit_turned(door, AXIS_Z, 0.75f), PAINT_CREAM, vec3(7.2f, 0.36f, 0.4f), 0);
        kit_box(kit_turned(door, AXIS_Z, -0.75f), PAINT_CREAM, vec3(7.2f, 0.36f, 0.42f), 0);
        add_window(kit_at(door, 0, 5.4f, 0));
    }
}

void landmark_silo(Kit kit) {
    kit_cylinder(kit_at(kit, 0, 6, 0), PAINT_OWN, 2.8f, 12);
    kit_cone(kit_at(kit, 0, 12.9f, 0), PAINT_STEEL, 3, 0.4f, 1.8f);
    for (int i = 1; i < 5; i++) {
        kit_ring(kit_at(kit, 0, 2.4f * (float)i, 0), PAINT_STEEL, 2.7f, 2.9f, 0.2f, 0);
    }
    kit_rod(kit, PAINT_SLATE, vec3(0, 0, 3.1f), vec3(0, 12.4f, 3.1f), 0.22f);
}

void landmark_tower(Kit kit) {
    kit_cone(kit_at(kit, 0, 5.5f, 0), PAINT_OWN_MATT, 3.2f, 2.8f, 11);
    kit_cylinder(kit_at(kit, 0, 11.5f, 0), PAINT_OWN_SHADED(0.9f), 3.4f, 1.2f);
    for (int i = 0; i < 8; i++) {
        Kit side = kit_around(kit, i, 8);
        kit_box(kit_at(side, 0, 12.6f, 2.95f), PAINT_OWN_MATT, vec3(1.4f, 1.1f, 0.7f), 0.08f);
        kit_box(kit_at(side, 0, i % 2 ? 8.5f : 4.5f, 2.85f), PAINT_INK, vec3(0.4f, 1.4f, 0.5f), 0);
    }
}

void landmark_lighthouse(Kit kit) {
    for (int i = 0; i < 5; i++) {
        float radius = 2.8f - 0.22f * (float)i;
        kit_cone(kit_at(kit, 0, 1.5f + 3 * (float)i, 0), i % 2 ? PAINT_CREAM : PAINT_OWN, radius,
                 radius - 0.22f, 3);
    }
    kit_cylinder(kit_at(kit, 0, 15.2f, 0), PAINT_SLATE, 2.5f, 0.4f);
    kit_cylinder(kit_at(kit, 0, 16.4f, 0), PAINT_LAMP, 1.3f, 2);
    kit_cone(kit_at(kit, 0, 18.1f, 0), PAINT_OWN, 1.9f, 0.1f, 1.5f);
    kit_box(kit_at(kit, 0, 1.3f, 2.6f), PAINT_INK, vec3(1.3f, 2.6f, 0.5f), 0.1f);
}

void landmark_windmill(Kit kit) {
    const Vec2 tower[] = {{0, 0}, {3.6f, 0}, {2.3f, 10}, {0, 10}};
    kit_lathe(kit, PAINT_PLASTER, tower, COUNT_OF(tower), 8, 0);
    kit_cone(kit_at(kit, 0, 11.2f, 0), PAINT_OWN, 2.8f, 0.3f, 2.6f);
    kit_box(kit_at(kit, 0, 1.4f, 3.2f), PAINT_OWN, vec3(1.6f, 2.8f, 0.7f), 0.1f);
    kit_rod(kit, PAINT_DARK_WOOD, vec3(0, 10.4f, 0), vec3(0, 10.4f, 3.9f), 0.35f);
    for (int i = 0; i < 4; i++) {
        Kit sail = kit_turned(kit_at(kit, 0, 10.4f, 3.6f), AXIS_Z, 0.6f + PI / 2 * (float)i);
        kit_box(kit_at(sail, 3.4f, 0, 0), PAINT_DARK_WOOD, vec3(6.8f, 0.28f, 0.28f), 0);
        kit_box(kit_at(sail, 4.2f, 0.85f, 0), PAINT_CREAM, vec3(5, 1.5f, 0.12f), 0);
    }
}

// A lattice tower with a lamp on top.
void landmark_mast(Kit kit) {
    for (int i = 0; i < 4 * 6; i++) {
        int storey = i / 4;
        Kit side = kit_around(kit, i % 4, 4);
        float low = 3 * (float)storey, wide = 1.7f - 0.2f * (float)storey, narrow = wide - 0.2f;
        Paint paint = storey % 2 ? PAINT_CREAM : PAINT_OWN;
        kit_rod(side, paint, vec3(wide, low, wide), vec3(narrow, low + 3, narrow), 0.14f);
        kit_rod(side, paint, vec3(wide, low, wide), vec3(-narrow, low + 3, narrow), 0.08f);
    }
    kit_box(kit_at(kit, 0, 18.1f, 0), PAINT_SLATE, vec3(1.6f, 0.3f, 1.6f), 0.05f);
    kit_ball(kit_at(kit, 0, 18.7f, 0), PAINT_LAMP, 0.5f);
}

void landmark_dish(Kit kit) {
    const Vec2 bowl[] = {{0, -0.3f}, {1.8f, 0}, {3.3f, 1.1f}, {3.1f, 1.2f}, {1.7f, 0.3f}, {0, 0}};
    kit_cone(kit_at(kit, 0, 1.8f, 0), PAINT_OWN, 1.5f, 0.5f, 3.6f);
    Kit dish = kit_turned(kit_at(kit, 0, 3.9f, 0), AXIS_X, 0.75f);
    kit_lathe(dish, PAINT_CREAM, bowl, COUNT_OF(bowl), 20, 0);
    kit_rod(dish, PAINT_SLATE, vec3(0, 0, 0), vec3(0, 2.6f, 0), 0.1f);
    kit_ball(kit_at(dish, 0, 2.6f, 0), PAINT_OWN, 0.3f);
}
