#include "scene/kit/kit.h"

#include <math.h>

enum {
    OUTLINE_LIMIT = 48, // points, once the corners are rounded
    ROUND_SIDES = 24,
    MOST_FACETS = 8,
};

#define DETAIL_BEVEL 0.05f
#define PLUMP_BEVEL 0.3f    // from here on a bevel is the shape itself, as in a tree's crown
#define COARSEST_GRAIN 0.3f // however plump, a model this small on the screen may be simplified

Kit kit_at(Kit kit, float x, float y, float z) {
    kit.place = transform_moved(kit.place, vec3(x, y, z));
    return kit;
}

Kit kit_turned(Kit kit, int axis, float angle) {
    kit.place = transform_turned(kit.place, axis, angle);
    return kit;
}

Kit kit_towards(Kit kit, Vec3 direction) {
    Quat turn = quat_between(vec3(0, 1, 0), vec3_unit(direction));
    kit.place.axes = mat3_mul(kit.place.axes, mat3_from_quat(turn));
    return kit;
}

Kit kit_along(Kit kit, int axis) {
    return kit_towards(kit, vec3_axis(axis));
}

Kit kit_scaled(Kit kit, float factor) {
    kit.place = transform_scaled(kit.place, factor);
    return kit;
}

Kit kit_around(Kit kit, int index, int count) {
    return kit_turned(kit, AXIS_Y, 2 * PI * (float)index / (float)count);
}

static Mesh *mesh_of(Kit kit) {
    return &kit.model->meshes[kit.detail];
}

static float in_model(Kit kit, float length) {
    return length * vec3_length(kit.place.axes.x);
}

static void note_grain(Kit kit, float feature) {
    float grain = scalar_min(in_model(kit, feature), COARSEST_GRAIN);
    kit.model->grain = scalar_max(kit.model->grain, grain);
}

uint32_t kit_vertex(Kit kit, Paint paint, Vec3 position, Vec3 normal) {
    Vec3 outward = vec3_scale(vec3_unit(mat3_apply(kit.place.axes, normal)), 127);
    MeshVertex vertex = {
        .position = transform_apply(kit.place, position),
        .normal = {(int8_t)roundf(outward.x), (int8_t)roundf(outward.y), (int8_t)roundf(outward.z)},
        .finish = (int8_t)paint.finish,
        .colour = {(uint8_t)(paint.colour >> 24), (uint8_t)(paint.colour >> 16),
                   (uint8_t)(paint.colour >> 8)},
        .tinted = paint.tinted ? 255 : 0,
    };
    Mesh *mesh = mesh_of(kit);
    ARRAY_PUSH(&mesh->vertices, vertex);
    return (uint32_t)mesh->vertices.count - 1;
}

void kit_triangle(Kit kit, uint32_t a, uint32_t b, uint32_t c) {
    Mesh *mesh = mesh_of(kit);
    Vec3 corner = mesh->vertices.items[a].position;
    Vec3 area = vec3_cross(vec3_sub(mesh->vertices.items[b].position, corner),
                           vec3_sub(mesh->vertices.items[c].position, corner));
    if (vec3_length(area) > 1e-6f) {
        ARRAY_PUSH(&mesh->indices, a);
        ARRAY_PUSH(&mesh->indices, b);
        ARRAY_PUSH(&mesh->indices, c);
    }
}

void kit_quad(Kit kit, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    kit_triangle(kit, a, b, c);
    kit_triangle(kit, a, c, d);
}

// Joins the last `rows` × `columns` vertices, each row running anticlockwise seen from above and
// lying higher than the one before, into a tube.
static void stitch(Kit kit, int rows, int columns) {
    int first = mesh_of(kit)->vertices.count - rows * columns;
    for (int row = 0; row + 1 < rows; row++) {
        uint32_t low = (uint32_t)(first + row * columns);
        uint32_t high = low + (uint32_t)columns;
        for (uint32_t column = 0; column < (uint32_t)columns; column++) {
            uint32_t next = (column + 1) % (uint32_t)columns;
            kit_quad(kit, low + column, low + next, high + next, high + column);
        }
    }
}

