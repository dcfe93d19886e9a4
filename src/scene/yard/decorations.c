// All are modelled in cells, like the parts.
#include "scene/yard/decorations.h"

#include "machine/grid.h"
#include "scene/course/props.h"
#include "scene/yard/landmarks.h"
#include "scene/yard/plants.h"

#include <math.h>

static void build_cone(Kit kit) {
    kit_box(kit_at(kit, 0, 0.06f, 0), PAINT_OWN, vec3(0.9f, 0.12f, 0.9f), 0.05f);
    kit_cone(kit_at(kit, 0, 0.66f, 0), PAINT_OWN, 0.36f, 0.08f, 1.15f);
    const Vec2 band[] = {{0, 0.54f}, {0.27f, 0.54f}, {0.2f, 0.82f}, {0, 0.82f}};
    kit_lathe(kit, PAINT_CREAM, band, COUNT_OF(band), 24, 0);
}

static void build_barrel(Kit kit) {
    static const float hoops[] = {0.08f, 0.65f, 1.25f, 1.88f};
    kit_cylinder(kit_at(kit, 0, 0.95f, 0), PAINT_OWN, 0.7f, 1.9f);
    for (int i = 0; i < COUNT_OF(hoops); i++) {
        kit_ring(kit_at(kit, 0, hoops[i], 0), PAINT_OWN, 0.62f, 0.76f, 0.12f, 0.05f);
    }
    kit_rod(kit, PAINT_CREAM, vec3(0, 0.7f, 0), vec3(0, 1.2f, 0), 0.715f);
    kit_nut(kit_at(kit, 0.3f, 1.92f, 0.1f), PAINT_STEEL, 0.12f, 0.1f);
}

static void build_tyres(Kit kit) {
    for (int i = 0; i < 3; i++) {
        Kit tyre = kit_at(kit, (float)(i % 2) * 0.15f, 0.28f + (float)i * 0.55f, (float)i * -0.06f);
        kit_ring(tyre, i == 1 ? PAINT_CREAM : PAINT_OWN_MATT, 0.42f, 1, 0.55f, 0.18f);
    }
}

static void build_wooden_crate(Kit kit) {
    props_build_crate(kit_scaled(kit_at(kit, 0, 1.2f, 0), 2), vec3_all(1.2f));
}

static void build_container(Kit kit) {
    kit = kit_at(kit, 0, 2.45f, 0);
    kit_box(kit, PAINT_OWN_SHADED(0.86f), vec3(10.8f, 4.6f, 4.6f), 0);
    for (int i = -5; i <= 5; i++) {
        kit_box(kit_at(kit, (float)i * 0.9f, 0, 0), PAINT_OWN, vec3(0.48f, 4.72f, 4.85f), 0.1f);
    }
    for (int i = 0; i < 4; i++) {
        float a = i & 1 ? 1.0f : -1;
        float b = i & 2 ? 1.0f : -1;
        kit_box(kit_at(kit, a * 5.3f, 0, b * 2.25f), PAINT_OWN, vec3(0.5f, 4.8f, 0.5f), 0.07f);
        kit_box(kit_at(kit, 0, a * 2.22f, b * 2.25f), PAINT_OWN, vec3(11, 0.42f, 0.5f), 0.07f);
        kit_box(kit_at(kit, a * 5.3f, b * 2.22f, 0), PAINT_OWN, vec3(0.5f, 0.42f, 4.9f), 0.07f);
        kit_rod(kit, PAINT_STEEL, vec3(a * 5.5f, -2.1f, b / 2), vec3(a * 5.5f, 2.1f, b / 2), 0.07f);
        for (int end = -1; end <= 1; end += 2) {
            kit_box(kit_at(kit, a * 5.3f, (float)end * 2.18f, b * 2.25f), PAINT_CREAM,
                    vec3_all(0.62f), 0.09f);
        }
    }
}

static void add_shed_side(Kit kit) {
    Kit roof = kit_turned(kit_at(kit, 3.95f, 8.8f, 0), AXIS_Z, -0.452f);
    kit_box(roof, PAINT_OWN, vec3(9, 0.45f, 13.4f), 0.15f);
    for (int i = -4; i <= 4; i++) {
        kit_box(kit_at(roof, 0, 0.3f, (float)i * 1.6f), PAINT_OWN, vec3(9, 0.25f, 0.25f), 0.07f);
    }
    for (int i = -1; i <= 1; i++) {
        Kit window = kit_at(kit, 7, 4.2f, (float)i * 3);
        kit_box(window, PAINT_TEAL, vec3(0.3f, 2.4f, 2.2f), 0.07f);
        kit_box(window, PAINT(COLOUR(0xbfe6f2)), vec3(0.4f, 1.9f, 1.7f), 0);
    }
}

