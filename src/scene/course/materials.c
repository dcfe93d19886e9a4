// Each fills its box, give or take a few centimetres, so that what is seen is what is solid.
#include "scene/course/materials.h"

#include "base/random.h"

#include <math.h>

#define RELIEF 0.04f   // how far a brick or a board stands out of the core behind it
#define MOST_FACED 240 // bricks or stones on one side of a box; past that they grow

static int count_in(float length, float piece, int most) {
    return int_clamp(scalar_to_int(length / piece + 0.5f), 1, most);
}

static float thinnest(Vec3 size) {
    return scalar_min(size.x, scalar_min(size.y, size.z));
}

static Vec3 core_of(Vec3 size) {
    return vec3(size.x - 2 * RELIEF, size.y - RELIEF, size.z - 2 * RELIEF);
}

// The four upright faces in turn, each with its X along the face and its Z outwards.
static Kit face_of(Kit kit, Vec3 size, int index, float *width) {
    *width = index % 2 ? size.z : size.x;
    return kit_at(kit_around(kit, index, 4), 0, 0, (index % 2 ? size.x : size.z) / 2);
}

// A flat panel on a face: far cheaper than a box, and a wall has hundreds.
static void add_panel(Kit face, Paint paint, Vec2 low, Vec2 high) {
    Vec3 out = {0, 0, 1};
    uint32_t first = kit_vertex(face, paint, vec3(low.x, low.y, 0), out);
    kit_vertex(face, paint, vec3(high.x, low.y, 0), out);
    kit_vertex(face, paint, vec3(high.x, high.y, 0), out);
    kit_vertex(face, paint, vec3(low.x, high.y, 0), out);
    kit_quad(face, first, first + 1, first + 2, first + 3);
}

static void add_masonry(Kit kit, Vec3 size, Vec2 block, Paint mortar) {
    Random random = {11};
    float joint = 0.025f, cap = scalar_min(size.y * 0.3f, 0.14f);
    kit_box(kit, mortar, vec3_sub(size, vec3_all(0.02f)), 0);
    kit_box(kit_at(kit, 0, (size.y - cap) / 2, 0), PAINT_OWN_SHADED(0.94f),
            vec3(size.x + 0.04f, cap, size.z + 0.04f), 0.03f);
    float wall = size.y - cap;
    float growth = sqrtf(scalar_max(size.x, size.z) * wall / (block.x * block.y * MOST_FACED));
    block = vec2_scale(block, scalar_max(growth, 1));
    int rows = count_in(wall, block.y, 40);
    for (int i = 0; i < 4 * rows; i++) {
        int row = i / 4;
        float width = 0, bottom = wall * (float)row / (float)rows - size.y / 2;
        Kit face = face_of(kit, size, i % 4, &width);
        int columns = count_in(width, block.x, 60);
        float pitch = width / (float)columns;
        for (int column = 0; column < columns + row % 2; column++) {
            float left = pitch * ((float)column - 0.5f * (float)(row % 2)) - width / 2;
            add_panel(face, PAINT_OWN_SHADED(random_between(&random, 0.8f, 1)),
                      vec2(scalar_max(left + joint, -width / 2), bottom + joint),
                      vec2(scalar_min(left + pitch - joint, width / 2),
                           bottom + wall / (float)rows - joint));
        }
    }
}

static void build_brick(Kit kit, Vec3 size) {
    add_masonry(kit, size, vec2(0.8f, 0.35f), PAINT(COLOUR(0xead9bd)));
}

static void build_stone(Kit kit, Vec3 size) {
    add_masonry(kit, size, vec2(1.4f, 0.65f), PAINT_OWN_SHADED(0.6f));
}

// Boards lie across a deck and stand up in a wall; a beam's run along it.
static void build_planks(Kit kit, Vec3 size) {
    Random random = {5};
    int longer = size.x > size.z ? AXIS_X : AXIS_Z;
    bool is_beam = scalar_max(scalar_min(size.x, size.z), size.y) < 1.3f;
    int axis = is_beam ? AXIS_X + AXIS_Z - longer : longer;
    float length = vec3_get(size, axis);
    int count = count_in(length, 0.45f, 80);
    float pitch = length / (float)count;
    kit_box(kit, PAINT_OWN_SHADED(0.45f), vec3_sub(size, vec3_all(0.06f)), 0);
    for (int i = 0; i < count; i++) {
        Vec3 at = vec3_scale(vec3_axis(axis), pitch * ((float)i + 0.5f) - length / 2);
        kit_box(kit_at(kit, at.x, at.y, at.z), PAINT_OWN_SHADED(random_between(&random, 0.84f, 1)),
                vec3_add_scaled(size, vec3_axis(axis), pitch - 0.03f - length), 0.02f);
    }
}

// Beds of rock, each a little out of true, up to `top` below the top of the box.
static void add_strata(Kit kit, Vec3 size, float top, Paint paint) {
    Random random = {(uint32_t)scalar_to_int(size.x * 31 + size.y * 17 + size.z * 7)};
    float height = size.y - top;
    int beds = count_in(height, 0.7f, 16);
    float thickness = height / (float)beds;
    Colour colour = paint.colour;
    for (int i = 0; i < beds; i++) {
        float slip = i + 1 < beds || top > 0 ? scalar_min(thinnest(size) * 0.1f, 0.16f) : 0;
        paint.colour =
            colour_shaded(colour, i + 1 < beds ? random_between(&random, 0.72f, 0.95f) : 1);
        kit_box(kit_at(kit, 0, thickness * ((float)i + 0.5f) - size.y / 2, 0), paint,
                vec3(size.x - random_between(&random, 0, slip), thickness,
                     size.z - random_between(&random, 0, slip)),
                scalar_min(scalar_min(thickness, thinnest(size)) * 0.2f, 0.1f));
    }
}