static void add_face(Kit kit, Paint paint, Vec3 centre, Vec3 across, Vec3 up) {
    Vec3 normal = vec3_cross(vec3_unit(across), vec3_unit(up));
    uint32_t first = kit_vertex(kit, paint, vec3_sub(vec3_sub(centre, across), up), normal);
    kit_vertex(kit, paint, vec3_sub(vec3_add(centre, across), up), normal);
    kit_vertex(kit, paint, vec3_add(vec3_add(centre, across), up), normal);
    kit_vertex(kit, paint, vec3_add(vec3_sub(centre, across), up), normal);
    kit_quad(kit, first, first + 1, first + 2, first + 3);
}

void kit_tile(Kit kit, Paint paint, float width, float depth) {
    add_face(kit, paint, vec3_all(0), vec3(0, 0, depth / 2), vec3(width / 2, 0, 0));
}

static void add_sharp_box(Kit kit, Paint paint, Vec3 half) {
    for (int axis = 0; axis < 3; axis++) {
        Vec3 out = vec3_mul(half, vec3_axis(axis));
        Vec3 across = vec3_mul(half, vec3_axis((axis + 1) % 3));
        Vec3 up = vec3_mul(half, vec3_axis((axis + 2) % 3));
        add_face(kit, paint, out, across, up);
        add_face(kit, paint, vec3_negate(out), up, across);
    }
}

// A sphere of radius `bevel`, cut into octants that are pulled apart to the corners.
static void add_rounded_box(Kit kit, Paint paint, Vec3 half, float bevel, int steps) {
    Vec3 inner = vec3_sub(half, vec3_all(bevel));
    int arc = steps + 1;
    float step = PI / 2 / (float)steps;
    for (int row = 0; row < 2 * arc; row++) {
        int upper = row / arc;
        float latitude = (float)(row - upper - steps) * step;
        for (int column = 0; column < 4 * arc; column++) {
            int quarter = column / arc;
            float longitude = (float)(column - quarter) * step;
            Vec3 normal = {sinf(longitude) * cosf(latitude), sinf(latitude),
                           cosf(longitude) * cosf(latitude)};
            Vec3 corner = {quarter < 2 ? inner.x : -inner.x, upper ? inner.y : -inner.y,
                           quarter % 3 == 0 ? inner.z : -inner.z};
            kit_vertex(kit, paint, vec3_add_scaled(corner, normal, bevel), normal);
        }
    }
    stitch(kit, 2 * arc, 4 * arc);
    uint32_t side = (uint32_t)arc;
    uint32_t top = (uint32_t)mesh_of(kit)->vertices.count - 4 * side;
    uint32_t bottom = top - (2 * side - 1) * 4 * side;
    kit_quad(kit, top, top + side, top + 2 * side, top + 3 * side);
    kit_quad(kit, bottom + 3 * side, bottom + 2 * side, bottom + side, bottom);
}

void kit_box(Kit kit, Paint paint, Vec3 size, float bevel) {
    bevel = scalar_min(bevel, scalar_min(size.x, scalar_min(size.y, size.z)) / 2.2f);
    note_grain(kit, bevel);
    float shown = in_model(kit, bevel);
    int steps = (shown > PLUMP_BEVEL ? 4 : shown > 0.07f ? 2 : shown > 0) - (int)kit.detail;
    if (steps > 0) {
        add_rounded_box(kit, paint, vec3_scale(size, 0.5f), bevel, steps);
    } else {
        add_sharp_box(kit, paint, vec3_scale(size, 0.5f));
    }
}

// How many sides a round thing needs at this size and detail.
static int sides_for(Kit kit, int sides, float radius) {
    if (sides <= MOST_FACETS) {
        return sides;
    }
    float shown = in_model(kit, radius);
    int wanted = shown < 0.08f ? 8 : shown < 0.25f ? sides * 2 / 3 : sides;
    return int_max(wanted / (1 + (int)kit.detail), shown < 0.08f ? 4 : 7);
}

void kit_ball(Kit kit, Paint paint, float radius) {
    note_grain(kit, radius / 4);
    int columns = sides_for(kit, ROUND_SIDES + 4, radius);
    int rows = columns / 2 + 2;
    for (int row = 0; row < rows; row++) {
        float latitude = PI * ((float)row / (float)(rows - 1) - 0.5f);
        for (int column = 0; column < columns; column++) {
            float longitude = 2 * PI * (float)column / (float)columns;
            Vec3 normal = {sinf(longitude) * cosf(latitude), sinf(latitude),
                           cosf(longitude) * cosf(latitude)};
            kit_vertex(kit, paint, vec3_scale(normal, radius), normal);
        }
    }
    stitch(kit, rows, columns);
}

