// Rays and sweeps against a brute-force check that shares no code with the engine: it marches along
// the line by signed distances, or by the separating planes of many directions.
#include "physics/rig.h"

#include <math.h>

#define CASTS 100000
#define CASTS_A_SHAPE 500
#define REACH 6.0f
#define GRAZE 1e-3 // a line that passes this near to the surface may hit or miss

// A convex shape by its definition, or a sheet by its triangles.
typedef struct {
    ByShapeDef def;
    Vec3 points[16];
    int point_count;
    Vec3 triangles[64][3]; // a hull's faces too
    int triangle_count;
} Model;

static void add_triangle(Model *model, Vec3 a, Vec3 b, Vec3 c) {
    const Vec3 corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        model->triangles[model->triangle_count][i] = vec3_mul(corners[i], model->def.scale);
    }
    model->triangle_count++;
}

static void model_hull(ByWorld *world, Random *random, Model *model) {
    const Vec3 *p = model->points;
    int count = 9;
    for (int i = 0; i < count; i++) {
        model->points[i] = vec3_unit(random_vector(random, 1));
    }
    for (int i = 0; i < count * count * count; i++) {
        int a = i % count, b = i / count % count, c = i / count / count, behind = 0;
        Vec3 normal = vec3_cross(vec3_sub(p[b], p[a]), vec3_sub(p[c], p[a]));
        for (int j = 0; j < count; j++) {
            behind += j != a && j != b && j != c && vec3_dot(vec3_sub(p[j], p[a]), normal) < 0;
        }
        if (a < b && a < c && b != c && behind == count - 3) {
            add_triangle(model, p[a], p[b], p[c]);
        }
    }
    model->def.geometry = by_hull_create(world, p, count);
}

static void model_sheet(ByWorld *world, Random *random, Model *model) {
    float heights[16];
    uint32_t indices[54];
    for (int i = 0; i < 16; i++) {
        int row = i / 4;
        heights[i] = random_between(random, -0.5f, 0.5f);
        model->points[i] = vec3((float)(i % 4) - 1.5f, heights[i], (float)row - 1.5f);
    }
    for (uint32_t cell = 0; cell < 9; cell++) {
        uint32_t at = cell / 3 * 4 + cell % 3;
        memcpy(&indices[6 * cell], (uint32_t[]){at, at + 4, at + 5, at, at + 5, at + 1}, 24);
    }
    for (int i = 0; i < 54; i += 3) {
        add_triangle(model, model->points[indices[i]], model->points[indices[i + 1]],
                     model->points[indices[i + 2]]);
    }
    model->def.geometry = model->def.kind == BY_MESH
                              ? by_mesh_create(world, model->points, 16, indices, 18)
                              : by_heightfield_create(world, heights, 4, 4, 1);
}

static void model_make(ByWorld *world, ByShapeKind kind, Random *random, Model *model) {
    *model = (Model){{.kind = kind}};
    Vec3 size = vec3_add(vec3_all(0.6f), random_vector(random, 0.45f));
    model->def.half_size = size;
    model->def.radius = size.x;
    model->def.half_height = kind == BY_SPHERE ? 0 : size.y;
    model->def.pose.position = random_vector(random, 20);
    model->def.pose.rotation = random_rotation(random);
    if (kind >= BY_HULL) {
        model->def.scale = size;
        (kind == BY_HULL ? model_hull : model_sheet)(world, random, model);
    }
}

static float distance_to_segment(Vec3 p, Vec3 a, Vec3 b) {
    Vec3 along = vec3_sub(b, a);
    float fraction =
        scalar_clamp(vec3_dot(vec3_sub(p, a), along) / vec3_length_squared(along), 0, 1);
    return vec3_distance(p, vec3_add_scaled(a, along, fraction));
}

static Vec3 normal_of(const Vec3 corners[3]) {
    return vec3_unit(
        vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0])));
}

static float distance_to_triangle(Vec3 p, const Vec3 corners[3]) {
    Vec3 normal = normal_of(corners);
    float least = 1e30f;
    for (int i = 0; i < 3; i++) {
        Vec3 a = corners[i], b = corners[(i + 1) % 3];
        if (vec3_dot(vec3_cross(vec3_sub(b, a), vec3_sub(p, a)), normal) < 0) {
            least = scalar_min(least, distance_to_segment(p, a, b));
        }
    }
    return least < 1e30f ? least : scalar_abs(vec3_dot(vec3_sub(p, corners[0]), normal));
}

