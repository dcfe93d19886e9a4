// Crates and balls: making them, firing them from launchers, and welding the magnetic ones.

#include "course/things.h"
#include "game/input.h"

#define PROP_RESTITUTION 0.05f
#define MUZZLE_LENGTH 1.1f
#define OUT_OF_PLAY_Y (-60.0f)

#define WELD_GAP 0.04f
#define WELD_SPEED 0.9f
#define WELD_RISE 0.6f // of the two boxes' mean height: less, and they are side by side

static void mark_ammunition(Course *course) {
    ARRAY_EACH (launcher, &course->layout->launchers) {
        ARRAY_EACH (id, &launcher->balls) {
            course_thing(course, THING_PROP, layout_find_prop(course->layout, *id))->on = false;
        }
    }
}

static Pose start_of(const Course *course, int index) {
    Pose pose = prop_pose(&course->props.items[index]);
    pose.position.y = course_thing(course, THING_PROP, index)->on ? pose.position.y : OUT_OF_PLAY_Y;
    return pose;
}

// Until it is fired, a ball is held still and meets nothing.
void props_create(Course *course, ByWorld *physics) {
    for (int i = 0; i < course->props.count; i++) {
        course_thing(course, THING_PROP, i)->on = true;
    }
    mark_ammunition(course);
    for (int i = 0; i < course->props.count; i++) {
        const Prop *prop = &course->props.items[i];
        Thing *thing = course_thing(course, THING_PROP, i);
        ByShapeDef shape = solid_box(prop->size, prop->friction);
        shape.kind = prop->radius > 0 ? BY_SPHERE : BY_BOX;
        shape.radius = prop->radius;
        shape.mass = prop->mass;
        shape.restitution = PROP_RESTITUTION;
        shape.ignores = thing->on ? 0 : UINT32_MAX;
        shape.user = (uint32_t)prop->tag;
        thing->body = by_body_create(physics, &(ByBodyDef){
                                                  .type = thing->on ? BY_DYNAMIC : BY_KINEMATIC,
                                                  .pose = start_of(course, i),
                                                  .linear_damping = prop->damping,
                                                  .angular_damping = prop->angular_damping,
                                              });
        thing->shape = by_shape_create(physics, thing->body, &shape);
    }
}

void props_place(Course *course, ByWorld *physics) {
    for (int i = 0; i < course->props.count; i++) {
        ByBody body = course_thing(course, THING_PROP, i)->body;
        by_body_teleport(physics, body, start_of(course, i));
        if (course_thing(course, THING_PROP, i)->on) {
            by_body_set_velocity(physics, body, vec3_all(0), vec3_all(0));
        }
    }
}

// ---- Launchers ----

static void bring_into_play(Thing *ball, ByWorld *physics) {
    ByShapeDef shape;
    by_shape_get(physics, ball->shape, &shape);
    shape.ignores = 0;
    by_shape_set(physics, ball->shape, &shape);
    by_body_set_type(physics, ball->body, BY_DYNAMIC);
    ball->on = true;
}

void launchers_fire(Course *course, ByWorld *physics, GameEvents *events) {
    for (int i = 0; i < course->layout->launchers.count; i++) {
        const Launcher *launcher = &course->layout->launchers.items[i];
        Thing *thing = course_thing(course, THING_LAUNCHER, i);
        if (!thing->on || thing->next >= (uint32_t)launcher->balls.count) {
            continue;
        }
        float due = (float)((double)launcher->first + (double)launcher->gap * thing->next);
        if (thing->ticks++ < ticks_from_seconds(due)) {
            continue;
        }
        const char *id = launcher->balls.items[thing->next++];
        Thing *ball = course_thing(course, THING_PROP, layout_find_prop(course->layout, id));
        Vec3 aim = vec3_unit(launcher->aim);
        Vec3 muzzle = vec3_add_scaled(launcher->position, aim, MUZZLE_LENGTH);
        by_body_teleport(physics, ball->body, pose_at(muzzle));
        bring_into_play(ball, physics);
        by_body_set_velocity(physics, ball->body, vec3_scale(aim, launcher->speed), vec3_all(0));
        ARRAY_PUSH(events, (GameEvent){GAME_LAUNCHED, .index = i, .position = muzzle,
                                       .strength = launcher->speed});
    }
}

