#include "render/transform.h"

Transform transform_from_pose(Pose pose) {
    return (Transform){mat3_from_quat(pose.rotation), pose.position};
}

Vec3 transform_apply(Transform transform, Vec3 point) {
    return vec3_add(transform.position, mat3_apply(transform.axes, point));
}

Transform transform_mul(Transform outer, Transform inner) {
    return (Transform){mat3_mul(outer.axes, inner.axes), transform_apply(outer, inner.position)};
}

Transform transform_moved(Transform transform, Vec3 offset) {
    return (Transform){transform.axes, transform_apply(transform, offset)};
}

Transform transform_turned(Transform transform, int axis, float angle) {
    Mat3 turn = mat3_from_quat(quat_about(vec3_axis(axis), angle));
    return (Transform){mat3_mul(transform.axes, turn), transform.position};
}

Transform transform_stretched(Transform transform, Vec3 factors) {
    Mat3 axes = {vec3_scale(transform.axes.x, factors.x), vec3_scale(transform.axes.y, factors.y),
                 vec3_scale(transform.axes.z, factors.z)};
    return (Transform){axes, transform.position};
}

Transform transform_scaled(Transform transform, float factor) {
    return transform_stretched(transform, vec3_all(factor));
}

Bounds transform_bounds(Transform transform, Bounds bounds) {
    Mat3 reach = {vec3_abs(transform.axes.x), vec3_abs(transform.axes.y),
                  vec3_abs(transform.axes.z)};
    return bounds_around(transform_apply(transform, bounds_centre(bounds)),
                         mat3_apply(reach, bounds_half_size(bounds)));
}
