// The flight controller. Three loops (height, lean and loiter) ask for lift and for pitch, yaw and
// roll, and the mixer turns that into a throttle for each thruster. It does nothing else.

#include "machine/running/attitude.h"
#include "machine/running/state.h"

#define NEGLIGIBLE 0.0001f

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

// A whole effort moves a throttle by this much of its gain.
#define EFFORT_THROTTLE 0.45f
// Efforts are scaled so that a whole one gives about this many rad/s²: more would chatter at 60
// ticks a second, and much less would wallow.
#define BEST_AGILITY 30.0f
#define MOST_BOOST 4.0f
// To keep its attitude it may lift with this much of its weight when asked for less.
#define IDLE_LIFT 0.7f

typedef struct {
    float pitch, yaw, roll, climb;
} Sticks;

typedef struct {
    Machine *machine;
    const Flight *flight;
    int piece;  // of the machine that it is still joined to
    float lift; // N at full throttle, likewise
} Craft;

static const Device *thruster_of(const Craft *craft, const MixerRow *row) {
    return &craft->machine->devices.items[craft->machine->device_of.items[row->part]];
}

static bool is_aboard(const Craft *craft, const Device *device) {
    return craft->machine->bodies.items[device->body].piece == craft->piece;
}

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
        if (state->grip.generation && is_aboard(craft, device) &&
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
            state->lift_trim =
                scalar_clamp(state->lift_trim + error * TICK, -MOST_LIFT_TRIM, MOST_LIFT_TRIM);
        }
    }
    return CLIMB_GAIN * (rate - climb) + LIFT_TRIM_GAIN * state->lift_trim;
}

static float wanted_lean(float stick_value, float drift) {
    return stick_value != 0 ? MOST_LEAN * stick_value
                            : scalar_clamp(-LOITER_GAIN * drift, -MOST_LEAN, MOST_LEAN);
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
                          const Attitude *attitude) {
    Vec3 lean = attitude_lean(attitude);
    Vec3 rates = attitude->rates;
    Vec3 agility = craft->flight->mixer.agility;
    float pitch = LEAN_GAIN * (wanted_lean(sticks.pitch, attitude->forward_speed) - lean.x) -
                  LEAN_DAMPING * rates.x;
    float roll = LEAN_GAIN * (wanted_lean(sticks.roll, attitude->right_speed) - lean.z) -
                 LEAN_DAMPING * rates.z;
    float yaw = YAW_GAIN * (MOST_YAW_RATE * sticks.yaw - rates.y);
    bool steady = vec3_length(rates) < STEADY_TURN && sticks.climb >= 0;
    Vec3 *trim = &state->attitude_trim;
    Vec3 efforts;
    efforts.x = effort(pitch, agility.x, MOST_BOOST, steady, &trim->x);
    efforts.y = effort(yaw, agility.y, 1, steady && sticks.yaw == 0, &trim->y);
    efforts.z = effort(roll, agility.z, MOST_BOOST, steady, &trim->z);
    return efforts;
}

// ---- Mixing ----

// The throttles that some efforts call for, less any lift that they would add or take away.
typedef struct {
    Vec3 efforts;
    float lift; // as a share of the collective throttle
} Trim;

static float trim_for(Trim trim, const MixerRow *row) {
    return EFFORT_THROTTLE * vec3_dot(trim.efforts, vec3(row->pitch, row->yaw, row->roll)) -
           trim.lift * row->climb;
}

static Trim trim_of(const Craft *craft, Vec3 efforts) {
    Trim trim = {efforts, 0};
    float added = 0;
    ARRAY_EACH (row, &craft->flight->mixer.rows) {
        added += is_aboard(craft, thruster_of(craft, row))
                     ? trim_for(trim, row) * row->climb * row->thrust
                     : 0;
    }
    trim.lift = craft->lift > 0 ? added / craft->lift : 0;
    return trim;
}

