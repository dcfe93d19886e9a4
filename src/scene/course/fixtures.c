// What is solid and stays put.
#include "base/hash.h"
#include "scene/course/materials.h"
#include "scene/course/props.h"
#include "scene/course/things.h"

#include <math.h>

#define PLAIN_GREY 0x6b7480 // a level's default, which would be dull under this sun
#define CHEVRON_STEP 1.0f
#define MOST_CHEVRONS 40 // each way along a belt

// Points along +Z, and is one unit wide.
static void build_chevron(Kit kit) {
    for (int side = -1; side <= 1; side += 2) {
        kit_tile(kit_turned(kit_at(kit, (float)side * 0.21f, 0, 0), AXIS_Y, (float)side * 0.6f),
                 PAINT_OWN_MATT, 0.6f, 0.13f);
    }
}

// Chevrons ride along its top, growing out of one edge and shrinking into the other.
static void draw_belt(Brush brush, const Piece *piece, Quat turn, float travel) {
    Vec3 way = quat_unrotate(turn, piece->belt.direction);
    way = vec3_unit_or(vec3(way.x, 0, way.z), vec3(0, 0, 1));
    if (piece->belt.speed < 0) {
        way = vec3_negate(way);
        travel = -travel;
    }
    Vec3 across = {way.z, 0, -way.x};
    Vec3 half = vec3_scale(piece->size, 0.5f);
    Brush top = brush_on(brush_moved(brush, vec3(0, half.y + 0.003f, 0)), LAYER_DECAL);
    bool is_stream = piece->material == MATERIAL_WATER;
    if (!is_stream) {
        brush_tile(top, scalar_max(piece->size.x - 0.2f, 0.05f),
                   scalar_max(piece->size.z - 0.2f, 0.05f), COLOUR(0x343941));
    }

    float length = vec3_dot(vec3_abs(way), half);
    float width = vec3_dot(vec3_abs(across), half);
    float step = scalar_max(CHEVRON_STEP, length / MOST_CHEVRONS);
    int lanes = int_clamp(scalar_to_int(width / step), 1, 8);
    int rows = scalar_to_int(length / step) + 1;
    float size = scalar_min(width * 1.3f / (float)lanes, step * 1.3f);
    for (int row = -rows; row <= rows; row++) {
        for (int lane = 0; lane < lanes; lane++) {
            Vec3 at = vec3_scale(way, (float)row * step + fmodf(travel, step));
            at = vec3_add_scaled(at, across, width * ((float)(2 * lane + 1) / (float)lanes - 1));
            float room = scalar_min(half.x - scalar_abs(at.x), half.z - scalar_abs(at.z)) - 0.1f;
            if (room > 0.02f) {
                Brush chevron = brush_turned(brush_moved(top, at), AXIS_Y, atan2f(way.x, way.z));
                brush_draw(brush_scaled(chevron, scalar_min(size, 2 * room)), build_chevron,
                           is_stream ? colour_faded(COLOUR_WHITE, 0.45f) : COLOUR_YELLOW);
            }
        }
    }
}

// Glints scratched across the top tell ice by more than its colour.
static void draw_glints(Brush brush, Vec3 size) {
    int count = int_clamp(scalar_to_int(size.x * size.z / 5), 1, 60);
    float length = scalar_min(scalar_min(size.x, size.z) * 0.28f, 1.2f);
    for (int i = 0; i < count; i++) {
        // Steps of the plastic number's powers spread points evenly, with no pattern to see.
        Vec3 at = {(fmodf(0.3f + 0.7549f * (float)i, 1) - 0.5f) * (size.x - 1.5f * length),
                   size.y / 2 + 0.003f,
                   (fmodf(0.6f + 0.5698f * (float)i, 1) - 0.5f) * (size.z - 1.5f * length)};
        Brush glint = brush_turned(brush_on(brush_moved(brush, at), LAYER_DECAL), AXIS_Y, 0.7f);
        brush_tile(glint, length, length * 0.08f, COLOUR_WHITE);
        brush_tile(brush_moved(glint, vec3(0, 0, length * 0.2f)), length / 2, length * 0.05f,
                   COLOUR_WHITE);
    }
}

