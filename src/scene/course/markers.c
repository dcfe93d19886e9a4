// What marks out a part of the course without being solid.
#include "base/random.h"
#include "scene/course/things.h"

#include <math.h>

#define PLAIN_GREEN 0x4ade80 // a level's default, for which the game has a green of its own
#define FLAG_HEIGHT 1.35f

static void add_stripes(Kit kit, Vec3 size) {
    const float period = 0.9f;
    Vec2 half = {size.x / 2, size.z / 2};
    float step = scalar_max(period, (size.x + size.z) / 80);
    int count = scalar_to_int((size.x + size.z) / step) + 1;
    Paint paint = PAINT_OWN_SHADED(0.84f);
    // Each lies between two lines x + z = constant, cut off at the edges.
    for (int i = 0; i < count; i++) {
        uint32_t corners[4];
        for (int j = 0; j < 4; j++) {
            float sum = ((float)i + (j < 2 ? 0 : 0.5f)) * step - half.x - half.y;
            sum = scalar_min(sum, half.x + half.y);
            float x = j % 3 ? scalar_max(-half.x, sum - half.y) : scalar_min(half.x, sum + half.y);
            corners[j] = kit_vertex(kit, paint, vec3(x, 0, sum - x), vec3(0, 1, 0));
        }
        kit_quad(kit, corners[0], corners[1], corners[2], corners[3]);
    }
}

// One mesh, drawn in order with no depth, so each layer lies on the last.
static void build_goal_mat(Kit kit, Vec3 size) {
    int columns = int_clamp(scalar_to_int(size.x / 0.4f), 4, 80);
    int rows = int_clamp(scalar_to_int(size.z / 0.4f), 4, 80);
    Vec2 square = {size.x / (float)columns, size.z / (float)rows};
    kit_tile(kit, PAINT_OWN_MATT, size.x, size.z);
    add_stripes(kit, size);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column += row % (rows - 1) ? columns - 1 : 1) {
            Kit at = kit_at(kit, ((float)column + 0.5f) * square.x - size.x / 2, 0,
                            ((float)row + 0.5f) * square.y - size.z / 2);
            kit_tile(at, (row + column) % 2 ? PAINT(COLOUR(0xfff9ec)) : PAINT_OWN_SHADED(0.3f),
                     square.x, square.y);
        }
    }
}

static void build_flagpole(Kit kit) {
    kit_cylinder(kit_at(kit, 0, 0.06f, 0), PAINT_SLATE, 0.17f, 0.12f);
    kit_rod(kit, PAINT_CREAM, vec3(0, 0, 0), vec3(0, FLAG_HEIGHT, 0), 0.05f);
    kit_ball(kit_at(kit, 0, FLAG_HEIGHT + 0.03f, 0), PAINT_YELLOW, 0.085f);
}

static void build_flag(Kit kit) {
    const Vec2 outline[] = {{0, -0.5f}, {0.7f, -0.275f}, {0, -0.05f}};
    kit_prism(kit_at(kit, 0, FLAG_HEIGHT, 0), PAINT_OWN, outline, COUNT_OF(outline), 0.04f, 0);
}

static Vec3 corner_of(Vec3 size, int index) {
    return vec3(size.x * (index & 1 ? 0.5f : -0.5f), 0, size.z * (index & 2 ? 0.5f : -0.5f));
}

static void draw_flags(Brush floor, Vec3 size, Colour colour) {
    float scale = scalar_clamp(scalar_min(size.x, size.z) / 2.8f, 0.5f, 1.5f);
    for (int i = 0; i < 4; i++) {
        Brush pole = brush_scaled(brush_moved(floor, corner_of(size, i)), scale);
        brush_draw(pole, build_flagpole, 0);
        brush_draw(
            brush_turned(pole, AXIS_Y, 1.9f + 0.22f * sinf(floor.clock * 2.6f + (float)i * 1.7f)),
            build_flag, colour);
    }
}

// Whether level floor lies under the whole of the zone, inside it or not far beneath.
static bool find_floor(const Zone *zone, const Surfaces *surfaces, Vec3 *floor) {
    const float slack = 0.75f;
    float reach = zone->size.y / 2 + slack;
    Footing middle = surfaces_below(surfaces, zone->position, reach);
    *floor = vec3(zone->position.x, middle.point.y + 0.005f, zone->position.z);
    for (int i = 0; i < 4 && middle.found; i++) {
        Vec3 point = vec3_add_scaled(zone->position, corner_of(zone->size, i), 0.7f);
        Footing corner = surfaces_below(surfaces, point, reach);
        if (!corner.found || scalar_abs(corner.distance - middle.distance) > 0.05f) {
            return false;
        }
    }
    return middle.found;
}

// A zone in the air, or on a slope: a glass box with chequered edges.
static void draw_cage(Brush brush, const Zone *zone, Colour colour) {
    brush = brush_moved(brush, zone->position);
    brush_box(brush_on(brush, LAYER_GLASS), zone->size, colour_faded(colour, 0.12f));
    brush.shadowless = true;
    brush_edges(brush, zone->size, 0.035f, colour);
    for (int i = 0; i < 8; i++) {
        Vec3 at = corner_of(zone->size, i);
        at.y = zone->size.y * (i & 4 ? 0.5f : -0.5f);
        brush_block(brush_moved(brush, at), vec3_all(0.18f), COLOUR_CREAM);
    }
    draw_flags(brush_moved(brush, vec3(0, zone->size.y / 2, 0)), zone->size, colour);
}

