// Vectors, rotations, poses and bounding boxes, all exact across platforms.
#pragma once

#include "base/scalar.h"

#include <boltyard/types.h>

typedef ByVec3 Vec3;
typedef ByQuat Quat;
typedef ByPose Pose;

// Three columns. As a rotation, they are where the X, Y and Z axes end up.
typedef struct {
    Vec3 x, y, z;
} Mat3;

typedef struct {
    Vec3 low, high;
} Bounds;

#define QUAT_IDENTITY ((Quat){0, 0, 0, 1})
#define POSE_IDENTITY ((Pose){{0, 0, 0}, {0, 0, 0, 1}})
// Holds nothing, and leaves any box that it is joined with as it was.
#define BOUNDS_EMPTY ((Bounds){{1e30f, 1e30f, 1e30f}, {-1e30f, -1e30f, -1e30f}})

static inline Vec3 vec3(float x, float y, float z) {
    return (Vec3){x, y, z};
}

static inline Vec3 vec3_all(float value) {
    return (Vec3){value, value, value};
}

// The unit vector along axis 0, 1 or 2.
static inline Vec3 vec3_axis(int axis) {
    return (Vec3){axis == 0 ? 1.0f : 0, axis == 1 ? 1.0f : 0, axis == 2 ? 1.0f : 0};
}

