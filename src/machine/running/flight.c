// The flight controller. Three loops (height, lean and loiter) ask for lift and for pitch, yaw and
// roll, and craft.c turns that into a throttle for each thruster. It does nothing else.

#include "machine/running/attitude.h"
#include "machine/running/craft.h"

// Height error sets a rate of climb, whose error sets an acceleration.
#define MOST_CLIMB 4.5f // m/s
#define HEIGHT_GAIN 1.5f
#define CLIMB_GAIN 3.2f
#define LIFT_TRIM_GAIN 1.1f
#define MOST_LIFT_TRIM 5.0f
#define LEAST_UPRIGHTNESS 0.25f // leaning further, it stops paying for the lean with throttle

// A stick, or else drift, sets a lean, whose error sets a turning effort.
#define MOST_LEAN 0.38f   // rad
#define LOITER_GAIN 0.22f // rad for each m/s
#define LEAN_GAIN 5.5f
#define LEAN_DAMPING 1.4f
#define MOST_YAW_RATE 2.2f // rad/s
#define YAW_GAIN 1.1f
#define ATTITUDE_TRIM_GAIN 1.0f // a second
#define MOST_ATTITUDE_TRIM 0.6f

// Trims learn only while the machine is about still, so that a manoeuvre does not wind them up.
#define STEADY_CLIMB 0.3f // m/s
#define STEADY_TURN 0.3f  // rad/s

// Efforts are scaled so that a whole one gives about this many rad/s²: more would chatter at 60
// ticks a second, and much less would wallow.
#define BEST_AGILITY 30.0f
#define MOST_BOOST 4.0f
// To keep its attitude it may push with this much of its weight when asked for less, and with the
// second when it has been turned over.
#define IDLE_LIFT 0.7f
#define RIGHTING_LIFT 2.0f

// It has landed when it cannot descend, and is in the air again if it finds itself falling.
#define LANDED_CLIMB 0.05f // m/s
#define LANDED_AFTER 0.25f // s
#define FALLING 2.5f       // m/s

typedef struct {
    float pitch, yaw, roll, climb;
} Sticks;

static float stick(const Craft *craft, const Controls *controls, PortRole port,
                   SettingRole positive, SettingRole negative) {
    const Key *keys = craft->flight->keys;
    float value = controls_depth(controls, keys[positive - SETTING_KEY_FORWARD]) -
                  controls_depth(controls, keys[negative - SETTING_KEY_FORWARD]);
    signals_written(craft->machine, &craft->machine->devices.items[craft->flight->device], port,
                    &value);
    return scalar_abs(value) > NEGLIGIBLE ? value : 0;
}

static bool is_held_earlier(const Machine *machine, const DeviceState *holder) {
    for (const DeviceState *other = machine->states.items; other < holder; other++) {
        if (other->held.index == holder->held.index &&
            other->held.generation == holder->held.generation) {
            return true;
        }
    }
    return false;
}

// With whatever its grabbers hold.
static float mass_of(const Craft *craft) {
    const Machine *machine = craft->machine;
    float mass = machine->bodies.items[craft->piece].piece_mass;
    ARRAY_EACH (device, &machine->devices) {
        const DeviceState *state = device_state(machine, device);
        if (state->grip.generation && craft_carries(craft, device) &&
            by_joint_exists(machine->world, state->grip) && !is_held_earlier(machine, state)) {
            mass += by_body_mass(machine->world, state->held).mass;
        }
    }
    return mass;
}

// The upward acceleration that it wants, gravity aside.
static float hold_height(const Craft *craft, FlightState *state, float climb_stick, float height,
                         float climb) {
    const Device *controller = &craft->machine->devices.items[craft->flight->device];
    state->height = state->started ? state->height : height;
    state->started = true;
    bool is_told =
        signals_written(craft->machine, controller, PORT_TARGET_ALTITUDE, &state->height);
    float rate = MOST_CLIMB * climb_stick;
    if (climb_stick != 0 && !is_told) {
        state->height = height + climb / CLIMB_GAIN; // where it can stop, were the stick let go
    } else {
        float error = state->height - height;
        rate = scalar_clamp(HEIGHT_GAIN * error, -MOST_CLIMB, MOST_CLIMB);
        if (scalar_abs(climb) < STEADY_CLIMB) {
            float unanswered = error - climb / HEIGHT_GAIN;
            state->lift_trim =
                scalar_clamp(state->lift_trim + unanswered * TICK, -MOST_LIFT_TRIM, MOST_LIFT_TRIM);
        }
    }
    return CLIMB_GAIN * (rate - climb) + LIFT_TRIM_GAIN * state->lift_trim;
}

// Once landed it stops its rotors, and can sleep, until it is asked for anything but down.
static bool has_landed(const Craft *craft, FlightState *state, Sticks sticks, float climb) {
    const Device *controller = &craft->machine->devices.items[craft->flight->device];
    float target = 0;
    bool is_wanted = sticks.climb > 0 || sticks.pitch != 0 || sticks.yaw != 0 || sticks.roll != 0 ||
                     signals_written(craft->machine, controller, PORT_TARGET_ALTITUDE, &target);
    bool is_stuck = !is_wanted && !state->landed && sticks.climb < -SIGNAL_ON &&
                    scalar_abs(climb) < LANDED_CLIMB;
    state->pressed_down = is_stuck ? state->pressed_down + TICK : 0;
    if (state->pressed_down >= LANDED_AFTER) {
        *state = (FlightState){.landed = true, .attitude_trim = state->attitude_trim};
    }
    state->landed = state->landed && !is_wanted && climb > -FALLING;
    return state->landed;
}