typedef struct {
    Vec2 points[OUTLINE_LIMIT], normals[OUTLINE_LIMIT];
    int count;
} Profile;

static void profile_add(Profile *profile, Vec2 point, Vec2 normal) {
    if (profile->count < OUTLINE_LIMIT) {
        profile->points[profile->count] = point;
        profile->normals[profile->count++] = normal;
    }
}

static Vec2 edge_normal(Vec2 from, Vec2 to) {
    return vec2_unit(vec2(to.y - from.y, from.x - to.x));
}

// Cuts a corner off, leaving each new point the normal of its own edge, so the cut shades round.
static void profile_add_corner(Profile *profile, Vec2 before, Vec2 corner, Vec2 after, float bevel,
                               bool with_middle) {
    float back = vec2_distance(before, corner);
    float on = vec2_distance(corner, after);
    float cut = scalar_min(bevel, scalar_min(back, on) / 2.2f);
    Vec2 start = vec2_lerp(corner, before, cut / back);
    Vec2 end = vec2_lerp(corner, after, cut / on);
    Vec2 normal_before = edge_normal(before, corner);
    Vec2 normal_after = edge_normal(corner, after);
    profile_add(profile, start, normal_before);
    if (with_middle) {
        profile_add(profile, vec2_lerp(vec2_lerp(start, end, 0.5f), corner, 0.41f),
                    vec2_unit(vec2_add(normal_before, normal_after)));
    }
    profile_add(profile, end, normal_after);
}

static Profile rounded(Kit kit, const Vec2 *outline, int count, bool closed, float bevel) {
    note_grain(kit, bevel);
    float shown = in_model(kit, bevel);
    int steps = (shown > 0.1f ? 2 : shown > 0) - (int)kit.detail;
    Profile profile = {0};
    for (int i = 0; i < count; i++) {
        Vec2 before = outline[(i + count - 1) % count];
        Vec2 after = outline[(i + 1) % count];
        if (!closed && i == 0) {
            profile_add(&profile, outline[i], edge_normal(outline[i], after));
        } else if (!closed && i == count - 1) {
            profile_add(&profile, outline[i], edge_normal(before, outline[i]));
        } else {
            profile_add_corner(&profile, before, outline[i], after, steps > 0 ? bevel : 0,
                               steps > 1);
        }
    }
    return profile;
}

void kit_lathe(Kit kit, Paint paint, const Vec2 *outline, int count, int sides, float bevel) {
    bool closed = outline[0].x > 0;
    Profile profile = rounded(kit, outline, count, closed, bevel);
    if (closed) {
        profile_add(&profile, profile.points[0], profile.normals[0]);
    }
    float radius = 0;
    for (int i = 0; i < count; i++) {
        radius = scalar_max(radius, outline[i].x);
    }
    note_grain(kit, radius / 8);
    // A facet has its own pair of columns, so that its normal stops at its edges.
    int split = sides <= MOST_FACETS ? 2 : 1;
    sides = sides_for(kit, sides, radius);
    float step = 2 * PI / (float)sides;
    for (int row = 0; row < profile.count; row++) {
        Vec2 point = profile.points[row];
        Vec2 normal = profile.normals[row];
        for (int column = 0; column < sides * split; column++) {
            int side = column / split;
            float angle = step * (float)(side + column % split);
            float facing = split == 2 ? step * ((float)side + 0.5f) : angle;
            kit_vertex(kit, paint, vec3(sinf(angle) * point.x, point.y, cosf(angle) * point.x),
                       vec3(sinf(facing) * normal.x, normal.y, cosf(facing) * normal.x));
        }
    }
    stitch(kit, profile.count, sides * split);
}

static void add_frustum(Kit kit, Paint paint, Vec2 radii, float height, int sides, float bevel) {
    Vec2 outline[] = {
        {0, -height / 2}, {radii.x, -height / 2}, {radii.y, height / 2}, {0, height / 2}};
    kit_lathe(kit, paint, outline, COUNT_OF(outline), sides, bevel);
}

