// Things that go their own way: movers, doors and opponents.

#include "course/things.h"
#include "game/input.h"

#define MOVER_FRICTION 0.6f
// A mover that is switched gathers or loses its pace over this long, so as not to shed its load.
#define MOVER_EASE_TICKS 60U
#define RIDING_GAP 0.1f // a prop that starts this near the top of a mover is standing on it

#define OPPONENT_DAMPING 0.2f
#define OPPONENT_SPIN_DAMPING 1.2f
#define OPPONENT_GRIP 0.25f // of the way to the velocity that it wants, each tick
#define WAYPOINT_RADIUS 1.4f

static ByBody create_box(ByWorld *physics, const ByBodyDef *def, ByShapeDef box) {
    ByBody body = by_body_create(physics, def);
    by_shape_create(physics, body, &box);
    return body;
}

// ---- Movers: position = pos + axis · span · sin(rate · t + phase) ----

static Pose mover_pose(const Mover *mover, const Thing *thing) {
    float along = mover->span * scalar_sin(angle_after(thing->rate, thing->ticks) + thing->phase);
    return pose_at(vec3_add_scaled(mover->position, vec3_axis(mover->axis), along));
}

// Gives whatever stands on the box, and whatever stands on that, the box's motion.
static void carry_from_the_start(const Course *course, ByWorld *physics, Vec3 centre, Vec3 size,
                                 Vec3 velocity, bool *carried) {
    Bounds top = bounds_around(vec3_add(centre, vec3(0, size.y / 2, 0)),
                               vec3(size.x / 2, RIDING_GAP, size.z / 2));
    for (int i = 0; i < course->props.count; i++) {
        const Prop *prop = &course->props.items[i];
        const Thing *thing = course_thing(course, THING_PROP, i);
        Vec3 foot = vec3_sub(prop->position, vec3(0, prop_size(prop).y / 2, 0));
        if (thing->on && !carried[i] && bounds_hold(top, foot)) {
            carried[i] = true;
            by_body_set_velocity(physics, thing->body, velocity, vec3_all(0));
            carry_from_the_start(course, physics, prop->position, prop_size(prop), velocity,
                                 carried);
        }
    }
}

// A mover is already at speed when the run begins, so its load must be too.
void movers_place(Course *course, ByWorld *physics) {
    bool carried[COURSE_PROP_LIMIT] = {0};
    for (int i = 0; i < course->layout->movers.count; i++) {
        const Mover *mover = &course->layout->movers.items[i];
        Thing *thing = course_thing(course, THING_MOVER, i);
        draw_mover(course, i, thing);
        Pose pose = mover_pose(mover, thing);
        by_body_teleport(physics, thing->body, pose);
        if (thing->on) {
            float speed = mover->span * thing->rate * scalar_cos(thing->phase);
            carry_from_the_start(course, physics, pose.position, mover->size,
                                 vec3_scale(vec3_axis(mover->axis), speed), carried);
        }
    }
}

static void drive_mover(const Mover *mover, Thing *thing, ByWorld *physics) {
    if (thing->on ? thing->next < MOVER_EASE_TICKS : thing->next > 0) {
        thing->next = thing->on ? thing->next + 1 : thing->next - 1;
    }
    if (thing->next > 0) {
        float lag = 1 - (float)thing->next / MOVER_EASE_TICKS;
        thing->phase -= lag * thing->rate * TICK_SECONDS;
        thing->ticks++;
        by_body_move_to(physics, thing->body, mover_pose(mover, thing));
    }
}

// ---- Doors ----

static Pose door_pose(const Door *door, const Thing *thing) {
    float open = (float)thing->ticks / (float)ticks_from_seconds(door->seconds);
    return pose_at(vec3_add_scaled(door->position, door->slide, open * open * (3 - 2 * open)));
}