void things_draw_zone(Brush brush, const Zone *zone, ZoneLook look, const Surfaces *surfaces) {
    if (look == ZONE_DANGER) {
        things_draw_keepout(brush, zone, surfaces);
        return;
    }
    Colour colour = zone->colour == PLAIN_GREEN ? COLOUR(0x4fd48d) : COLOUR(zone->colour);
    Vec3 floor;
    bool grounded = find_floor(zone, surfaces, &floor);
    if (look == ZONE_TRIGGER) {
        Vec3 bottom = vec3_sub(zone->position, vec3(0, zone->size.y / 2, 0));
        Brush mark = brush_moved(brush, grounded ? floor : bottom);
        brush_tile(brush_on(mark, LAYER_GLASS), zone->size.x, zone->size.z,
                   colour_faded(COLOUR_READS, 0.3f));
        brush_haze(mark, vec3(zone->size.x, 0.5f, zone->size.z), colour_faded(COLOUR_READS, 0.6f));
        return;
    }
    if (!grounded) {
        draw_cage(brush, zone, look == ZONE_DONE ? COLOUR_ACTS : colour);
        return;
    }
    Brush mat = brush_moved(brush, floor);
    float glow = look == ZONE_DONE ? 0.9f : 0.45f;
    brush_sized(brush_on(mat, LAYER_DECAL), build_goal_mat, zone->size, colour);
    brush_haze(mat, vec3(zone->size.x, scalar_min(zone->size.y, 2 * glow), zone->size.z),
               colour_faded(colour_mix(colour, COLOUR_WHITE, 0.3f), glow));
    draw_flags(mat, zone->size, look == ZONE_DONE ? COLOUR_ACTS : colour_shaded(colour, 0.85f));
}

void things_draw_keepout(Brush brush, const Zone *zone, const Surfaces *surfaces) {
    Brush box = brush_moved(brush, zone->position);
    // Full hatching on a tall box would hide what it guards, so only its foot has that.
    float foot = zone->size.y > 3 ? 1 : zone->size.y;
    Brush hatch = brush_on(box, LAYER_HATCH);
    brush_box(brush_moved(hatch, vec3(0, (foot - zone->size.y) / 2, 0)),
              vec3(zone->size.x, foot, zone->size.z), colour_faded(COLOUR_BAN, 0.18f));
    brush_box(hatch, zone->size, colour_faded(COLOUR_BAN, 0.06f));
    brush_edges(brush_on(box, LAYER_GLASS), zone->size, 0.03f, colour_faded(COLOUR_BAN, 0.8f));
    Vec3 floor;
    if (find_floor(zone, surfaces, &floor)) {
        brush_tile(brush_on(brush_moved(brush, floor), LAYER_HATCH), zone->size.x, zone->size.z,
                   colour_faded(COLOUR_BAN, 0.3f));
    }
}

// An arrow of air, from y = -1 to its point at 0.
static void build_streak(Kit kit) {
    const Vec2 outline[] = {{0, -1}, {0.022f, -0.16f}, {0.06f, -0.16f}, {0, 0}};
    kit_lathe(kit, PAINT_OWN, outline, COUNT_OF(outline), 6, 0);
}

void things_draw_wind(Brush brush, const Wind *wind, float seconds, float force) {
    const float life = 1.4f;
    Vec3 size = wind->size;
    Vec3 way = vec3_scale(vec3_unit(wind->direction), scalar_sign(wind->force));
    float run =
        scalar_min(2 + sqrtf(scalar_abs(wind->force)), vec3_dot(vec3_abs(way), size) * 0.7f);
    float length = scalar_min(0.6f + 0.2f * sqrtf(scalar_abs(force)), 2.5f);
    int count = force == 0 ? 0 : int_clamp(scalar_to_int(size.x * size.y * size.z / 14), 12, 220);
    Vec3 room = vec3_max(vec3_add_scaled(size, vec3_abs(way), -run), vec3_all(0));
    brush = brush_on(brush_moved(brush, wind->position), LAYER_GLASS);
    for (int i = 0; i < count; i++) {
        float lives = seconds / life + (float)i / (float)count;
        float age = lives - floorf(lives);
        Random random = {(uint32_t)i * 7919U + (uint32_t)scalar_to_int(lives) * 104729U};
        Vec3 at = vec3_scale(way, run * (age - 0.5f));
        for (int axis = 0; axis < 3; axis++) {
            float spread = random_between(&random, -0.5f, 0.5f);
            at = vec3_add_scaled(at, vec3_axis(axis), vec3_get(room, axis) * spread);
        }
        brush_draw(brush_scaled(brush_towards(brush_moved(brush, at), way), length), build_streak,
                   colour_faded(COLOUR_WHITE, 0.65f * sinf(PI * age)));
    }
}
