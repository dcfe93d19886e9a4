#include "scene/yard/plants.h"

static void add_trunk(Kit kit, float height) {
    const Vec2 trunk[] = {{0, -0.5f}, {0.52f, -0.5f}, {0.35f, height}, {0, height}};
    kit_lathe(kit, PAINT_DARK_WOOD, trunk, COUNT_OF(trunk), 12, 0);
}

void plants_tree(Kit kit) {
    add_trunk(kit, 4);
    kit_box(kit_at(kit, 0, 5, 0), PAINT_OWN, vec3(4.6f, 3.8f, 4.6f), 1.4f);
    kit_box(kit_turned(kit_at(kit, 0.5f, 7.1f, 0.3f), AXIS_Y, 0.6f), PAINT_OWN, vec3(3, 2.6f, 3),
            1.05f);
    if (kit.detail != DETAIL_ROUGH) {
        kit_box(kit_turned(kit_at(kit, -2, 4, 1.1f), AXIS_Y, 0.4f), PAINT_OWN,
                vec3(2.4f, 2.1f, 2.4f), 0.85f);
    }
}

static void add_pine(Kit kit, Paint tip) {
    add_trunk(kit, 3);
    for (int i = 0; i < 3; i++) {
        float tier = (float)i;
        Vec2 skirt[] = {{0, 0}, {3.1f - 0.7f * tier, 0}, {0.8f - 0.3f * tier, 2.8f}, {0, 2.8f}};
        kit_lathe(kit_at(kit, 0, 2.4f + 1.9f * tier, 0), i == 2 ? tip : PAINT_OWN, skirt,
                  COUNT_OF(skirt), 18, 0.3f);
    }
}

void plants_pine(Kit kit) {
    add_pine(kit, PAINT_OWN);
}

void plants_snowy_pine(Kit kit) {
    add_pine(kit, PAINT(COLOUR_WHITE));
}

void plants_bush(Kit kit) {
    kit_box(kit_at(kit, 0, 0.6f, 0), PAINT_OWN, vec3(2, 1.7f, 2), 0.7f);
    kit_box(kit_at(kit, 1.2f, 0.4f, 0.3f), PAINT_OWN, vec3(1.4f, 1.2f, 1.4f), 0.5f);
}

void plants_tuft(Kit kit) {
    for (int i = 0; i < 4; i++) {
        Vec2 blade[] = {{0, -0.05f}, {0.09f, -0.05f}, {0, i ? 0.42f : 0.56f}};
        Kit root = i ? kit_turned(kit_at(kit_around(kit, i, 3), 0.08f, 0, 0), AXIS_Z, -0.5f) : kit;
        kit_lathe(root, PAINT_OWN_MATT, blade, COUNT_OF(blade), 4, 0);
    }
}

void plants_cloud(Kit kit) {
    Paint vapour = {COLOUR(0xf6f3f1), FINISH_CLOUD, true};
    kit_box(kit, vapour, vec3(9, 1.9f, 3), 0.86f);
    kit_ball(kit_at(kit, -0.9f, 1.1f, 0), vapour, 1.9f);
    kit_ball(kit_at(kit, 1.6f, 0.8f, 0), vapour, 1.35f);
}

void plants_hill(Kit kit) {
    enum {
        STEPS = 8,  // in a quarter of a circle
        BURIED = 2, // of them
    };
    Vec2 dome[STEPS - BURIED + 2];
    for (int i = BURIED; i <= STEPS; i++) {
        float angle = PI / 2 * (float)i / STEPS;
        dome[i - BURIED + 1] = vec2(i < STEPS ? scalar_cos(angle) : 0, scalar_sin(angle));
    }
    dome[0] = vec2(0, dome[1].y);
    kit_lathe(kit, PAINT_OWN_MATT, dome, COUNT_OF(dome), 32, 0.09f);
}