static void build_shed(Kit kit) {
    const Vec2 gable[] = {{-7, 0}, {7, 0}, {7, 7}, {0, 10.4f}, {-7, 7}};
    kit_prism(kit_turned(kit, AXIS_Y, PI / 2), PAINT(COLOUR(0xf7e6c8)), gable, COUNT_OF(gable), 12,
              0.15f);
    kit_box(kit_at(kit, 0, 0.6f, 0), PAINT(COLOUR(0xd9b88a)), vec3(14.3f, 1.2f, 12.3f), 0.09f);
    add_shed_side(kit);
    add_shed_side(kit_turned(kit, AXIS_Y, PI));
    kit_box(kit_at(kit, 0, 3, 6), PAINT_SLATE, vec3(8, 6, 0.5f), 0.15f);
    kit_box(kit_at(kit, 0, 1.1f, 6.25f), PAINT_INK, vec3(7.2f, 2.3f, 0.1f), 0);
    for (int i = 0; i < 4; i++) {
        kit_box(kit_at(kit, 0, 5.2f - (float)i * 0.86f, 6.2f), PAINT_TEAL, vec3(7.2f, 0.8f, 0.4f),
                0.09f);
    }
    const Vec2 nut[] = {{0.6f, -0.2f}, {1.15f, -0.2f}, {1.15f, 0.2f}, {0.6f, 0.2f}};
    kit_lathe(kit_along(kit_at(kit, 0, 7.9f, 6.1f), AXIS_Z), PAINT_YELLOW, nut, 4, 6, 0.08f);
}

static void build_barrier(Kit kit) {
    const Vec2 foot[] = {{-0.55f, 0},    {0.55f, 0},      {0.55f, 0.3f},
                         {0.22f, 0.62f}, {-0.22f, 0.62f}, {-0.55f, 0.3f}};
    for (int i = 0; i < 4; i++) {
        Kit slice = kit_at(kit, (float)i - 1.5f, 0, 0);
        Paint paint = i % 2 ? PAINT_CREAM : PAINT_OWN;
        kit_prism(slice, paint, foot, COUNT_OF(foot), 1, 0.05f);
        kit_box(kit_at(slice, 0, 0.85f, 0), paint, vec3(1, 0.9f, 0.46f), 0.05f);
    }
}

#define FENCE_PANEL 6.0f

static void build_fence_post(Kit kit) {
    kit_box(kit_at(kit, 0, 1.85f, 0.2f), PAINT_WOOD, vec3(0.5f, 3.7f, 0.5f), 0.1f);
}

// A post and the boards that follow it along +X, with the rails on the +Z side.
static void build_fence_panel(Kit kit) {
    static const float light[] = {1, 0.9f, 0.96f, 1, 0.93f, 0.9f};
    build_fence_post(kit);
    for (int i = 0; i < COUNT_OF(light); i++) {
        float height = i % 2 ? 3.08f : 3.2f;
        kit_box(kit_at(kit, (float)i + 0.5f, height / 2, 0), PAINT_OWN_SHADED(light[i]),
                vec3(0.92f, height, 0.2f), 0.06f);
    }
    for (int i = 0; i < 2; i++) {
        kit_box(kit_at(kit, FENCE_PANEL / 2, 0.8f + 1.6f * (float)i, 0.17f),
                PAINT(COLOUR(0xe2b582)), vec3(FENCE_PANEL, 0.28f, 0.16f), 0);
    }
}

// How many pieces of about `piece` make up a length.
static int pieces_in(float length, float piece) {
    return int_clamp(scalar_to_int(length / piece + 0.5f), 1, 400);
}

static void draw_fence(Brush brush, float length, Colour colour) {
    int count = pieces_in(length, FENCE_PANEL);
    float width = length / (float)count;
    for (int i = 0; i < count; i++) {
        Brush panel = brush_moved(brush, vec3((float)i * width - length / 2, 0, 0));
        brush_draw(brush_stretched(panel, vec3(width / FENCE_PANEL, 1, 1)), build_fence_panel,
                   colour);
    }
    brush_draw(brush_moved(brush, vec3(length / 2, 0, 0)), build_fence_post, colour);
}

#define BUNTING_HEIGHT 7.0f

static void build_pole(Kit kit) {
    kit_rod(kit, PAINT_DARK_WOOD, vec3(0, 0, 0), vec3(0, BUNTING_HEIGHT + 0.3f, 0), 0.14f);
    kit_ball(kit_at(kit, 0, BUNTING_HEIGHT + 0.35f, 0), PAINT_YELLOW, 0.25f);
}