// Negative inside. A sheet has only the triangles whose fronts face `from`.
static float distance_to(const Model *model, Vec3 p, Vec3 from) {
    const ByShapeDef *def = &model->def;
    Vec3 out = vec3_sub(vec3_abs(p), def->half_size);
    if (def->kind == BY_SPHERE || def->kind == BY_CAPSULE) {
        return vec3_length(vec3(p.x, scalar_max(scalar_abs(p.y) - def->half_height, 0), p.z)) -
               def->radius;
    }
    if (def->kind == BY_CYLINDER) {
        out = vec3(hypotf(p.x, p.z) - def->radius, out.y, -1e9f);
    }
    if (def->kind < BY_HULL) {
        return vec3_length(vec3_max(out, vec3_all(0))) +
               scalar_min(scalar_max(out.x, scalar_max(out.y, out.z)), 0);
    }
    float least = 1e9f, highest = -1e9f;
    for (int i = 0; i < model->triangle_count; i++) {
        const Vec3 *corners = model->triangles[i];
        Vec3 normal = normal_of(corners);
        float height = vec3_dot(vec3_sub(p, corners[0]), normal);
        highest = scalar_max(highest, height);
        if (scalar_abs(height) < least &&
            (def->kind == BY_HULL || vec3_dot(vec3_sub(from, corners[0]), normal) >= 0)) {
            least = scalar_min(least, distance_to_triangle(p, corners));
        }
    }
    return def->kind == BY_HULL && highest < 0 ? highest : least;
}

// How far a ball goes before it is within `near` of the surface; negative if it never is.
static float march(const Model *model, Vec3 from, Vec3 direction, float near) {
    for (float gone = 0; gone <= REACH;) {
        float left = distance_to(model, vec3_add_scaled(from, direction, gone), from) - near;
        if (left <= 1e-5f) {
            return gone;
        }
        gone += left;
    }
    return -1;
}

// The engine's answer must lie on the surface, with nothing solid before it.
static bool check_cast(const Model *model, ByHit hit, Vec3 origin, Vec3 direction, float radius) {
    Vec3 from = pose_unapply(model->def.pose, origin);
    Vec3 along = quat_unrotate(model->def.pose.rotation, direction);
    bool is_thin = model->def.kind > BY_HULL && radius == 0;
    float surely = march(model, from, along, is_thin ? 0 : radius - (float)GRAZE);
    if (!hit.hit) {
        assert_true(surely < 0 || surely > REACH - 0.01f);
        return false;
    }
    float gap = distance_to(model, vec3_add_scaled(from, along, hit.distance), from) - radius;
    assert_between(gap, hit.distance > 0 ? -GRAZE : -1e9, GRAZE);
    assert_true(surely < 0 || hit.distance <= surely + (is_thin ? 0.02f : 0));
    if (hit.distance > 0 && !is_thin) {
        Vec3 lifted = vec3_add_scaled(hit.point, hit.normal, 0.002f);
        assert_near(distance_to(model, pose_unapply(model->def.pose, lifted), from), 0.002, GRAZE);
    }
    return true;
}

static void aim(const Model *model, Random *random, Vec3 *origin, Vec3 *direction) {
    *origin = vec3_add(model->def.pose.position, random_vector(random, 2.5f));
    Vec3 target = vec3_add(model->def.pose.position, random_vector(random, 1));
    *direction = vec3_unit(vec3_sub(target, *origin));
    if (random_below(random, 20) == 0) { // straight along one of the shape's own axes
        *direction = quat_rotate(model->def.pose.rotation, vec3_axis(random_below(random, 3)));
        *origin = vec3_add_scaled(target, *direction, -3);
    }
}

// Rays and balls are cast at the shape; and it is cast, the other way, at balls.
static void cast_at(ByShapeKind kind, bool sweeps) {
    Random random = {kind * 2 + sweeps};
    int hits = 0;
    for (int done = 0; done < CASTS; done += CASTS_A_SHAPE) {
        ByWorld *world = by_world_create(NULL);
        Model model;
        model_make(world, kind, &random, &model);
        by_scenery_create(world, &model.def, 1);
        ByShapeDef marble = ball(random_between(&random, 0.05f, 0.5f), 0);
        marble.layers = 2;
        ByBody target = add_fixed(world, BY_STATIC, vec3_all(0), marble);
        for (int i = 0; i < CASTS_A_SHAPE; i++) {
            Vec3 direction, *origin = &marble.pose.position;
            aim(&model, &random, origin, &direction);
            ByFilter filter = {.ignores = 2};
            ByHit hit = !sweeps ? by_world_ray(world, *origin, direction, REACH, &filter)
                                : by_world_sweep(world, &marble, direction, REACH, &filter);
            hits += check_cast(&model, hit, *origin, direction, sweeps ? marble.radius : 0);
            if (sweeps && kind <= BY_HULL) {
                by_body_teleport(world, target, marble.pose);
                hit = by_world_sweep(world, &model.def, vec3_negate(direction), REACH,
                                     &(ByFilter){.ignores = 1});
                hit.point = vec3_add_scaled(hit.point, direction, hit.distance);
                hit.normal = vec3_negate(hit.normal);
                check_cast(&model, hit, *origin, direction, marble.radius);
            }
        }
        by_world_destroy(world);
    }
    assert_between(hits, CASTS / 20.0, CASTS * 0.98);
}

