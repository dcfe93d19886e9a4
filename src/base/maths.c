#include "base/maths.h"

Quat quat_unit(Quat q) {
    float length = scalar_sqrt(quat_dot(q, q));
    if (!(length > 1e-12f)) {
        return QUAT_IDENTITY;
    }
    return (Quat){q.x / length, q.y / length, q.z / length, q.w / length};
}

Quat quat_about(Vec3 unit_axis, float angle) {
    Vec3 v = vec3_scale(unit_axis, scalar_sin(angle / 2));
    return (Quat){v.x, v.y, v.z, scalar_cos(angle / 2)};
}

Quat quat_between(Vec3 from, Vec3 to) {
    float w = 1 + vec3_dot(from, to);
    if (w < 1e-6f) {
        Vec3 axis = vec3_perpendicular(from);
        return (Quat){axis.x, axis.y, axis.z, 0};
    }
    Vec3 v = vec3_cross(from, to);
    return quat_unit((Quat){v.x, v.y, v.z, w});
}

Quat quat_blend(Quat from, Quat to, float fraction) {
    float keep = 1 - fraction;
    float take = fraction * scalar_sign(quat_dot(from, to));
    return quat_unit((Quat){from.x * keep + to.x * take, from.y * keep + to.y * take,
                            from.z * keep + to.z * take, from.w * keep + to.w * take});
}

// Works from whichever component is largest, which is the one known most precisely.
Quat quat_from_mat3(Mat3 rotation) {
    Vec3 x = rotation.x, y = rotation.y, z = rotation.z;
    if (x.x + y.y + z.z > 0) {
        return quat_unit((Quat){y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z});
    }
    if (x.x >= y.y && x.x >= z.z) {
        return quat_unit((Quat){1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y});
    }
    if (y.y >= z.z) {
        return quat_unit((Quat){x.y + y.x, 1 + y.y - x.x - z.z, y.z + z.y, z.x - x.z});
    }
    return quat_unit((Quat){z.x + x.z, y.z + z.y, 1 + z.z - x.x - y.y, x.y - y.x});
}

Vec3 quat_to_turn(Quat q) {
    Vec3 axis = vec3_scale(vec3(q.x, q.y, q.z), scalar_sign(q.w));
    float sine = vec3_length(axis);
    return vec3_scale(axis, sine > 1e-6f ? 2 * scalar_atan2(sine, scalar_abs(q.w)) / sine : 2);
}

Pose pose_blend(Pose from, Pose to, float fraction) {
    return (Pose){vec3_lerp(from.position, to.position, fraction),
                  quat_blend(from.rotation, to.rotation, fraction)};
}

Bounds bounds_posed(Bounds bounds, Pose pose) {
    Mat3 axes = mat3_from_quat(pose.rotation);
    Mat3 spread = {vec3_abs(axes.x), vec3_abs(axes.y), vec3_abs(axes.z)};
    return bounds_around(vec3_add(pose.position, mat3_apply(axes, bounds_centre(bounds))),
                         mat3_apply(spread, bounds_half_size(bounds)));
}