static void build_pennant(Kit kit) {
    const Vec2 outline[] = {{-0.42f, 0}, {0, -0.95f}, {0.42f, 0}};
    kit_prism(kit_turned(kit, AXIS_Y, PI / 2), PAINT_OWN, outline, COUNT_OF(outline), 0.05f, 0);
}

static void draw_bunting(Brush brush, float length, Colour colour) {
    const Colour colours[] = {COLOUR_CREAM, COLOUR_TEAL, COLOUR_YELLOW, colour};
    const float sag = 1.2f;
    int count = pieces_in(length, 1.15f);
    Vec3 from = {-length / 2, BUNTING_HEIGHT, 0};
    for (int i = 1; i <= count; i++) {
        float along = (float)i / (float)count;
        Vec3 to = {length * (along - 0.5f), BUNTING_HEIGHT - sag * 4 * along * (1 - along), 0};
        brush_rod(brush, from, to, 0.03f, COLOUR_SLATE);
        Brush pennant = brush_moved(brush, vec3_lerp(from, to, 0.5f));
        brush_draw(
            brush_turned(pennant, AXIS_X, 0.25f * sinf(brush.clock * 2.3f + (float)i * 0.9f)),
            build_pennant, colours[i % COUNT_OF(colours)]);
        from = to;
    }
    brush_draw(brush_moved(brush, vec3(-length / 2, 0, 0)), build_pole, 0);
    brush_draw(brush_moved(brush, vec3(length / 2, 0, 0)), build_pole, 0);
}

static void draw_line(Brush brush, float length, Colour colour) {
    int count = pieces_in(length, 2.4f);
    float step = length / (float)count;
    for (int i = 0; i < count; i++) {
        Vec3 at = {((float)i + 0.5f) * step - length / 2, 0.01f, 0};
        brush_tile(brush_on(brush_moved(brush, at), LAYER_DECAL), step * 0.62f, 0.26f, colour);
    }
}

