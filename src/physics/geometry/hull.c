// With at most 64 points, every three can be tried as a face. That has none of the ways in which
// cleverer methods go wrong on points that lie in one plane or line, as a machine's mostly do.
#include "physics/geometry/hull.h"

#include <boltyard/physics.h>

typedef struct {
    Hull *hull;
    float tolerance;
    uint64_t members[4 * BY_MAX_HULL_POINTS]; // for each face, a bit for each corner in its plane
} Builder;

// The corner that follows `from` round the outline of the members.
static int next_corner(const Builder *builder, uint64_t members, Vec3 normal, int from) {
    const Vec3 *corners = builder->hull->corners.items;
    int best = -1;
    for (int i = 0; i < builder->hull->corners.count; i++) {
        if (i == from || !(members >> i & 1)) {
            continue;
        }
        if (best < 0) {
            best = i;
            continue;
        }
        Vec3 edge = vec3_sub(corners[best], corners[from]);
        Vec3 to = vec3_sub(corners[i], corners[from]);
        float left = vec3_dot(vec3_cross(edge, to), normal);
        float in_line = builder->tolerance * vec3_length(edge);
        if (left < -in_line || (left <= in_line && vec3_dot(to, edge) > vec3_dot(edge, edge))) {
            best = i;
        }
    }
    return best;
}

static void add_face(Builder *builder, uint64_t members, Vec3 normal, float distance) {
    Hull *hull = builder->hull;
    int start = 0;
    float farthest = -1;
    for (int i = 0; i < hull->corners.count; i++) {
        float reach = vec3_length_squared(hull->corners.items[i]);
        if ((members >> i & 1) && reach > farthest) {
            farthest = reach;
            start = i;
        }
    }
    HullFace face = {normal, distance, hull->loops.count, 0};
    uint64_t visited = 0;
    for (int at = start; at >= 0 && !(visited >> at & 1);
         at = next_corner(builder, members, normal, at)) {
        visited |= (uint64_t)1 << at;
        ARRAY_PUSH(&hull->loops, (uint8_t)at);
        face.count++;
    }
    if (face.count >= 3) {
        builder->members[hull->faces.count] = members;
        ARRAY_PUSH(&hull->faces, face);
    }
}

static void try_face(Builder *builder, int a, int b, int c) {
    const Hull *hull = builder->hull;
    const Vec3 *corners = hull->corners.items;
    Vec3 edge = vec3_sub(corners[b], corners[a]);
    Vec3 normal = vec3_cross(edge, vec3_sub(corners[c], corners[a]));
    if (vec3_length(normal) <= 10 * builder->tolerance * vec3_length(edge)) {
        return;
    }
    normal = vec3_unit(normal);
    normal = vec3_scale(normal, scalar_sign(vec3_dot(normal, corners[a])));
    float distance = vec3_dot(normal, corners[a]);
    uint64_t members = 0;
    for (int i = 0; i < hull->corners.count; i++) {
        float height = vec3_dot(normal, corners[i]) - distance;
        if (height > builder->tolerance) {
            return;
        }
        members |= (uint64_t)(height >= -builder->tolerance) << i;
    }
    uint64_t three = (uint64_t)1 << a | (uint64_t)1 << b | (uint64_t)1 << c;
    for (int i = 0; i < hull->faces.count; i++) {
        if ((builder->members[i] & three) == three) {
            return;
        }
    }
    if (distance > builder->tolerance && hull->faces.count < COUNT_OF(builder->members)) {
        add_face(builder, members, normal, distance);
    }
}

bool hull_build(Hull *hull, const Vec3 *points, int count) {
    *hull = (Hull){0};
    Bounds bounds = BOUNDS_EMPTY;
    for (int i = 0; i < count; i++) {
        bounds = bounds_include(bounds, points[i]);
        hull->middle = vec3_add_scaled(hull->middle, points[i], 1 / (float)count);
    }
    Builder builder = {hull, 2e-5f * vec3_length(bounds_half_size(bounds))};
    for (int i = 0; i < count; i++) {
        Vec3 corner = vec3_sub(points[i], hull->middle);
        bool repeated = false;
        ARRAY_EACH (earlier, &hull->corners) {
            repeated |= vec3_distance(*earlier, corner) <= 20 * builder.tolerance;
        }
        if (!repeated) {
            ARRAY_PUSH(&hull->corners, corner);
        }
    }
    for (int a = 0; a < hull->corners.count; a++) {
        for (int b = a + 1; b < hull->corners.count; b++) {
            for (int c = b + 1; c < hull->corners.count; c++) {
                try_face(&builder, a, b, c);
            }
        }
    }
    return hull->faces.count >= 4;
}

void hull_destroy(Hull *hull) {
    ARRAY_FREE(&hull->corners);
    ARRAY_FREE(&hull->faces);
    ARRAY_FREE(&hull->loops);
}