static bool lifts(const Craft *craft, const MixerRow *row) {
    return row->climb > NEGLIGIBLE && is_aboard(craft, thruster_of(craft, row));
}

// Where the throttles run out, lean comes first, then height, then yaw: the whole band slides
// rather than the differences within it being flattened.
static void mix(const Craft *craft, float collective, float idle, Vec3 efforts) {
    const Mixer *mixer = &craft->flight->mixer;
    Trim tilt = trim_of(craft, vec3(efforts.x, 0, efforts.z));
    Trim yaw = trim_of(craft, vec3(0, efforts.y, 0));
    float lowest = 0, highest = 0;
    ARRAY_EACH (row, &mixer->rows) {
        if (lifts(craft, row)) {
            lowest = scalar_min(lowest, trim_for(tilt, row));
            highest = scalar_max(highest, trim_for(tilt, row));
        }
    }
    float level = scalar_max(collective, scalar_min(idle, -lowest));
    float tilt_share = scalar_min(1, 1 / scalar_max(NEGLIGIBLE, highest - lowest));
    tilt_share = scalar_min(tilt_share, level / scalar_max(NEGLIGIBLE, -lowest));
    level = scalar_min(level, 1 - tilt_share * highest);

    float yaw_share = 1;
    ARRAY_EACH (row, &mixer->rows) {
        float throttle = level * row->climb + tilt_share * trim_for(tilt, row);
        float change = trim_for(yaw, row);
        if (lifts(craft, row) && scalar_abs(change) > NEGLIGIBLE) {
            yaw_share = scalar_clamp((change > 0 ? 1 - throttle : throttle) / scalar_abs(change), 0,
                                     yaw_share);
        }
    }
    ARRAY_EACH (row, &mixer->rows) {
        const Device *thruster = thruster_of(craft, row);
        float throttle = lifts(craft, row) ? level * row->climb + tilt_share * trim_for(tilt, row) +
                                                 yaw_share * trim_for(yaw, row)
                                           : trim_for(tilt, row) + trim_for(yaw, row);
        float written = 0;
        if (is_aboard(craft, thruster) &&
            !signals_written(craft->machine, thruster, PORT_SIGNAL, &written)) {
            device_state(craft->machine, thruster)->signal =
                throttle > NEGLIGIBLE ? scalar_min(throttle, 1) : 0;
        }
    }
}

void flight_update(Machine *machine, const Flight *flight, FlightState *state,
                   const Controls *controls) {
    const Device *controller = &machine->devices.items[flight->device];
    Craft craft = {machine, flight, machine->bodies.items[controller->body].piece};
    ARRAY_EACH (row, &flight->mixer.rows) {
        // A leaning thruster is run at `climb` of the throttle, and `climb` of that lifts.
        craft.lift += lifts(&craft, row) ? row->thrust * row->climb * row->climb : 0;
    }
    Sticks sticks = {
        stick(&craft, controls, PORT_STICK_PITCH, SETTING_KEY_FORWARD, SETTING_KEY_BACK),
        stick(&craft, controls, PORT_STICK_YAW, SETTING_KEY_RIGHT, SETTING_KEY_LEFT),
        stick(&craft, controls, PORT_STICK_ROLL, SETTING_KEY_SLIDE_RIGHT, SETTING_KEY_SLIDE_LEFT),
        stick(&craft, controls, PORT_STICK_CLIMB, SETTING_KEY_UP, SETTING_KEY_DOWN),
    };
    ByWorld *world = machine->world;
    ByBody body = device_body(machine, controller);
    Vec3 velocity = by_body_velocity(world, body);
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
    float idle = uprightness > LEAST_UPRIGHTNESS ? IDLE_LIFT * gravity * throttle_per_g : 1;
    mix(&craft, scalar_clamp(wanted * throttle_per_g * for_lean, 0, 1), idle,
        hold_attitude(&craft, state, sticks, &attitude));
}