// ---- Magnets ----

static bool is_magnet(const Course *course, int index) {
    const Prop *prop = &course->props.items[index];
    return prop->magnetic && prop->radius == 0 && course_thing(course, THING_PROP, index)->on;
}

static bool is_within_gap(const Course *course, const ByWorld *physics, int upper, int lower) {
    ByCollider found[COURSE_PROP_LIMIT];
    ByShapeDef reach =
        solid_box(vec3_add(course->props.items[upper].size, vec3_all(2 * WELD_GAP)), 0);
    reach.pose = by_body_pose(physics, course_thing(course, THING_PROP, upper)->body);
    int count = by_world_overlap(physics, &reach, NULL, found, COUNT_OF(found));
    ByBody wanted = course_thing(course, THING_PROP, lower)->body;
    for (int i = 0; i < int_min(count, COUNT_OF(found)); i++) {
        if (found[i].body.index == wanted.index && found[i].body.generation == wanted.generation) {
            return true;
        }
    }
    return false;
}

static bool sits_on(const Course *course, const ByWorld *physics, int upper, int lower) {
    Vec3 top = course->props.items[upper].size, base = course->props.items[lower].size;
    Vec3 offset = vec3_sub(course_prop_position(course, physics, upper),
                           course_prop_position(course, physics, lower));
    float aside = scalar_min(base.x, base.z) / 2;
    if (offset.y < WELD_RISE * (top.y + base.y) / 2 ||
        offset.y > (vec3_length(top) + vec3_length(base)) / 2 + WELD_GAP ||
        offset.x * offset.x + offset.z * offset.z > aside * aside) {
        return false;
    }
    Vec3 closing =
        vec3_sub(by_body_velocity(physics, course_thing(course, THING_PROP, upper)->body),
                 by_body_velocity(physics, course_thing(course, THING_PROP, lower)->body));
    return vec3_length(closing) <= WELD_SPEED && is_within_gap(course, physics, upper, lower);
}

static void weld_if_stacked(Course *course, ByWorld *physics, int later, int earlier,
                            GameEvents *events) {
    Thing *a = course_thing(course, THING_PROP, earlier);
    Thing *b = course_thing(course, THING_PROP, later);
    int upper = sits_on(course, physics, later, earlier)   ? later
                : sits_on(course, physics, earlier, later) ? earlier
                                                           : -1;
    if (upper >= 0) {
        Vec3 seam =
            vec3_lerp(by_body_centre(physics, a->body), by_body_centre(physics, b->body), 0.5f);
        by_joint_create(
            physics, &(ByJointDef){.kind = BY_FIXED, .a = a->body, .b = b->body, .anchor = seam});
        b->welds |= (uint64_t)1 << earlier;
        ARRAY_PUSH(events, (GameEvent){GAME_WELDED, .index = upper, .position = seam});
    }
}

// Only the layout's own props can be magnetic, and `welds` has a bit for each of those.
void magnets_weld(Course *course, ByWorld *physics, GameEvents *events) {
    _Static_assert(LAYOUT_PROP_LIMIT <= 64, "a bit for each prop");
    for (int later = 1; later < course->layout->props.count; later++) {
        for (int earlier = 0; earlier < later && is_magnet(course, later); earlier++) {
            if (is_magnet(course, earlier) &&
                !(course_thing(course, THING_PROP, later)->welds >> earlier & 1)) {
                weld_if_stacked(course, physics, later, earlier, events);
            }
        }
    }
}