static void build_rock(Kit kit, Vec3 size) {
    add_strata(kit, size, 0, PAINT_OWN_MATT);
}

static void build_turf(Kit kit, Vec3 size) {
    float sod = scalar_min(size.y * 0.5f, 0.25f);
    add_strata(kit, size, sod, (Paint){COLOUR(0xb98552), FINISH_MATT});
    kit_box(kit_at(kit, 0, (size.y - sod) / 2, 0), PAINT_OWN_MATT, vec3(size.x, sod, size.z),
            sod * 0.25f);
}

static void build_metal(Kit kit, Vec3 size) {
    float rim = scalar_min(size.y * 0.25f, 0.16f);
    kit_box(kit, PAINT_OWN_SHADED(0.78f), core_of(size), 0);
    for (int end = -1; end <= 1; end += 2) {
        kit_box(kit_at(kit, 0, (float)end * (size.y - rim) / 2, 0), PAINT_OWN,
                vec3(size.x, rim, size.z), 0.02f);
    }
    for (int i = 0; i < 4; i++) {
        float width = 0;
        Kit face = face_of(kit, size, i, &width);
        int ribs = count_in(width, 0.5f, 50);
        for (int rib = 0; rib <= ribs; rib++) {
            float across = (width - 0.12f) * ((float)rib / (float)ribs - 0.5f);
            kit_box(kit_at(face, across, 0, -0.03f), PAINT_OWN, vec3(0.11f, size.y - rim, 0.05f),
                    0);
        }
    }
}

static void build_stripes(Kit kit, Vec3 size) {
    int axis = size.y > scalar_max(size.x, size.z) ? AXIS_Y : size.x > size.z ? AXIS_X : AXIS_Z;
    float length = vec3_get(size, axis);
    int count = count_in(length, 0.7f, 80) | 1;
    float pitch = length / (float)count;
    for (int i = 0; i < count; i++) {
        Vec3 at = vec3_scale(vec3_axis(axis), pitch * ((float)i + 0.5f) - length / 2);
        kit_box(kit_at(kit, at.x, at.y, at.z), i % 2 ? PAINT_CREAM : PAINT_OWN,
                vec3_add_scaled(size, vec3_axis(axis), pitch - length), 0.015f);
    }
}

static void build_hay(Kit kit, Vec3 size) {
    int axis = size.x > size.z ? AXIS_X : AXIS_Z;
    float length = vec3_get(size, axis), bevel = scalar_min(thinnest(size) * 0.14f, 0.2f);
    kit_box(kit, PAINT_OWN_MATT, size, bevel);
    int ties = 2 * count_in(length, 1.4f, 20);
    for (int i = 0; i < ties; i++) {
        Vec3 at = vec3_scale(vec3_axis(axis), length * (((float)i + 0.5f) / (float)ties - 0.5f));
        Vec3 loop = vec3_add(size, vec3_all(0.02f));
        kit_box(kit_at(kit, at.x, at.y, at.z), PAINT_DARK_WOOD,
                vec3_add_scaled(loop, vec3_axis(axis), 0.05f - vec3_get(loop, axis)), 0.02f);
    }
}

// Ripples drift along its longer side.
static void draw_water(Brush brush, Vec3 size, Colour colour) {
    brush.shadowless = true;
    brush_box(brush, size, colour);
    int count = int_clamp(scalar_to_int(size.x * size.z / 7), 1, 70);
    bool along_x = size.x > size.z;
    float length = scalar_min(scalar_min(size.x, size.z) * 0.25f, 1.1f);
    for (int i = 0; i < count; i++) {
        float drift = brush.clock * 0.4f / scalar_max(size.x, size.z);
        float along = fmodf(0.3f + 0.7549f * (float)i + drift, 1) - 0.5f;
        float across = fmodf(0.6f + 0.5698f * (float)i, 1) - 0.5f;
        Vec3 at = {(along_x ? along : across) * (size.x - length), size.y / 2 + 0.003f,
                   (along_x ? across : along) * (size.z - length)};
        brush_tile(brush_on(brush_moved(brush, at), LAYER_DECAL), along_x ? length : 0.08f,
                   along_x ? 0.08f : length, colour_faded(COLOUR_WHITE, 0.7f));
    }
}

static const struct {
    Colour colour;
    SizedMould *mould;
} materials[MATERIAL_COUNT] = {
    [MATERIAL_USUAL] = {COLOUR(0x93a1b0)},
    [MATERIAL_BRICK] = {COLOUR(0xd9694a), build_brick},
    [MATERIAL_STONE] = {COLOUR(0xcfc6b8), build_stone},
    [MATERIAL_PLANKS] = {COLOUR(0xdda062), build_planks},
    [MATERIAL_ROCK] = {COLOUR(0xb3a595), build_rock},
    [MATERIAL_TURF] = {COLOUR(0x8fb85a), build_turf},
    [MATERIAL_METAL] = {COLOUR_PALE_TEAL, build_metal},
    [MATERIAL_STRIPES] = {COLOUR_ORANGE, build_stripes},
    [MATERIAL_HAY] = {COLOUR(0xf0cb5e), build_hay},
    [MATERIAL_WATER] = {COLOUR(0x3fa9dc)},
};

void material_draw(Brush brush, Material material, Vec3 size, Colour colour) {
    if (material == MATERIAL_WATER) {
        draw_water(brush, size, colour);
    } else if (materials[material].mould) {
        brush_sized(brush, materials[material].mould, size, colour);
    } else {
        brush_block(brush, size, colour);
    }
}

Colour material_colour(Material material) {
    return materials[material].colour;
}
