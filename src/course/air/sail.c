#include "course/air/sail.h"

#include "course/things.h"

#define STRIP_WIDTH 0.5f
#define DRAG_COEFFICIENT 1.1f
#define STAND_OFF 0.25f // the wind is read this far before a face

enum {
    MOST_STRIPS = 16 // each way, for one box
};

static int across(int axis) {
    return 3 - axis;
}

static Vec3 with_part(Vec3 v, int axis, float value) {
    return vec3(v.x, axis == 1 ? value : v.y, axis == 2 ? value : v.z);
}

static void add_strip(Sail *sail, Strip added) {
    int side = across(added.axis);
    ARRAY_EACH (strip, sail) {
        if (strip->axis == added.axis &&
            vec3_get(strip->box.low, side) == vec3_get(added.box.low, side)) {
            strip->box = bounds_join(strip->box, added.box);
            return;
        }
    }
    ARRAY_PUSH(sail, added);
}

void sail_add_box(Sail *sail, Bounds box) {
    for (int axis = 1; axis <= 2; axis++) {
        int side = across(axis);
        float low = vec3_get(box.low, side), width = vec3_get(box.high, side) - low;
        int count = int_clamp(scalar_to_int(scalar_ceil(width / STRIP_WIDTH)), 1, MOST_STRIPS);
        float each = width / (float)count;
        for (int i = 0; i < count; i++) {
            Bounds strip = {with_part(box.low, side, low + each * (float)i),
                            with_part(box.high, side, low + each * (float)(i + 1))};
            add_strip(sail, (Strip){axis, strip});
        }
    }
}

void sail_catch(const Sail *sail, Pose frame, ByWorld *physics, ByBody body, Air *air) {
    // However light it is, one tick may not take it past the wind's own speed.
    float firmest = by_body_mass(physics, body).mass / (2 * TICK_SECONDS * (float)sail->count);
    float pressure = air_slice(air)->density * DRAG_COEFFICIENT / 2, reach = 0;
    Vec3 centre = by_body_centre(physics, body), total = {0}, torque = {0};
    ARRAY_EACH (strip, sail) {
        Vec3 half = bounds_half_size(strip->box);
        Vec3 middle = pose_apply(frame, bounds_centre(strip->box));
        Vec3 along = quat_rotate(frame.rotation, vec3_axis(strip->axis));
        float area = 4 * half.x * vec3_get(half, across(strip->axis));
        reach = scalar_max(reach, vec3_get(half, strip->axis));
        for (int end = -1; end <= 1; end += 2) {
            Vec3 normal = vec3_scale(along, (float)end);
            Vec3 face = vec3_add_scaled(middle, normal, vec3_get(half, strip->axis));
            Vec3 wind = vec3_sub(air_velocity(air, vec3_add_scaled(face, normal, STAND_OFF)),
                                 by_body_velocity_at(physics, body, face));
            float firmness = scalar_min(pressure * area * vec3_length(wind), firmest);
            Vec3 force = vec3_scale(normal, firmness * scalar_min(vec3_dot(wind, normal), 0));
            total = vec3_add(total, force);
            torque = vec3_add(torque, vec3_cross(vec3_sub(face, centre), force));
        }
    }
    by_body_add_force(physics, body, total, centre);
    by_body_add_torque(physics, body, torque);
    air_push(air, centre, reach + STAND_OFF, vec3_negate(total), 0);
}