static float wanted_lean(float stick_value, float drift) {
    return stick_value != 0 ? MOST_LEAN * stick_value
                            : scalar_clamp(-LOITER_GAIN * drift, -MOST_LEAN, MOST_LEAN);
}

// Before scaling. It turns no faster than it could stop from, or a heavy machine would overshoot.
static float lean_effort(float error, float rate, float agility) {
    float stoppable = scalar_sqrt(EFFORT_THROTTLE * agility * scalar_abs(error));
    return LEAN_DAMPING *
           (scalar_clamp(LEAN_GAIN / LEAN_DAMPING * error, -stoppable, stoppable) - rate);
}

static float effort(float asked, float agility, float most_boost, bool steady, float *trim) {
    asked *=
        scalar_min(most_boost, BEST_AGILITY / scalar_max(NEGLIGIBLE, EFFORT_THROTTLE * agility));
    if (steady) {
        *trim = scalar_clamp(*trim + ATTITUDE_TRIM_GAIN * asked * TICK, -MOST_ATTITUDE_TRIM,
                             MOST_ATTITUDE_TRIM);
    }
    return scalar_clamp(asked + *trim, -1, 1);
}

// Efforts of pitch, yaw and roll, each ±1.
static Vec3 hold_attitude(const Craft *craft, FlightState *state, Sticks sticks,
                          const Attitude *attitude, float climb) {
    // Falling faster than it ever means to, it stands upright to get all the lift that it can.
    float poise = scalar_clamp(2 + climb / MOST_CLIMB, 0, 1);
    Vec3 lean = attitude_lean(attitude);
    Vec3 rates = attitude->rates;
    Vec3 agility = craft->flight->mixer.agility;
    float pitch = lean_effort(poise * wanted_lean(sticks.pitch, attitude->forward_speed) - lean.x,
                              rates.x, agility.x);
    float roll = lean_effort(poise * wanted_lean(sticks.roll, attitude->right_speed) - lean.z,
                             rates.z, agility.z);
    float yaw = YAW_GAIN * (MOST_YAW_RATE * sticks.yaw - rates.y);
    bool steady = vec3_length(rates) < STEADY_TURN && sticks.climb >= 0;
    Vec3 *trim = &state->attitude_trim;
    Vec3 efforts;
    efforts.x = effort(pitch, agility.x, MOST_BOOST, steady, &trim->x);
    efforts.y = effort(yaw, agility.y, 1, steady && sticks.yaw == 0, &trim->y);
    efforts.z = effort(roll, agility.z, MOST_BOOST, steady, &trim->z);
    return efforts;
}

void flight_update(Machine *machine, const Flight *flight, FlightState *state,
                   const Controls *controls) {
    const Device *controller = &machine->devices.items[flight->device];
    Craft craft = craft_of(machine, flight);
    Sticks sticks = {
        stick(&craft, controls, PORT_STICK_PITCH, SETTING_KEY_FORWARD, SETTING_KEY_BACK),
        stick(&craft, controls, PORT_STICK_YAW, SETTING_KEY_RIGHT, SETTING_KEY_LEFT),
        stick(&craft, controls, PORT_STICK_ROLL, SETTING_KEY_SLIDE_RIGHT, SETTING_KEY_SLIDE_LEFT),
        stick(&craft, controls, PORT_STICK_CLIMB, SETTING_KEY_UP, SETTING_KEY_DOWN),
    };
    const float shown[] = {sticks.pitch, sticks.yaw, sticks.roll, sticks.climb};
    memcpy(machine->flights.items[flight - machine->flights.items].sticks, shown, sizeof shown);
    ByWorld *world = machine->world;
    ByBody body = device_body(machine, controller);
    Vec3 velocity = by_body_velocity(world, body);
    if (has_landed(&craft, state, sticks, velocity.y)) {
        return;
    }
    Attitude attitude = attitude_of(machine_part_pose(machine, controller->index).rotation,
                                    velocity, by_body_spin(world, body));

    float gravity = -by_world_gravity(world).y;
    float throttle_per_g = craft.lift > 0 ? mass_of(&craft) / craft.lift : 0;
    float wanted = gravity + hold_height(&craft, state, sticks.climb, by_body_centre(world, body).y,
                                         velocity.y);
    // On its side or its back, thrust would only drive it sideways or into the ground.
    float uprightness = attitude.up.y;
    float for_lean = uprightness > LEAST_UPRIGHTNESS
                         ? 1 / uprightness
                         : scalar_max(0, uprightness) / (LEAST_UPRIGHTNESS * LEAST_UPRIGHTNESS);
    float idle =
        (uprightness > LEAST_UPRIGHTNESS ? IDLE_LIFT : RIGHTING_LIFT) * gravity * throttle_per_g;
    craft_set_throttles(&craft, scalar_max(0, wanted * throttle_per_g * for_lean), idle,
                        hold_attitude(&craft, state, sticks, &attitude, velocity.y));
}
