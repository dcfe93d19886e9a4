// What carries things along without moving itself: belts and wind.

#include "course/things.h"

#define BELT_GRIP 0.3f // of the way to the belt's speed, each tick

enum {
    TOUCH_LIMIT = 64
};

// ---- Belts ----
// The surface really moves, so a machine drives on it as on a moving floor. A prop is also drawn
// straight to the belt's speed, so that a ball is carried rather than spun.

void belt_set_surface(const Course *course, ByWorld *physics, int piece) {
    const Piece *source = &course->layout->pieces.items[piece];
    const Thing *belt = course_thing(course, THING_PIECE, piece);
    Vec3 velocity =
        vec3_scale(vec3_unit(source->belt.direction), belt->on ? source->belt.speed : 0);
    ByShapeDef shape;
    by_shape_get(physics, belt->shape, &shape);
    shape.surface_velocity = quat_unrotate(piece_pose(source).rotation, velocity);
    by_shape_set(physics, belt->shape, &shape);
    by_body_wake(physics, belt->body);
}

static int belt_of(const ByTouch *touch) {
    return (int)(touch->other.shape_user >> SHAPE_BELT_SHIFT) - 1;
}

static bool is_first_touch_of_its_belt(const ByTouch *touches, int index) {
    for (int i = 0; i < index; i++) {
        if (belt_of(&touches[i]) == belt_of(&touches[index])) {
            return false;
        }
    }
    return true;
}

static void carry(const Course *course, ByWorld *physics, ByBody body) {
    ByTouch touches[TOUCH_LIMIT];
    int count = int_min(by_body_touches(physics, body, touches, TOUCH_LIMIT), TOUCH_LIMIT);
    for (int i = 0; i < count; i++) {
        int piece = belt_of(&touches[i]);
        if (piece < 0 || piece >= course->layout->pieces.count) {
            continue;
        }
        // Another's shape may have the same bits in its `user`.
        const Thing *thing = course_thing(course, THING_PIECE, piece);
        if (thing->on && thing->body.index == touches[i].other.body.index &&
            is_first_touch_of_its_belt(touches, i)) {
            const Belt *belt = &course->layout->pieces.items[piece].belt;
            Vec3 way = vec3_unit(belt->direction), velocity = by_body_velocity(physics, body);
            float change = BELT_GRIP * (belt->speed - vec3_dot(velocity, way));
            by_body_set_velocity(physics, body, vec3_add_scaled(velocity, way, change),
                                 by_body_spin(physics, body));
        }
    }
}

void belts_carry(Course *course, ByWorld *physics) {
    uint32_t running = 0;
    for (int i = 0; i < course->layout->pieces.count; i++) {
        Thing *belt = course_thing(course, THING_PIECE, i);
        belt->ticks += belt->on;
        running += belt->on;
    }
    for (int i = 0; i < course->props.count && running; i++) {
        if (course_thing(course, THING_PROP, i)->on) {
            carry(course, physics, course_thing(course, THING_PROP, i)->body);
        }
    }
}

// ---- Wind: F = force · (1 + gust · (0.6 sin 0.7t + 0.4 sin(1.9t + 1.3))) on each body ----

float course_wind_force(const Course *course, int wind) {
    const Wind *source = &course->layout->winds.items[wind];
    const Thing *thing = course_thing(course, THING_WIND, wind);
    float swell = 0.6f * scalar_sin(angle_after(0.7f, thing->ticks));
    float flurry = 0.4f * scalar_sin(angle_after(1.9f, thing->ticks) + 1.3f);
    return thing->on ? source->force * (1 + source->gust * (swell + flurry)) : 0;
}

// The speed of a wind that would press so hard on a wheel or a small crate.
Vec3 course_wind_at(const Course *course, Vec3 place) {
    const float speed_at_a_newton = 2;
    Vec3 force = {0};
    for (int i = 0; i < course->layout->winds.count; i++) {
        const Wind *wind = &course->layout->winds.items[i];
        if (bounds_hold(bounds_around(wind->position, vec3_scale(wind->size, 0.5f)), place)) {
            force =
                vec3_add_scaled(force, vec3_unit(wind->direction), course_wind_force(course, i));
        }
    }
    return vec3_scale(vec3_unit(force), speed_at_a_newton * scalar_sqrt(vec3_length(force)));
}

static void blow(ByWorld *physics, ByBody body, Bounds box, Vec3 impulse) {
    Vec3 centre = by_body_centre(physics, body);
    if (by_body_type(physics, body) == BY_DYNAMIC && bounds_hold(box, centre)) {
        by_body_add_impulse(physics, body, impulse, centre);
    }
}

void winds_blow(Course *course, ByWorld *physics, const Visitors *visitors) {
    for (int i = 0; i < course->layout->winds.count; i++) {
        const Wind *wind = &course->layout->winds.items[i];
        Thing *thing = course_thing(course, THING_WIND, i);
        if (!thing->on) {
            continue;
        }
        Bounds box = bounds_around(wind->position, vec3_scale(wind->size, 0.5f));
        Vec3 impulse =
            vec3_scale(vec3_unit(wind->direction), course_wind_force(course, i) * TICK_SECONDS);
        for (int moving = 0; moving < course_pose_count(course); moving++) {
            blow(physics, course->things.items[moving].body, box, impulse);
        }
        for (int visitor = 0; visitor < visitors->body_count; visitor++) {
            blow(physics, visitors->bodies[visitor], box, impulse);
        }
        thing->ticks++;
    }
}
