// The commonest contact of all has a closed form: a wheel, upright enough to roll, whose tread
// stays on one face of a box that is not turning.
#pragma once

#include "physics/collide/space.h"
#include "physics/geometry/manifold.h"

// Returns false for anything else. The manifold is about the centre of the wheel's body, and has no
// points if the two are too far apart to meet in this step.
static inline bool wheel_on_face(const Presence *own, const Form *wheel, const Presence *other,
                                 const Form *box, Manifold *manifold) {
    if (wheel->kind != BY_CYLINDER || box->kind != BY_BOX || !vec3_is_zero(other->spin)) {
        return false;
    }
    Vec3 hub = vec3_sub(wheel->centre, own->centre), axle = wheel->axes.y;
    Vec3 velocity = vec3_sub(vec3_add(own->velocity, vec3_cross(own->spin, hub)), other->velocity);
    Vec3 local = mat3_unapply(box->axes, vec3_sub(wheel->centre, box->centre));
    Vec3 out = vec3_sub(vec3_abs(local), box->size), pace = vec3_abs(velocity);
    int face = out.y > 0 ? 1 : out.x > 0 ? 0 : 2;
    float height = vec3_get(out, face), radius = wheel->size.x, half_width = wheel->size.y;
    Vec3 down = vec3_scale(mat3_column(&box->axes, face), -scalar_sign(vec3_get(local, face)));
    float lean = vec3_dot(axle, down), closing = scalar_max(vec3_dot(velocity, down) * TICK, 0);
    if (height <= 0 || lean * lean > 0.5f || closing > SWEPT_MOTION) {
        return false;
    }
    float upright = scalar_sqrt(1 - lean * lean), travel = (pace.x + pace.y + pace.z) * TICK;
    float wobble = vec3_length(vec3_cross(own->spin, axle));
    Vec3 outward = vec3_add_scaled(down, axle, -lean);

    // Near an edge, the lowest line of the tread must be on the face, and not sunk into it.
    float within = -(radius + half_width + travel);
    if ((out.x < within) + (out.y < within) + (out.z < within) < 2) {
        Vec3 middle = vec3_add_scaled(local, mat3_unapply(box->axes, outward), radius / upright);
        out = vec3_sub(
            vec3_add_scaled(vec3_abs(middle), vec3_abs(mat3_unapply(box->axes, axle)), half_width),
            box->size);
        within = -(LIP + travel + wobble * (radius + half_width) * TICK);
        if ((face != 0 && out.x >= within) || (face != 1 && out.y >= within) ||
            (face != 2 && out.z >= within) || height - radius * upright < -CONTACT_MARGIN) {
            return false;
        }
    }
    float widest = CONTACT_MARGIN + closing + wobble * half_width * TICK;
    Vec3 tread = vec3_add_scaled(hub, outward, radius / upright);
    manifold->normal = down;
    manifold->count = 0;
    for (int side = 0; side < 2; side++) {
        float along = side ? -half_width : half_width;
        float gap = height - radius * upright - along * lean;
        manifold->points[manifold->count] = (ManifoldPoint){
            vec3_add_scaled(vec3_add_scaled(tread, axle, along), down, gap / 2), gap};
        manifold->count += gap <= widest;
    }
    return true;
}
