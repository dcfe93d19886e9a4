#include "scene/course/props.h"

#include "scene/course/materials.h"

#include <math.h>

#define PLAIN_WOOD 0xc98b4b // a level's default, which is given the yard's own lighter timber

static float thinnest(Vec3 size) {
    return scalar_min(size.x, scalar_min(size.y, size.z));
}

static float batten_of(Vec3 size) {
    return scalar_min(thinnest(size) * 0.14f, 0.3f);
}

static void add_battens(Kit kit, Paint paint, Vec3 size) {
    float batten = batten_of(size);
    Vec3 out = vec3_scale(vec3_sub(size, vec3_all(batten)), 0.5f);
    for (int edge = 0; edge < 12; edge++) {
        int axis = edge / 4;
        Vec3 at = vec3_add(vec3_scale(vec3_axis((axis + 1) % 3), edge & 1 ? 1.0f : -1),
                           vec3_scale(vec3_axis((axis + 2) % 3), edge & 2 ? 1.0f : -1));
        at = vec3_mul(at, out);
        // The uprights are a hair stouter, so that no two faces lie in one plane.
        float width = batten * (axis == AXIS_Y ? 1 : 0.96f);
        float length = vec3_get(size, axis) - (axis == AXIS_Y ? 0 : batten);
        kit_box(kit_at(kit, at.x, at.y, at.z), paint,
                vec3_add_scaled(vec3_all(width), vec3_axis(axis), length - width), batten * 0.18f);
    }
}

static void add_boards(Kit kit, Vec3 size) {
    float batten = batten_of(size);
    Vec3 inner = vec3_sub(size, vec3_all(batten * 0.6f));
    kit_box(kit, PAINT_OWN_SHADED(0.35f), vec3_sub(size, vec3_all(batten)), 0);
    Vec3 board = vec3_scale(vec3_sub(size, vec3_all(1.5f * batten)), 1.0f / 3);
    float gap = batten * 0.11f;
    for (int i = -1; i <= 1; i++) {
        Paint paint = i ? PAINT_OWN_SHADED(0.93f) : PAINT_OWN;
        kit_box(kit_at(kit, 0, (float)i * board.y, 0), paint, vec3(inner.x, board.y - gap, inner.z),
                0);
        kit_box(kit_at(kit, (float)i * board.x, 0, 0), paint,
                vec3(board.x - gap, inner.y, size.z - 1.5f * batten), 0);
    }
    for (int i = 0; i < 4; i++) {
        float width = (i % 2 ? size.z : size.x) - 1.6f * batten;
        float height = size.y - 1.6f * batten;
        Kit side =
            kit_at(kit_around(kit, i, 4), 0, 0, (i % 2 ? size.x : size.z) / 2 - batten * 0.36f);
        if (width < 3 * height && height < 3 * width) {
            kit_box(kit_turned(side, AXIS_Z, -atan2f(width, height)), PAINT_OWN_SHADED(0.58f),
                    vec3(batten * 0.9f, hypotf(width, height) - batten / 2, batten / 2),
                    batten / 9);
        }
    }
}

void props_build_crate(Kit kit, Vec3 size) {
    add_boards(kit, size);
    add_battens(kit, PAINT_OWN_SHADED(0.58f), size);
}

static void build_magnetic_crate(Kit kit, Vec3 size) {
    add_boards(kit, size);
    add_battens(kit, PAINT_YELLOW, size);
    float cap = batten_of(size) * 1.36f;
    Vec3 out = vec3_scale(vec3_sub(size, vec3_all(cap * 0.9f)), 0.5f);
    for (int i = 0; i < 8; i++) {
        Kit corner =
            kit_at(kit, i & 1 ? out.x : -out.x, i & 2 ? out.y : -out.y, i & 4 ? out.z : -out.z);
        kit_box(corner, PAINT_SLATE, vec3_all(cap), cap * 0.18f);
    }
}

// Of radius 1, with a band that shows it rolling.
static void add_ball(Kit kit, Paint band) {
    kit_ball(kit, PAINT_OWN, 1);
    const Vec2 belt[] = {{0.9f, -0.2f}, {0.99f, -0.2f}, {1.025f, 0}, {0.99f, 0.2f}, {0.9f, 0.2f}};
    kit_lathe(kit_turned(kit, AXIS_Z, 0.5f), band, belt, COUNT_OF(belt), 28, 0.06f);
}

static void build_ball(Kit kit) {
    add_ball(kit, PAINT_CREAM);
}

static void build_magnetic_ball(Kit kit) {
    add_ball(kit, PAINT_YELLOW);
    add_ball(kit_scaled(kit_turned(kit, AXIS_Z, PI / 2), 0.995f), PAINT_YELLOW);
}

// One unit across; size.x is the tag.
static void build_tag(Kit kit, Vec3 size) {
    static const uint16_t pips[LAYOUT_TAG_LIMIT + 1] = {0,    0020, 0401, 0421, 0505,
                                                        0525, 0555, 0575, 0757, 0777};
    kit_box(kit, PAINT_CREAM, vec3(1, 0.04f, 1), 0.018f);
    for (int i = 0; i < 9; i++) {
        int row = i / 3;
        if (pips[(int)size.x] >> i & 1) {
            kit_disc(kit_at(kit, (float)(i % 3 - 1) * 0.28f, 0.03f, (float)(row - 1) * 0.28f),
                     PAINT_INK, 0.105f);
        }
    }
}

void props_draw_tag(Brush brush, int tag, float side) {
    if (tag > 0 && tag <= LAYOUT_TAG_LIMIT) {
        brush_sized(brush_scaled(brush, side), build_tag, vec3_all((float)tag), 0);
    }
}

static void draw_crate_tags(Brush brush, const Prop *prop) {
    for (int face = 0; face < 6; face++) {
        int axis = face / 2;
        Vec3 out = vec3_scale(vec3_axis(axis), face % 2 ? -1.0f : 1);
        float depth = vec3_get(prop->size, axis) / 2 -
                      (prop->material == MATERIAL_USUAL ? batten_of(prop->size) * 0.1f : 0);
        props_draw_tag(brush_towards(brush_moved(brush, vec3_scale(out, depth)), out), prop->tag,
                       thinnest(prop->size) * 0.4f);
    }
}

void props_draw(Brush brush, const Prop *prop) {
    bool is_crate = prop->material == MATERIAL_USUAL;
    Colour usual = is_crate ? COLOUR(0xe0a465) : material_colour(prop->material);
    Colour colour = prop->colour == PLAIN_WOOD ? usual : COLOUR(prop->colour);
    colour = prop->tag ? COLOUR(tag_colour(prop->tag)) : colour;
    if (prop->radius > 0) {
        Brush ball = brush_scaled(brush, prop->radius);
        brush_draw(ball, prop->magnetic ? build_magnetic_ball : build_ball, colour);
        for (int side = -1; side <= 1 && prop->tag; side += 2) {
            Vec3 out = {-0.48f * (float)side, 0.88f * (float)side, 0};
            props_draw_tag(brush_towards(brush_moved(ball, out), out), prop->tag, 0.5f);
        }
        return;
    }
    if (is_crate) {
        brush_sized(brush, prop->magnetic ? build_magnetic_crate : props_build_crate, prop->size,
                    colour);
    } else {
        material_draw(brush, prop->material, prop->size, colour);
    }
    if (prop->tag) {
        draw_crate_tags(brush, prop);
    }
}