static inline float vec3_get(Vec3 v, int axis) {
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_negate(Vec3 v) {
    return (Vec3){-v.x, -v.y, -v.z};
}

static inline Vec3 vec3_scale(Vec3 v, float factor) {
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

// Component by component.
static inline Vec3 vec3_mul(Vec3 a, Vec3 b) {
    return (Vec3){a.x * b.x, a.y * b.y, a.z * b.z};
}

// a + b × factor
static inline Vec3 vec3_add_scaled(Vec3 a, Vec3 b, float factor) {
    return vec3_add(a, vec3_scale(b, factor));
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, float fraction) {
    return vec3_add_scaled(from, vec3_sub(to, from), fraction);
}

static inline Vec3 vec3_min(Vec3 a, Vec3 b) {
    return (Vec3){scalar_min(a.x, b.x), scalar_min(a.y, b.y), scalar_min(a.z, b.z)};
}

static inline Vec3 vec3_max(Vec3 a, Vec3 b) {
    return (Vec3){scalar_max(a.x, b.x), scalar_max(a.y, b.y), scalar_max(a.z, b.z)};
}

static inline Vec3 vec3_abs(Vec3 v) {
    return (Vec3){scalar_abs(v.x), scalar_abs(v.y), scalar_abs(v.z)};
}

static inline float vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vec3_length_squared(Vec3 v) {
    return vec3_dot(v, v);
}

static inline float vec3_length(Vec3 v) {
    return scalar_sqrt(vec3_dot(v, v));
}

static inline float vec3_distance(Vec3 a, Vec3 b) {
    return vec3_length(vec3_sub(a, b));
}

// `fallback` if `v` is too short to have a direction.
static inline Vec3 vec3_unit_or(Vec3 v, Vec3 fallback) {
    float length = vec3_length(v);
    return length > 1e-12f ? vec3_scale(v, 1 / length) : fallback;
}

// Zero if `v` is too short to have a direction.
static inline Vec3 vec3_unit(Vec3 v) {
    return vec3_unit_or(v, vec3_all(0));
}

// What is left of `v` without its part along the unit vector `normal`.
static inline Vec3 vec3_reject(Vec3 v, Vec3 normal) {
    return vec3_add_scaled(v, normal, -vec3_dot(v, normal));
}

// Some unit vector at right angles to the unit vector `v`.
static inline Vec3 vec3_perpendicular(Vec3 v) {
    return vec3_unit(scalar_abs(v.x) > 0.6f ? vec3(v.y, -v.x, 0) : vec3(0, v.z, -v.y));
}

static inline bool vec3_is_finite(Vec3 v) {
    return scalar_is_finite(v.x) && scalar_is_finite(v.y) && scalar_is_finite(v.z);
}

static inline bool vec3_is_zero(Vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

// Rotates by `b`, then by `a`.
static inline Quat quat_mul(Quat a, Quat b) {
    return (Quat){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                  a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
                  a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x,
                  a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

static inline Quat quat_inverse(Quat q) {
    return (Quat){-q.x, -q.y, -q.z, q.w};
}

static inline float quat_dot(Quat a, Quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

static inline Vec3 quat_rotate(Quat q, Vec3 v) {
    Vec3 axis = {q.x, q.y, q.z};
    Vec3 twice = vec3_scale(vec3_cross(axis, v), 2);
    return vec3_add(vec3_add_scaled(v, twice, q.w), vec3_cross(axis, twice));
}

static inline Vec3 quat_unrotate(Quat q, Vec3 v) {
    return quat_rotate(quat_inverse(q), v);
}

Quat quat_unit(Quat q);                              // no rotation if `q` is zero
Quat quat_about(Vec3 unit_axis, float angle);        // right-handed
Quat quat_between(Vec3 from, Vec3 to);               // the shortest turn between two unit vectors
Quat quat_blend(Quat from, Quat to, float fraction); // the short way round
Quat quat_from_mat3(Mat3 rotation);
Vec3 quat_to_turn(Quat q); // axis × angle, the short way round

static inline Mat3 mat3_from_quat(Quat q) {
    float x = 2 * q.x, y = 2 * q.y, z = 2 * q.z;
    return (Mat3){{1 - y * q.y - z * q.z, x * q.y + z * q.w, x * q.z - y * q.w},
                  {x * q.y - z * q.w, 1 - x * q.x - z * q.z, y * q.z + x * q.w},
                  {x * q.z + y * q.w, y * q.z - x * q.w, 1 - x * q.x - y * q.y}};
}

static inline Vec3 mat3_column(const Mat3 *m, int axis) {
    return axis == 0 ? m->x : axis == 1 ? m->y : m->z;
}

static inline Vec3 mat3_apply(Mat3 m, Vec3 v) {
    return vec3_add_scaled(vec3_add_scaled(vec3_scale(m.x, v.x), m.y, v.y), m.z, v.z);
}

// By the transpose, which undoes a rotation.
static inline Vec3 mat3_unapply(Mat3 m, Vec3 v) {
    return (Vec3){vec3_dot(m.x, v), vec3_dot(m.y, v), vec3_dot(m.z, v)};
}

static inline Mat3 mat3_mul(Mat3 a, Mat3 b) {
    return (Mat3){mat3_apply(a, b.x), mat3_apply(a, b.y), mat3_apply(a, b.z)};
}

static inline Mat3 mat3_transpose(Mat3 m) {
    return (Mat3){{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}

// From the pose's own frame to the one that it stands in.
static inline Vec3 pose_apply(Pose pose, Vec3 point) {
    return vec3_add(pose.position, quat_rotate(pose.rotation, point));
}

static inline Vec3 pose_unapply(Pose pose, Vec3 point) {
    return quat_unrotate(pose.rotation, vec3_sub(point, pose.position));
}

// `inner`, given in the frame of `outer`, as seen from outside.
static inline Pose pose_mul(Pose outer, Pose inner) {
    return (Pose){pose_apply(outer, inner.position), quat_mul(outer.rotation, inner.rotation)};
}

// `pose` as seen in the frame of `outer`.
static inline Pose pose_within(Pose outer, Pose pose) {
    return (Pose){pose_unapply(outer, pose.position),
                  quat_mul(quat_inverse(outer.rotation), pose.rotation)};
}

Pose pose_blend(Pose from, Pose to, float fraction);

static inline Bounds bounds_around(Vec3 centre, Vec3 half_size) {
    return (Bounds){vec3_sub(centre, half_size), vec3_add(centre, half_size)};
}

static inline Bounds bounds_join(Bounds a, Bounds b) {
    return (Bounds){vec3_min(a.low, b.low), vec3_max(a.high, b.high)};
}

static inline Bounds bounds_include(Bounds bounds, Vec3 point) {
    return (Bounds){vec3_min(bounds.low, point), vec3_max(bounds.high, point)};
}

static inline Bounds bounds_grow(Bounds bounds, float margin) {
    return (Bounds){vec3_sub(bounds.low, vec3_all(margin)),
                    vec3_add(bounds.high, vec3_all(margin))};
}

static inline Vec3 bounds_centre(Bounds bounds) {
    return vec3_scale(vec3_add(bounds.low, bounds.high), 0.5f);
}

static inline Vec3 bounds_half_size(Bounds bounds) {
    return vec3_scale(vec3_sub(bounds.high, bounds.low), 0.5f);
}

// Boxes include their faces.
static inline bool bounds_overlap(Bounds a, Bounds b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.z <= b.high.z &&
           b.low.z <= a.high.z && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline bool bounds_contain(Bounds outer, Bounds inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.low.z <= inner.low.z &&
           inner.high.x <= outer.high.x && inner.high.y <= outer.high.y &&
           inner.high.z <= outer.high.z;
}

static inline bool bounds_hold(Bounds bounds, Vec3 point) {
    return bounds_contain(bounds, (Bounds){point, point});
}

// The upright box around `bounds` once it has been moved by `pose`.
Bounds bounds_posed(Bounds bounds, Pose pose);