void things_draw_piece(Brush brush, const Piece *piece, float belt_travel) {
    Pose pose = piece_pose(piece);
    bool icy = piece_friction(piece) < ICE_FRICTION;
    Colour colour =
        piece->colour == PLAIN_GREY ? material_colour(piece->material) : COLOUR(piece->colour);
    brush = brush_at(brush, pose);
    bool paved = (piece->material == MATERIAL_USUAL || piece->material == MATERIAL_STONE ||
                  piece->material == MATERIAL_BRICK) &&
                 !piece->has_belt && piece->size.y >= 0.25f &&
                 scalar_min(piece->size.x, piece->size.z) >= 3;
    material_draw(paved ? brush_on(brush, LAYER_PAVING) : brush, piece->material, piece->size,
                  icy ? COLOUR_ICE : colour);
    if (piece->has_belt) {
        draw_belt(brush, piece, pose.rotation, belt_travel);
    } else if (icy) {
        draw_glints(brush, piece->size);
    }
}

static void add_skirt(Kit kit, Vec3 from, Vec3 to, float bottom) {
    Paint earth = {COLOUR(0xb98552), FINISH_MATT};
    Vec3 out = vec3_cross(vec3_sub(to, from), vec3(0, 1, 0));
    uint32_t first = kit_vertex(kit, earth, vec3(from.x, bottom, from.z), out);
    kit_vertex(kit, earth, vec3(to.x, bottom, to.z), out);
    kit_vertex(kit, earth, to, out);
    kit_vertex(kit, earth, from, out);
    kit_quad(kit, first, first + 1, first + 2, first + 3);
}

// The same triangles as the physics has. Slopes are darker, which lets the eye read the land.
static void build_terrain(Kit kit, const void *source) {
    const Terrain *terrain = source;
    int columns = terrain->rows.items[0].count;
    int rows = terrain->rows.count;
    float bottom = terrain->position.y;
    for (int i = 0; i < rows * columns; i++) {
        int x = i % columns;
        int z = i / columns;
        Vec3 along_x = vec3_sub(terrain_point(terrain, x + 1, z), terrain_point(terrain, x - 1, z));
        Vec3 along_z = vec3_sub(terrain_point(terrain, x, z + 1), terrain_point(terrain, x, z - 1));
        Vec3 normal = vec3_unit(vec3_cross(along_z, along_x));
        Paint paint = PAINT_OWN_MATT;
        paint.colour =
            colour_mix(COLOUR_WHITE, COLOUR(0xd8b898), scalar_min((1 - normal.y) * 5, 1));
        uint32_t corner = kit_vertex(kit, paint, terrain_point(terrain, x, z), normal);
        bottom = scalar_min(bottom, terrain_point(terrain, x, z).y);
        if (x > 0 && z > 0) {
            uint32_t behind = corner - (uint32_t)columns;
            kit_quad(kit, behind - 1, corner - 1, corner, behind);
        }
    }
    for (int x = 1; x < columns; x++) {
        add_skirt(kit, terrain_point(terrain, x, 0), terrain_point(terrain, x - 1, 0), bottom);
        add_skirt(kit, terrain_point(terrain, x - 1, rows), terrain_point(terrain, x, rows),
                  bottom);
    }
    for (int z = 1; z < rows; z++) {
        add_skirt(kit, terrain_point(terrain, 0, z - 1), terrain_point(terrain, 0, z), bottom);
        add_skirt(kit, terrain_point(terrain, columns, z), terrain_point(terrain, columns, z - 1),
                  bottom);
    }
}

