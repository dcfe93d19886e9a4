#include "physics/geometry/ray.h"

// The stretch of a ray that is inside everything that it has been cut by so far.
typedef struct {
    Vec3 origin, direction; // in the form's frame
    float enter, leave;
    Vec3 normal; // where it enters
} Span;

static void span_limit(Span *span, float enter, float leave, Vec3 normal) {
    if (enter > span->enter) {
        span->enter = enter;
        span->normal = normal;
    }
    span->leave = scalar_min(span->leave, leave);
}

static void cut_by_plane(Span *span, Vec3 normal, float distance) {
    float height = vec3_dot(span->origin, normal) - distance;
    float climb = vec3_dot(span->direction, normal);
    if (climb < -1e-12f) {
        span_limit(span, -height / climb, 1e30f, normal);
    } else if (climb > 1e-12f) {
        span_limit(span, -1e30f, -height / climb, normal);
    } else if (height > 0) {
        span->leave = -1e30f;
    }
}

static void cut_by_slab(Span *span, int axis, float half_size) {
    cut_by_plane(span, vec3_axis(axis), half_size);
    cut_by_plane(span, vec3_negate(vec3_axis(axis)), half_size);
}

// By a ball, or with a `mask` of 1, 0, 1 by an endless upright tube. It works from the nearest
// approach, which stays accurate for a ray that starts far away.
static void cut_by_round(Span *span, Vec3 centre, Vec3 mask, float radius) {
    Vec3 from = vec3_mul(vec3_sub(span->origin, centre), mask);
    Vec3 along = vec3_mul(span->direction, mask);
    float pace = vec3_length_squared(along);
    float nearest = pace > 1e-20f ? -vec3_dot(from, along) / pace : 0;
    Vec3 miss = vec3_add_scaled(from, along, nearest);
    float room = radius * radius - vec3_length_squared(miss);
    if (room < 0) {
        span->leave = -1e30f;
    } else if (pace > 1e-20f) {
        float half = scalar_sqrt(room / pace);
        Vec3 normal = vec3_unit(vec3_add_scaled(miss, along, -half));
        span_limit(span, nearest - half, nearest + half, normal);
    }
}

static bool span_is_hit(const Span *span) {
    return span->enter <= span->leave;
}

static void cut_by_cylinder(Span *span, Vec3 size) {
    cut_by_round(span, vec3_all(0), vec3(1, 0, 1), size.x);
    cut_by_slab(span, 1, size.y);
}

// The first of its cylinder and its two balls.
static void cut_by_capsule(Span *span, Vec3 size) {
    Span whole = *span;
    cut_by_cylinder(span, size);
    for (int end = -1; end <= 1; end += 2) {
        Span ball = whole;
        cut_by_round(&ball, vec3(0, (float)end * size.y, 0), vec3_all(1), size.x);
        if (span_is_hit(&ball) && (!span_is_hit(span) || ball.enter < span->enter)) {
            *span = ball;
        }
    }
}

static RayHit triangle_ray(const Form *triangle, Vec3 origin, Vec3 direction) {
    float climb = vec3_dot(direction, triangle->size), height = vec3_dot(origin, triangle->size);
    if (climb > -1e-12f || height < 0) {
        return (RayHit){0};
    }
    float distance = -height / climb;
    Vec3 point = vec3_add_scaled(origin, direction, distance);
    // Neighbours overlap by a hair, so that no ray slips between them.
    float hair = 1e-5f + 1e-6f * distance;
    for (int edge = 0; edge < 3; edge++) {
        Vec3 from = mat3_column(&triangle->axes, edge);
        Vec3 along = vec3_sub(mat3_column(&triangle->axes, (edge + 1) % 3), from);
        if (vec3_dot(vec3_sub(point, from), vec3_cross(along, triangle->size)) >
            hair * vec3_length(along)) {
            return (RayHit){0};
        }
    }
    return (RayHit){true, distance, triangle->size};
}

RayHit form_ray(const Form *form, Vec3 origin, Vec3 direction) {
    origin = vec3_sub(origin, form->centre);
    if (form->kind == FORM_TRIANGLE) {
        return triangle_ray(form, origin, direction);
    }
    Span span = {mat3_unapply(form->axes, origin), mat3_unapply(form->axes, direction), 0, 1e30f};
    span.normal = vec3_negate(span.direction);
    if (form->kind == BY_BOX) {
        for (int axis = 0; axis < 3; axis++) {
            cut_by_slab(&span, axis, vec3_get(form->size, axis));
        }
    } else if (form->kind == BY_SPHERE) {
        cut_by_round(&span, vec3_all(0), vec3_all(1), form->size.x);
    } else if (form->kind == BY_CYLINDER) {
        cut_by_cylinder(&span, form->size);
    } else if (form->kind == BY_CAPSULE) {
        cut_by_capsule(&span, form->size);
    } else {
        ARRAY_EACH (face, &form->hull->faces) {
            Vec3 normal = form_hull_normal(form, face);
            Vec3 on_face = vec3_mul(vec3_scale(face->normal, face->distance), form->size);
            cut_by_plane(&span, normal, vec3_dot(normal, on_face));
        }
    }
    return (RayHit){span_is_hit(&span), span.enter, mat3_apply(form->axes, span.normal)};
}
