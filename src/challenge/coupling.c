#include "challenge/coupling.h"

#include <assert.h>

// A body that has strayed from the plane comes back by this share of the way each second, or half
// of it each tick, but no faster than the second figure.
#define RETURN_RATE 30.0f
#define FASTEST_RETURN 3.0f

// A ball catches as much wind as a cube this much narrower.
#define BALL_SHARE 0.6f

#define NOZZLE_LENGTH 0.6f
#define EXHAUST_RADIUS 0.55f
#define EXHAUST_DYE 0.006f // a tick, for each newton

#define STIR_PITCH 0.75f // metres between the places at which a door or a mover stirs the air
enum {
    MOST_STIRS = 12 // each way
};

// ---- Making it ----

static bool joint_leaves_plane(const Part *part) {
    const PartJoint *joint = &part->type->joint;
    bool is_across = scalar_abs(rotation_vector(part->rotation, joint->axis).x) > 0.5f;
    return joint->kind == JOINT_REVOLUTE ? !is_across : joint->kind == JOINT_PRISMATIC && is_across;
}

static void add_machine(Coupling *coupling) {
    const Machine *machine = coupling->machine;
    const Blueprint *blueprint = machine_blueprint(machine);
    const Structure *structure = machine_structure(machine);
    for (int i = 0; i < structure->body_count; i++) {
        ByBody body = machine_body(machine, i);
        ARRAY_PUSH(&coupling->floaters,
                   (Floater){body, .grid = i, .is_held = true,
                             .depth = by_body_centre(coupling->physics, body).x});
    }
    Floater *floaters = coupling->floaters.items;
    assert(floaters); // a machine has a core, and so a body
    bool *carried = memory_zeroed((size_t)blueprint->parts.count, sizeof *carried);
    for (int i = 0; i < blueprint->parts.count; i++) {
        const Part *part = &blueprint->parts.items[i];
        const PartLink *link = &structure->links.items[i];
        sail_add_box(&floaters[link->body].sail, cell_box_bounds(part_cells(part)));
        if (link->host < 0 || link->seized || !joint_leaves_plane(part)) {
            continue;
        }
        memset(carried, 0, (size_t)blueprint->parts.count * sizeof *carried);
        structure_carried(structure, i, carried);
        for (int other = 0; other < blueprint->parts.count; other++) {
            floaters[structure->links.items[other].body].is_held &= !carried[other];
        }
    }
    memory_free(carried);
}

Coupling coupling_create(const Course *course, ByWorld *physics, const Machine *machine) {
    Coupling coupling = {course, physics, machine};
    if (machine) {
        add_machine(&coupling);
    }
    for (int i = 0; i < course->props.count; i++) {
        const Prop *prop = &course->props.items[i];
        Floater floater = {course_thing(course, THING_PROP, i)->body, .grid = -1, .is_held = true};
        Vec3 half = vec3_scale(prop_size(prop), prop->radius > 0 ? BALL_SHARE / 2 : 0.5f);
        sail_add_box(&floater.sail, bounds_around(vec3_all(0), half));
        ARRAY_PUSH(&coupling.floaters, floater);
    }
    return coupling;
}

void coupling_destroy(Coupling *coupling) {
    ARRAY_EACH (floater, &coupling->floaters) {
        ARRAY_FREE(&floater->sail);
    }
    ARRAY_FREE(&coupling->floaters);
}

// ---- The plane ----

static float return_speed(float strayed) {
    return scalar_abs(strayed) < 1e-6f
               ? 0
               : scalar_clamp(-RETURN_RATE * strayed, -FASTEST_RETURN, FASTEST_RETURN);
}

// Every body starts unturned, so it is in the plane while its own X is still the world's.
void coupling_hold_to_plane(const Coupling *coupling) {
    ByWorld *physics = coupling->physics;
    ARRAY_EACH (floater, &coupling->floaters) {
        ByBody body = floater->body;
        if (!floater->is_held || by_body_type(physics, body) != BY_DYNAMIC) {
            continue;
        }
        Vec3 velocity = by_body_velocity(physics, body), spin = by_body_spin(physics, body);
        Vec3 axle = quat_rotate(by_body_pose(physics, body).rotation, vec3_axis(0));
        velocity.x = return_speed(by_body_centre(physics, body).x - floater->depth);
        spin.y = return_speed(-axle.z);
        spin.z = return_speed(axle.y);
        by_body_set_velocity(physics, body, velocity, spin);
    }
}

// ---- The air ----

// The fluid's own walls cannot move, so a box that does holds the air in it to its own speed.
static void stir(const Coupling *coupling, Air *air, ThingKind kind, int index, Vec3 size) {
    ByBody body = course_thing(coupling->course, kind, index)->body;
    Vec3 centre = by_body_pose(coupling->physics, body).position;
    Vec3 velocity = by_body_velocity(coupling->physics, body);
    int rows = int_min((int)(size.y / STIR_PITCH) + 1, MOST_STIRS);
    int columns = int_min((int)(size.z / STIR_PITCH) + 1, MOST_STIRS);
    Vec3 pitch = vec3(0, size.y / (float)rows, size.z / (float)columns);
    for (int i = 0; i < rows * columns && scalar_abs(centre.x) < size.x / 2; i++) {
        int row = i / columns, column = i % columns;
        Vec3 steps = vec3(0, (float)(2 * row + 1 - rows), (float)(2 * column + 1 - columns));
        air_stir(air, vec3_add_scaled(centre, vec3_mul(steps, pitch), 0.5f),
                 scalar_max(pitch.y, pitch.z), velocity);
    }
}

void coupling_drag(const Coupling *coupling, Air *air) {
    ByWorld *physics = coupling->physics;
    ARRAY_EACH (floater, &coupling->floaters) {
        if (by_body_type(physics, floater->body) == BY_DYNAMIC) {
            Pose frame = floater->grid < 0 ? by_body_pose(physics, floater->body)
                                           : machine_grid_pose(coupling->machine, floater->grid);
            sail_catch(&floater->sail, frame, physics, floater->body, air);
        }
    }
    const Layout *layout = coupling->course->layout;
    for (int i = 0; i < layout->movers.count; i++) {
        stir(coupling, air, THING_MOVER, i, layout->movers.items[i].size);
    }
    for (int i = 0; i < layout->doors.count; i++) {
        stir(coupling, air, THING_DOOR, i, layout->doors.items[i].size);
    }
}

float coupling_blow(const Coupling *coupling, Air *air) {
    const Machine *machine = coupling->machine;
    float total = 0;
    for (int i = 0; machine && i < machine_blueprint(machine)->parts.count; i++) {
        Vec3 thrust = machine_thrust(machine, i);
        if (!vec3_is_zero(thrust)) {
            Vec3 nozzle = vec3_add_scaled(machine_part_pose(machine, i).position, vec3_unit(thrust),
                                          -NOZZLE_LENGTH);
            air_push(air, nozzle, EXHAUST_RADIUS, vec3_negate(thrust),
                     EXHAUST_DYE * vec3_length(thrust));
            total += vec3_length(thrust);
        }
    }
    return total;
}