static const struct {
    Colour colour;
    Vec3 reach; // half its width, its height, and half its depth
    float shade;
    Mould *mould;
    void (*draw_along)(Brush brush, float length, Colour colour);
} kinds[DECORATION_KIND_COUNT] = {
    [DECORATION_TREE] = {COLOUR(0x63a553), {3, 8.4f, 3}, 0, plants_tree},
    [DECORATION_PINE] = {COLOUR(0x3f8f68), {3, 9, 3}, 0, plants_pine},
    [DECORATION_BUSH] = {COLOUR(0x7db653), {1.6f, 1.5f, 1.2f}, 0, plants_bush},
    [DECORATION_CONE] = {COLOUR_ORANGE, {0.45f, 1.25f, 0.45f}, 0.25f, build_cone},
    [DECORATION_BARREL] = {COLOUR_PALE_BLUE, {0.75f, 2, 0.75f}, 0.4f, build_barrel},
    [DECORATION_TYRES] = {COLOUR(0x343941), {1, 1.7f, 1}, 0.4f, build_tyres},
    [DECORATION_CRATE] = {COLOUR_WOOD, {1.3f, 2.4f, 1.3f}, 0.4f, build_wooden_crate},
    [DECORATION_CONTAINER] = {COLOUR_PALE_TEAL, {5.2f, 4.9f, 2.6f}, 0.45f, build_container},
    [DECORATION_SHED] = {COLOUR(0xd9573b), {7, 10.6f, 6.3f}, 0.4f, build_shed},
    [DECORATION_BARRIER] = {COLOUR_ORANGE, {2, 1.3f, 0.7f}, 0.35f, build_barrier},
    [DECORATION_FENCE] = {COLOUR_CREAM, {0, 3.7f, 0.3f}, .draw_along = draw_fence},
    [DECORATION_BUNTING] = {COLOUR_ORANGE, {0, 7.6f, 0.3f}, .draw_along = draw_bunting},
    [DECORATION_LINE] = {COLOUR_CREAM, {0, 0, 0.2f}, .draw_along = draw_line},
    [DECORATION_ROCK] = {COLOUR(0xa9a39a), {1.9f, 2, 1.7f}, 0.35f, landmark_rock},
    [DECORATION_CACTUS] = {COLOUR(0x5aa469), {1.6f, 5.4f, 0.6f}, 0.2f, landmark_cactus},
    [DECORATION_PALM] = {COLOUR(0x63b553), {3, 8.6f, 3}, 0, landmark_palm},
    [DECORATION_REEDS] = {COLOUR(0x8fb85a), {1, 3.2f, 1}, 0, landmark_reeds},
    [DECORATION_FLOWERS] = {COLOUR(0xf58fb0), {1.4f, 1, 1.4f}, 0, landmark_flowers},
    [DECORATION_HAYSTACK] = {COLOUR(0xf0cb5e), {2.2f, 5, 2.2f}, 0.35f, landmark_haystack},
    [DECORATION_LOGS] = {COLOUR(0xa96b3a), {2.8f, 2.8f, 1.5f}, 0.35f, landmark_logs},
    [DECORATION_SHEEP] = {COLOUR(0xfdf8ee), {0.8f, 1.8f, 1.3f}, 0.3f, landmark_sheep},
    [DECORATION_SNOWMAN] = {COLOUR(0xde3f3a), {1.2f, 3.9f, 1.2f}, 0.25f, landmark_snowman},
    [DECORATION_TENT] = {COLOUR(0xf4692b), {2.6f, 3.6f, 2.5f}, 0.3f, landmark_tent},
    [DECORATION_LAMP] = {COLOUR(0x4a5a6a), {0.6f, 7.7f, 0.6f}, 0.2f, landmark_lamp},
    [DECORATION_FLAG] = {COLOUR(0xde3f3a), {0.6f, 7.3f, 0.6f}, 0, landmark_flag},
    [DECORATION_SIGN] = {COLOUR(0xffc42e), {0.6f, 3.8f, 0.6f}, 0, landmark_sign},
    [DECORATION_STALL] = {COLOUR(0xde3f3a), {3, 5.3f, 2}, 0.35f, landmark_stall},
    [DECORATION_BOAT] = {COLOUR(0xde3f3a), {3, 4.5f, 4.6f}, 0, landmark_boat},
    [DECORATION_STAND] = {COLOUR(0x7ba5cc), {7, 6, 3.2f}, 0.35f, landmark_stand},
    [DECORATION_HOUSE] = {COLOUR(0xd9573b), {5, 10, 5}, 0.4f, landmark_house},
    [DECORATION_BARN] = {COLOUR(0xc8483c), {6.5f, 12, 7}, 0.4f, landmark_barn},
    [DECORATION_SILO] = {COLOUR(0xdfe6ea), {3, 13.8f, 3}, 0.4f, landmark_silo},
    [DECORATION_TOWER] = {COLOUR(0xcfc6b8), {3.4f, 13.2f, 3.4f}, 0.4f, landmark_tower},
    [DECORATION_LIGHTHOUSE] = {COLOUR(0xde3f3a), {2.8f, 19, 2.8f}, 0.4f, landmark_lighthouse},
    [DECORATION_WINDMILL] = {COLOUR(0xd9573b), {4.5f, 16, 3.6f}, 0.35f, landmark_windmill},
    [DECORATION_MAST] = {COLOUR(0xde3f3a), {1.8f, 19, 1.8f}, 0, landmark_mast},
    [DECORATION_DISH] = {COLOUR(0x7ba5cc), {3, 7, 3}, 0.2f, landmark_dish},
};

void decoration_draw(Brush brush, const Decoration *decoration, Mood mood) {
    DecorationKind kind = decoration->kind;
    float unit = CELL_SIZE * decoration->scale;
    Colour colour = decoration->has_colour ? COLOUR(decoration->colour) : kinds[kind].colour;
    brush = brush_turned(brush_moved(brush, decoration->position), AXIS_Y, decoration->turn_y);
    brush = brush_scaled(brush, unit);
    if (kinds[kind].draw_along) {
        kinds[kind].draw_along(brush, decoration->length / scalar_max(unit, 0.01f), colour);
        return;
    }
    bool snowy = kind == DECORATION_PINE && mood == MOOD_ICE;
    brush_draw(brush, snowy ? plants_snowy_pine : kinds[kind].mould, colour);
    if (kinds[kind].shade > 0) {
        brush_blob(brush, kinds[kind].reach.x * 1.55f, kinds[kind].reach.z * 1.55f,
                   kinds[kind].shade);
    }
}

bool decoration_is_bulky(const Decoration *decoration) {
    return kinds[decoration->kind].mould && decoration_reach(decoration).y > 1.8f;
}

Vec2 decoration_reach(const Decoration *decoration) {
    Vec3 reach = vec3_scale(kinds[decoration->kind].reach, CELL_SIZE * decoration->scale);
    return vec2(kinds[decoration->kind].draw_along ? decoration->length / 2 : reach.x, reach.y);
}