static void drive_door(const Door *door, Thing *thing, ByWorld *physics) {
    if (thing->on ? thing->ticks < ticks_from_seconds(door->seconds) : thing->ticks > 0) {
        thing->ticks = thing->on ? thing->ticks + 1 : thing->ticks - 1;
        by_body_move_to(physics, thing->body, door_pose(door, thing));
    }
}

// ---- Opponents ----

static Vec3 level_offset(Vec3 from, Vec3 to) {
    return vec3(to.x - from.x, 0, to.z - from.z);
}

static void take_next_waypoint(const Opponent *opponent, Thing *thing) {
    if (thing->next == (thing->backward ? 0 : (uint32_t)opponent->route.count - 1)) {
        thing->backward = !thing->backward;
    }
    thing->next = thing->backward ? thing->next - 1 : thing->next + 1;
}

static void drive_opponent(const Opponent *opponent, Thing *thing, ByWorld *physics) {
    if (!thing->on || thing->next >= (uint32_t)opponent->route.count) {
        return;
    }
    Vec3 position = by_body_centre(physics, thing->body);
    Vec3 way = level_offset(position, opponent->route.items[thing->next]);
    if (vec3_length(way) <= WAYPOINT_RADIUS) {
        if (opponent->route.count == 1) {
            return;
        }
        take_next_waypoint(opponent, thing);
        way = level_offset(position, opponent->route.items[thing->next]);
    }
    Vec3 velocity = by_body_velocity(physics, thing->body);
    Vec3 change = level_offset(velocity, vec3_scale(vec3_unit(way), opponent->speed));
    by_body_set_velocity(physics, thing->body, vec3_add_scaled(velocity, change, OPPONENT_GRIP),
                         by_body_spin(physics, thing->body));
}

// ---- All three ----

void movers_create(Course *course, ByWorld *physics) {
    const Layout *layout = course->layout;
    for (int i = 0; i < layout->movers.count; i++) {
        const Mover *mover = &layout->movers.items[i];
        ByBodyDef def = {.type = BY_KINEMATIC, .pose = pose_at(mover->position)};
        *course_thing(course, THING_MOVER, i) = (Thing){
            .body = create_box(physics, &def, solid_box(mover->size, MOVER_FRICTION)),
            .on = !mover->waits,
            .next = mover->waits ? 0 : MOVER_EASE_TICKS,
        };
    }
    for (int i = 0; i < layout->doors.count; i++) {
        const Door *door = &layout->doors.items[i];
        Thing *thing = course_thing(course, THING_DOOR, i);
        thing->on = door->starts_open;
        thing->ticks = door->starts_open ? ticks_from_seconds(door->seconds) : 0;
        ByBodyDef def = {.type = BY_KINEMATIC, .pose = door_pose(door, thing)};
        thing->body = create_box(physics, &def, solid_box(door->size, MOVER_FRICTION));
    }
    for (int i = 0; i < layout->opponents.count; i++) {
        const Opponent *opponent = &layout->opponents.items[i];
        ByBodyDef def = {.pose = pose_at(opponent->position),
                         .linear_damping = OPPONENT_DAMPING,
                         .angular_damping = OPPONENT_SPIN_DAMPING};
        ByShapeDef box = solid_box(opponent->size, opponent->friction);
        box.mass = opponent->mass;
        *course_thing(course, THING_OPPONENT, i) = (Thing){
            .body = create_box(physics, &def, box),
            .on = !opponent->waits,
            .next = opponent->route.count > 1,
        };
    }
}

void movers_drive(Course *course, ByWorld *physics) {
    const Layout *layout = course->layout;
    for (int i = 0; i < layout->movers.count; i++) {
        drive_mover(&layout->movers.items[i], course_thing(course, THING_MOVER, i), physics);
    }
    for (int i = 0; i < layout->doors.count; i++) {
        drive_door(&layout->doors.items[i], course_thing(course, THING_DOOR, i), physics);
    }
    for (int i = 0; i < layout->opponents.count; i++) {
        drive_opponent(&layout->opponents.items[i], course_thing(course, THING_OPPONENT, i),
                       physics);
    }
}