static void rays_agree_with_marching_for_every_shape(void **state) {
    for (int kind = BY_BOX; kind <= BY_HEIGHTFIELD; kind++) {
        cast_at((ByShapeKind)kind, false);
    }
}

static void sweeps_agree_with_marching_for_every_shape(void **state) {
    for (int kind = BY_BOX; kind <= BY_HEIGHTFIELD; kind++) {
        cast_at((ByShapeKind)kind, true);
    }
}

static void a_sweep_of_any_shape_at_any_other_stops_just_before_they_overlap(void **state) {
    Random random = {9};
    int hits = 0;
    for (int round = 0; round < 5000; round++) {
        ByWorld *world = by_world_create(NULL);
        ByShapeDef fixed = any_convex(world, (ByShapeKind)(round % 5), &random);
        ByShapeDef sliding = any_convex(world, (ByShapeKind)(round / 5 % 5), &random);
        fixed.pose.rotation = random_rotation(&random);
        sliding.pose.rotation = random_rotation(&random);
        sliding.pose.position = vec3_add(vec3(-3, 0, 0), random_vector(&random, 0.7f));
        by_scenery_create(world, &fixed, 1);
        ByHit hit = by_world_sweep(world, &sliding, vec3(5, 0, 0), REACH, NULL);
        float start = sliding.pose.position.x;
        for (int i = 0; i < 30; i++) {
            sliding.pose.position.x =
                start + (hit.hit ? hit.distance - 1e-3f : REACH) * (float)i / 29;
            assert_int_equal(by_world_overlap(world, &sliding, NULL, NULL, 0), 0);
        }
        sliding.pose.position = vec3_add_scaled(sliding.pose.position, hit.normal, -0.003f);
        assert_int_equal(by_world_overlap(world, &sliding, NULL, NULL, 0), hit.hit);
        hits += hit.hit;
        by_world_destroy(world);
    }
    assert_between(hits, 1000, 4900);
}

static float ray_down(const ByWorld *world, ByFilter filter) {
    return by_world_ray(world, vec3(0, 10, 0), vec3(0, -3, 0), 20, &filter).distance;
}

static void queries_see_every_edit_at_once_and_obey_their_filters(void **state) {
    ByWorld *world = world_with_ground(1);
    ByBody body = by_body_create(world, &(ByBodyDef){.pose.position.y = 5, .group = 3, .user = 11});
    ByShapeDef def = box(1, 1, 1, 1);
    def.layers = 8;
    def.user = 12;
    ByShape shape = by_shape_create(world, body, &def);
    ByHit hit = by_world_ray(world, vec3(0, 10, 0), vec3(0, -1, 0), 20, NULL);
    assert_true(hit.distance == 4 && hit.collider.body_user == 11 && hit.collider.shape_user == 12);
    assert_near(ray_down(world, (ByFilter){.ignores = 8}), 10, 1e-5);
    assert_near(ray_down(world, (ByFilter){.ignore_group = 3}), 10, 1e-5);
    assert_near(ray_down(world, (ByFilter){.ignore_body = body}), 10, 1e-5);
    by_body_teleport(world, body, (Pose){.position.y = 2});
    assert_near(ray_down(world, (ByFilter){0}), 7, 1e-5);
    ByShapeDef hat = ball(0.5f, 1);
    hat.parent = shape;
    hat.pose.position.y = 2;
    hat.sensor = true;
    ByShape child = by_shape_create(world, body, &hat);
    def.pose.position.y = 1;
    def.scale = vec3(1, 0.5f, 1);
    by_shape_set(world, shape, &def);
    assert_near(ray_down(world, (ByFilter){0}), 6.5, 1e-5);
    assert_near(ray_down(world, (ByFilter){.sensors = true}), 4.5, 1e-5);
    assert_vec3_near(by_shape_pose(world, child).position, vec3(0, 5, 0), 1e-5);
    ByCollider found[2];
    ByShapeDef everywhere = box(9, 9, 9, 0);
    assert_int_equal(by_world_overlap(world, &everywhere, &(ByFilter){.sensors = true}, found, 2),
                     3);
    assert_true(found[0].shape.index == shape.index && found[1].shape.index == child.index);
    by_shape_destroy(world, shape);
    assert_false(by_shape_exists(world, child));
    assert_near(ray_down(world, (ByFilter){.sensors = true}), 10, 1e-5);
    by_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_agree_with_marching_for_every_shape),
        cmocka_unit_test(sweeps_agree_with_marching_for_every_shape),
        cmocka_unit_test(a_sweep_of_any_shape_at_any_other_stops_just_before_they_overlap),
        cmocka_unit_test(queries_see_every_edit_at_once_and_obey_their_filters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
