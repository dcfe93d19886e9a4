#include "scene/course/surfaces.h"

static void add_slab(Surfaces *surfaces, Pose pose, Vec3 size) {
    Vec3 half = vec3_scale(size, 0.5f);
    Slab slab = {pose, half, bounds_posed(bounds_around(vec3_all(0), half), pose)};
    ARRAY_PUSH(&surfaces->slabs, slab);
}

Surfaces surfaces_of(const Layout *layout) {
    Surfaces surfaces = {.layout = layout};
    add_slab(&surfaces, (Pose){{0, layout->ground_y - GROUND_THICKNESS / 2, 0}, QUAT_IDENTITY},
             vec3(layout->ground_size, GROUND_THICKNESS, layout->ground_size));
    ARRAY_EACH (piece, &layout->pieces) {
        if (piece_is_solid(piece)) {
            add_slab(&surfaces, piece_pose(piece), piece->size);
        }
    }
    ARRAY_EACH (plate, &layout->plates) {
        add_slab(&surfaces, (Pose){plate->position, QUAT_IDENTITY}, plate->size);
    }
    return surfaces;
}

void surfaces_destroy(Surfaces *surfaces) {
    ARRAY_FREE(&surfaces->slabs);
}

// Brings `nearest` forward to where the ray enters the slab, if that is sooner.
static void meet_slab(const Slab *slab, Ray ray, Footing *nearest) {
    Vec3 origin = pose_unapply(slab->pose, ray.origin);
    Vec3 direction = quat_unrotate(slab->pose.rotation, ray.direction);
    float enters = -1e30f;
    float leaves = nearest->distance;
    Vec3 normal = {0, 1, 0};
    for (int axis = 0; axis < 3; axis++) {
        float sign = scalar_sign(vec3_get(direction, axis));
        float speed = scalar_max(scalar_abs(vec3_get(direction, axis)), 1e-9f);
        float start = vec3_get(origin, axis) * sign;
        float half = vec3_get(slab->half_size, axis);
        if ((-half - start) / speed > enters) {
            enters = (-half - start) / speed;
            normal = vec3_scale(vec3_axis(axis), -sign);
        }
        leaves = scalar_min(leaves, (half - start) / speed);
    }
    if (enters >= 0 && enters <= leaves) {
        *nearest = (Footing){enters, vec3_add_scaled(ray.origin, ray.direction, enters),
                             quat_rotate(slab->pose.rotation, normal), true};
    }
}

// Its distance is negative if the point is under the terrain.
static Footing terrain_below(const Terrain *terrain, Vec3 point) {
    if (!terrain->rows.count) {
        return (Footing){0};
    }
    Vec3 at = vec3_scale(vec3_sub(point, terrain_point(terrain, 0, 0)), 1 / terrain->spacing);
    if (!(at.x >= 0 && at.z >= 0 && at.x < (float)(terrain->rows.items[0].count - 1) &&
          at.z < (float)(terrain->rows.count - 1))) {
        return (Footing){0};
    }
    int column = (int)at.x;
    int row = (int)at.z;
    bool nearer_x = at.x - (float)column > at.z - (float)row;
    Vec3 corner = terrain_point(terrain, column, row);
    Vec3 diagonal = vec3_sub(terrain_point(terrain, column + 1, row + 1), corner);
    Vec3 edge = vec3_sub(terrain_point(terrain, column + nearer_x, row + !nearer_x), corner);
    Vec3 normal = vec3_unit(nearer_x ? vec3_cross(diagonal, edge) : vec3_cross(edge, diagonal));
    float distance = vec3_dot(vec3_sub(point, corner), normal) / scalar_max(normal.y, 1e-4f);
    return (Footing){distance, vec3(point.x, point.y - distance, point.z), normal, true};
}

Footing surfaces_below(const Surfaces *surfaces, Vec3 point, float reach) {
    Footing nearest = terrain_below(&surfaces->layout->terrain, point);
    if (!nearest.found || nearest.distance < 0 || nearest.distance > reach) {
        nearest = (Footing){.distance = reach};
    }
    Bounds path = {vec3(point.x, point.y - reach, point.z), point};
    ARRAY_EACH (slab, &surfaces->slabs) {
        if (bounds_overlap(slab->bounds, path)) {
            meet_slab(slab, (Ray){point, {0, -1, 0}}, &nearest);
        }
    }
    return nearest;
}

float surfaces_clearance(const Surfaces *surfaces, Ray ray, float reach) {
    const int steps = 128;
    Footing nearest = {.distance = reach};
    ARRAY_EACH (slab, &surfaces->slabs) {
        meet_slab(slab, ray, &nearest);
    }
    const Terrain *terrain = &surfaces->layout->terrain;
    bool was_above = false;
    for (int i = 0; i <= steps && terrain->rows.count; i++) {
        float distance = nearest.distance * (float)i / (float)steps;
        Footing hill = terrain_below(terrain, vec3_add_scaled(ray.origin, ray.direction, distance));
        bool above = !hill.found || hill.distance >= 0;
        if (was_above && !above) {
            return distance - nearest.distance / (float)steps;
        }
        was_above = above;
    }
    return nearest.distance;
}