void kit_cone(Kit kit, Paint paint, float bottom_radius, float top_radius, float height) {
    float bevel = scalar_min(DETAIL_BEVEL, scalar_max(bottom_radius, top_radius) / 6);
    add_frustum(kit, paint, vec2(bottom_radius, top_radius), height, ROUND_SIDES, bevel);
}

void kit_cylinder(Kit kit, Paint paint, float radius, float height) {
    kit_cone(kit, paint, radius, radius, height);
}

void kit_ring(Kit kit, Paint paint, float inner, float outer, float height, float bevel) {
    Vec2 outline[] = {
        {inner, -height / 2}, {outer, -height / 2}, {outer, height / 2}, {inner, height / 2}};
    kit_lathe(kit, paint, outline, COUNT_OF(outline), ROUND_SIDES + 8, bevel);
}

void kit_rod(Kit kit, Paint paint, Vec3 from, Vec3 to, float radius) {
    Vec3 middle = vec3_lerp(from, to, 0.5f);
    Kit along = kit_towards(kit_at(kit, middle.x, middle.y, middle.z), vec3_sub(to, from));
    add_frustum(along, paint, vec2(radius, radius), vec3_distance(from, to), ROUND_SIDES, 0);
}

void kit_nut(Kit kit, Paint paint, float radius, float height) {
    float shown = in_model(kit, radius);
    bool small = shown < 0.07f;
    if (shown < 0.2f && kit.detail >= (small ? DETAIL_PLAIN : DETAIL_ROUGH)) {
        return;
    }
    add_frustum(kit, paint, vec2(radius, radius), height, 6, small ? 0 : radius / 5);
}

void kit_disc(Kit kit, Paint paint, float radius) {
    int sides = sides_for(kit, ROUND_SIDES, radius);
    uint32_t first = (uint32_t)mesh_of(kit)->vertices.count;
    for (int i = 0; i < sides; i++) {
        float angle = 2 * PI * (float)i / (float)sides;
        uint32_t last = kit_vertex(kit, paint, vec3(sinf(angle) * radius, 0, cosf(angle) * radius),
                                   vec3(0, 1, 0));
        if (i >= 2) {
            kit_triangle(kit, first, last - 1, last);
        }
    }
}

void kit_bolt(Kit kit) {
    if (kit.detail == DETAIL_ROUGH) {
        return;
    }
    kit_disc(kit_at(kit, 0, 0.008f, 0), PAINT_OWN_SHADED(0.58f), 0.235f);
    const Vec2 head[] = {{0, 0}, {0.145f, 0}, {0.145f, 0.07f}, {0, 0.07f}};
    kit_lathe(kit, PAINT_STEEL, head, COUNT_OF(head), 6, 0.025f);
}

void kit_prism(Kit kit, Paint paint, const Vec2 *outline, int count, float width, float bevel) {
    Profile profile = rounded(kit, outline, count, true, bevel);
    float inset = kit.detail == DETAIL_FINE ? scalar_min(bevel, width / 2.2f) : 0;
    Vec2 middle = {0, 0};
    for (int i = 0; i < count; i++) {
        middle = vec2_add(middle, vec2_scale(outline[i], 1 / (float)count));
    }
    // From the cap at +X, round the sides, to the cap at -X. A cap is the outline shrunk.
    uint32_t first = (uint32_t)mesh_of(kit)->vertices.count;
    for (int row = 0; row < 4; row++) {
        bool cap = row % 3 == 0;
        float side = row < 2 ? 1.0f : -1;
        for (int i = 0; i < profile.count; i++) {
            Vec2 point = profile.points[i];
            Vec2 normal = profile.normals[i];
            if (cap) {
                float share = scalar_min(1.3f * inset / vec2_distance(point, middle), 0.5f);
                point = vec2_lerp(point, middle, share);
            }
            kit_vertex(kit, paint, vec3(side * (width / 2 - (cap ? 0 : inset)), point.y, point.x),
                       cap ? vec3(side, 0, 0) : vec3(0, normal.y, normal.x));
        }
    }
    stitch(kit, 4, profile.count);
    uint32_t last = first + 3 * (uint32_t)profile.count;
    for (uint32_t i = 2; i < (uint32_t)profile.count; i++) {
        kit_triangle(kit, first, first + i, first + i - 1);
        kit_triangle(kit, last, last + i - 1, last + i);
    }
}
