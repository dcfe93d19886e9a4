// Wheels' motors and brakes. A tyre grips well enough to stand a short machine on its end, so
// neither changes a wheel's speed faster than the machine can follow on all its wheels. If a kerb
// throws one end up, or it starts to climb a wall, the motors let go until it comes down.

#include "machine/mass.h"
#include "machine/running/state.h"

// A wheel gives all its torque up to two thirds of its top speed, and from there falls off to none.
#define STIFFNESS 3
// Of the acceleration that would just lift an axle. The wheels' own inertia takes most of the rest.
#define SAFE_SHARE 0.78f
#define LEAST_FOOTING 0.4f
#define USUAL_FOOTING 0.8f // for a machine whose centre of mass is not between its wheels
#define MOST_FOOTING 1.4f
// In m/s². Below the first, the second is taken instead, so that wheels still turn in no gravity.
#define LEAST_GRAVITY 0.25f
#define STAND_IN_GRAVITY 2.0f
// The sine of 40°. A machine climbs the highest step that it can without pitching further.
#define REARING_SLOPE 0.65f
#define WALL_FORESIGHT 0.3f // seconds for which one that runs up a wall goes on rising
#define WALL_SLOPE 0.2f     // a surface whose normal rises by less holds nothing up

static Vec3 own_centre_of_mass(const Machine *machine) {
    MassSum sum = {0};
    for (int i = 0; i < machine->blueprint.parts.count; i++) {
        if (!machine->structure.links.items[i].disconnected) {
            mass_add_part(&sum, &machine->blueprint.parts.items[i]);
        }
    }
    return mass_total(&sum).centre;
}

void wheels_measure(Machine *machine) {
    Bounds contacts = BOUNDS_EMPTY;
    int chassis = -1;
    ARRAY_EACH (device, &machine->devices) {
        const Part *part = device->part;
        if (device_is_own_wheel(machine, device)) {
            contacts = bounds_include(
                contacts, vec3_sub(cell_centre(part->cell), vec3(0, part->type->radius, 0)));
            chassis = chassis < 0 ? device->host : chassis;
        }
    }
    Vec3 centre = own_centre_of_mass(machine);
    float base = scalar_min(contacts.high.z - centre.z, centre.z - contacts.low.z);
    float height = scalar_max(centre.y - contacts.low.y, CELL_SIZE / 2);
    machine->footing = base > CELL_SIZE / 4
                           ? scalar_clamp(SAFE_SHARE * base / height, LEAST_FOOTING, MOST_FOOTING)
                           : USUAL_FOOTING;
    machine->chassis = base > CELL_SIZE / 4 ? chassis : -1;
}

// Of the points at which bodies rest on something: all of them, and those behind the middle.
typedef struct {
    int all, behind;
} Supports;

static void add_supports(Supports *supports, Machine *machine, ByBody body, Vec3 middle,
                         Vec3 ahead) {
    senses_gather_touches(machine, body);
    ARRAY_EACH (touch, &machine->touches) {
        if (touch->impulse > 0 && -touch->normal.y > WALL_SLOPE) {
            supports->all++;
            supports->behind += vec3_dot(vec3_sub(touch->point, middle), ahead) < 0;
        }
    }
}

// A step is no wall to a wheel whose axle has got above it.
static bool faces_a_wall(const Machine *machine, const Device *wheel, Vec3 middle, Vec3 ahead) {
    Vec3 axle = machine_part_pose(machine, wheel->index).position;
    Vec3 level = vec3_unit_or(vec3(ahead.x, 0, ahead.z), ahead);
    if (vec3_dot(vec3_sub(axle, middle), ahead) < 0) {
        return false;
    }
    ByHit hit = by_world_ray(machine->world, axle, level, wheel->part->type->radius + CELL_SIZE,
                             &machine->filter);
    return hit.hit && hit.normal.y < WALL_SLOPE;
}

float wheels_rearing(Machine *machine) {
    if (machine->chassis < 0) {
        return 0;
    }
    ByBody chassis = machine_body(machine, machine->chassis);
    Vec3 forward = quat_rotate(by_body_pose(machine->world, chassis).rotation, vec3_axis(2));
    float way = scalar_sign(forward.y);
    Vec3 ahead = vec3_scale(forward, way);
    float rise = vec3_cross(by_body_spin(machine->world, chassis), ahead).y;
    if (ahead.y + WALL_FORESIGHT * scalar_max(rise, 0) < REARING_SLOPE) {
        return 0;
    }
    Vec3 middle = by_body_centre(machine->world, chassis);
    Supports whole = {0}, wheels = {0};
    for (int i = 0; i < machine->bodies.count; i++) {
        if (machine->bodies.items[i].piece == machine->bodies.items[machine->chassis].piece) {
            add_supports(&whole, machine, machine_body(machine, i), middle, ahead);
        }
    }
    bool rears = ahead.y >= REARING_SLOPE;
    ARRAY_EACH (device, &machine->devices) {
        if (device_is_own_wheel(machine, device)) {
            rears = rears || faces_a_wall(machine, device, middle, ahead);
            add_supports(&wheels, machine, device_body(machine, device), middle, ahead);
        }
    }
    // One that rests on anything but its lower wheels, such as its tail, may drive on.
    return rears && whole.all <= wheels.behind ? way : 0;
}

// The most that its speed may change in a tick, in rad/s.
static float speed_step(const Machine *machine, const Device *wheel) {
    float gravity = -by_world_gravity(machine->world).y;
    gravity = gravity < LEAST_GRAVITY ? STAND_IN_GRAVITY : gravity;
    return machine->footing * gravity * TICK / wheel->part->type->radius;
}

float wheels_ease_throttle(const Machine *machine, const Device *wheel, float wanted) {
    DeviceState *state = device_state(machine, wheel);
    float step = speed_step(machine, wheel) / wheel->rating.speed;
    // The tyres must also push against the drag, which leaves less for speeding up.
    float drag = scalar_clamp(state->command * LINEAR_DAMPING * TICK, -step / 2, step / 2);
    float eased = scalar_clamp(state->brake > SIGNAL_ON ? 0 : wanted, state->command - drag - step,
                               state->command - drag + step);
    device_flag(state, DEVICE_SLOWING, scalar_abs(eased) < scalar_abs(state->command));
    state->command = eased;
    return eased;
}

ByMotor wheels_motor(const Machine *machine, const Device *wheel, float curvature, float rearing) {
    const DeviceState *state = device_state(machine, wheel);
    float share = state->signal * steering_wheel_share(machine, wheel, curvature);
    float target = share * wheel->sense * wheel->rating.speed;
    float lifting =
        rearing * rotation_vector(wheel->part->rotation, wheel->part->type->joint.axis).x;
    if (lifting != 0 &&
        lifting * (target - by_joint_state(machine->world, state->joint).speed) > 0) {
        return (ByMotor){0};
    }
    return (ByMotor){
        .mode = BY_MOTOR_SPEED,
        .target = target,
        .max_force = wheel->rating.force,
        .gain = state->flags & DEVICE_SLOWING
                    ? 0
                    : STIFFNESS * wheel->rating.force / wheel->rating.speed,
    };
}

ByMotor wheels_brake(const Machine *machine, const Device *wheel) {
    const DeviceState *state = device_state(machine, wheel);
    float speed = by_joint_state(machine->world, state->joint).speed;
    float step = speed_step(machine, wheel);
    return (ByMotor){
        .mode = BY_MOTOR_SPEED,
        .target = speed - scalar_clamp(speed, -step, step),
        .max_force = state->brake * scalar_max(wheel->part->type->brake, wheel->rating.force),
    };
}