void things_draw_terrain(Brush brush, const Terrain *terrain) {
    if (!terrain->rows.count) {
        return;
    }
    uint64_t key = hash_bytes(0, &terrain->position, sizeof terrain->position);
    key = hash_bytes(key, &terrain->spacing, sizeof terrain->spacing);
    ARRAY_EACH (row, &terrain->rows) {
        key = hash_bytes(key, row->items, (size_t)row->count * sizeof *row->items);
    }
    // Where it lies level with the ground, it is the one that shows.
    brush = brush_on(brush_moved(brush, vec3(0, 0.004f, 0)), LAYER_PAVING);
    brush_model(brush, models_make(brush.models, key, build_terrain, terrain),
                terrain->friction < ICE_FRICTION ? COLOUR_ICE : COLOUR(terrain->colour));
}

static void build_target(Kit kit) {
    kit_ring(kit, PAINT_CREAM, 0.38f, 0.5f, 0.02f, 0);
    kit_cylinder(kit, PAINT_CREAM, 0.2f, 0.02f);
}

// A button in a slate surround, which lights up green while it is pressed.
void things_draw_plate(Brush brush, const Plate *plate, bool pressed) {
    Vec3 size = plate->size;
    float side = scalar_min(size.x, size.z);
    float rim = scalar_min(side * 0.1f, 0.2f);
    Colour colour = plate->tag ? COLOUR(tag_colour(plate->tag)) : COLOUR_YELLOW;
    brush = brush_moved(brush, plate->position);
    brush_block(brush_moved(brush, vec3(0, -0.02f, 0)), vec3(size.x, size.y - 0.04f, size.z),
                pressed ? COLOUR_GOAL : COLOUR_SLATE);
    Brush top = brush_moved(brush, vec3(0, size.y / 2 - (pressed ? 0.025f : 0), 0));
    brush_block(brush_moved(top, vec3(0, -0.04f, 0)),
                vec3(size.x - 2 * rim, 0.08f, size.z - 2 * rim), colour);
    Brush mark = brush_stretched(top, vec3(1, 0.5f / side, 1));
    if (plate->tag) {
        props_draw_tag(mark, plate->tag, side * 0.45f);
    } else {
        brush_draw(brush_scaled(mark, side * 0.55f), build_target, 0);
    }
    if (pressed) {
        brush_haze(top, vec3(size.x, 0.7f, size.z), colour_faded(COLOUR(0x73ffad), 0.6f));
    }
}

// A lifebuoy about Z; size.x is its radius and size.y that of its tube.
static void build_hoop(Kit kit, Vec3 size) {
    const int arcs = 8;
    int steps = 6 / (1 + (int)kit.detail);
    uint32_t sides = kit.detail == DETAIL_FINE ? 12 : 6;
    kit.model->grain = size.y / 2;
    for (int i = 0; i < arcs * (steps + 1); i++) {
        int arc = i / (steps + 1);
        float turn = 2 * PI * (float)(i - arc) / (float)(arcs * steps);
        Vec3 out = {cosf(turn), sinf(turn), 0};
        uint32_t ring = 0;
        for (uint32_t j = 0; j < sides; j++) {
            float angle = 2 * PI * (float)j / (float)sides;
            Vec3 normal = vec3_add_scaled(vec3(0, 0, sinf(angle)), out, cosf(angle));
            Vec3 at = vec3_add_scaled(vec3_scale(out, size.x), normal, size.y);
            ring = kit_vertex(kit, arc % 2 ? PAINT_CREAM : PAINT_OWN, at, normal) - j;
        }
        for (uint32_t j = 0; j < sides && i % (steps + 1); j++) {
            uint32_t next = (j + 1) % sides;
            kit_quad(kit, ring - sides + j, ring + j, ring + next, ring - sides + next);
        }
    }
}

static void build_film(Kit kit) {
    kit_disc(kit_along(kit, AXIS_Z), PAINT_OWN, 1);
}

void things_draw_hoop(Brush brush, const Hoop *hoop) {
    brush = brush_at(brush, hoop_pose(hoop));
    brush_sized(brush, build_hoop, vec3(hoop->radius, hoop->thickness, 0), COLOUR(hoop->colour));
    brush_draw(brush_on(brush_scaled(brush, hoop->radius), LAYER_GLASS), build_film,
               colour_faded(COLOUR(0x73ffad), 0.16f));
}
