// throttle = level × weight + tilt + yaw
//
// The weights lift without tipping the machine, however lopsided it is. Tilt and yaw only move lift
// from one thruster to another.

#include "machine/running/craft.h"

#define MOST_BALANCING 4.0f // efforts
#define LEAST_WEIGHT 0.2f   // of a thruster's climb, so that it always has room to come down
// Pitch and roll must turn it about axes at least this far apart, as a sine, to balance it.
#define LEAST_SPREAD 0.1f

// The throttles that some efforts call for, less any lift that they would add or take away.
typedef struct {
    Vec3 efforts;
    float level; // that lift, as collective throttle
} Trim;

static const Device *thruster_of(const Craft *craft, const MixerRow *row) {
    return &craft->machine->devices.items[craft->machine->device_of.items[row->part]];
}

bool craft_carries(const Craft *craft, const Device *device) {
    return craft->machine->bodies.items[device->body].piece == craft->piece;
}

static bool lifts(const Craft *craft, const MixerRow *row) {
    return row->climb > NEGLIGIBLE && craft_carries(craft, thruster_of(craft, row));
}

Craft craft_of(Machine *machine, const Flight *flight) {
    Craft craft = {machine, flight,
                   machine->bodies.items[machine->devices.items[flight->device].body].piece};
    ARRAY_EACH (row, &flight->mixer.rows) {
        // A leaning thruster is run at `climb` of the throttle, and `climb` of that lifts.
        craft.lift += lifts(&craft, row) ? row->thrust * row->climb * row->climb : 0;
    }
    return craft;
}

static float trim_for(Trim trim, const MixerRow *row) {
    return EFFORT_THROTTLE * vec3_dot(trim.efforts, vec3(row->pitch, row->yaw, row->roll)) -
           trim.level * row->climb;
}

static Trim trim_of(const Craft *craft, Vec3 efforts) {
    Trim trim = {efforts, 0};
    float added = 0;
    ARRAY_EACH (row, &craft->flight->mixer.rows) {
        added += lifts(craft, row) ? trim_for(trim, row) * row->climb * row->thrust : 0;
    }
    trim.level = craft->lift > 0 ? added / craft->lift : 0;
    return trim;
}

// The pitch and roll that it gives through the thrusters that lift.
static Vec3 tipping_of(const Craft *craft, Trim trim) {
    Vec3 torque = {0};
    ARRAY_EACH (row, &craft->flight->mixer.rows) {
        torque = vec3_add_scaled(torque, row->torque, lifts(craft, row) ? trim_for(trim, row) : 0);
    }
    return vec3(torque.x, 0, torque.z);
}

// What cancels the tipping of one unit of collective throttle; nothing, if nothing can.
static Trim balance_of(const Craft *craft) {
    Vec3 pitch = tipping_of(craft, trim_of(craft, vec3_axis(0)));
    Vec3 roll = tipping_of(craft, trim_of(craft, vec3_axis(2)));
    Vec3 wanted = tipping_of(craft, (Trim){.level = 1});
    float area = vec3_cross(pitch, roll).y;
    if (scalar_abs(area) <= NEGLIGIBLE + LEAST_SPREAD * vec3_length(pitch) * vec3_length(roll)) {
        return (Trim){0};
    }
    return trim_of(
        craft,
        vec3(scalar_clamp(vec3_cross(wanted, roll).y / area, -MOST_BALANCING, MOST_BALANCING), 0,
             scalar_clamp(vec3_cross(pitch, wanted).y / area, -MOST_BALANCING, MOST_BALANCING)));
}

typedef struct {
    Trim balance, tilt, yaw;
    float level, tilt_share, yaw_share;
} Mix;

static float weight_for(const Mix *mix, const MixerRow *row) {
    return scalar_max(LEAST_WEIGHT * row->climb, row->climb + trim_for(mix->balance, row));
}

static float throttle_for(const Mix *mix, const MixerRow *row) {
    return mix->level * weight_for(mix, row) + mix->tilt_share * trim_for(mix->tilt, row) +
           mix->yaw_share * trim_for(mix->yaw, row);
}

// The whole band of throttles slides, rather than the differences within it being flattened.
static void fit_tilt(const Craft *craft, Mix *mix, float collective, float idle) {
    const Mixer *mixer = &craft->flight->mixer;
    float needed = NEGLIGIBLE; // the least level at which no throttle is below 0
    ARRAY_EACH (row, &mixer->rows) {
        needed = lifts(craft, row)
                     ? scalar_max(needed, -trim_for(mix->tilt, row) / weight_for(mix, row))
                     : needed;
    }
    mix->level = scalar_max(collective, scalar_min(idle, needed));
    mix->tilt_share = scalar_min(1, mix->level / needed);
    ARRAY_EACH (row, &mixer->rows) {
        float span =
            lifts(craft, row) ? needed * weight_for(mix, row) + trim_for(mix->tilt, row) : 0;
        mix->tilt_share = scalar_min(mix->tilt_share, 1 / scalar_max(1, span));
    }
    ARRAY_EACH (row, &mixer->rows) {
        if (lifts(craft, row)) {
            mix->level = scalar_min(mix->level, (1 - mix->tilt_share * trim_for(mix->tilt, row)) /
                                                    weight_for(mix, row));
        }
    }
}

static void fit_yaw(const Craft *craft, Mix *mix) {
    float share = 1;
    ARRAY_EACH (row, &craft->flight->mixer.rows) {
        float change = trim_for(mix->yaw, row);
        if (lifts(craft, row) && scalar_abs(change) > NEGLIGIBLE) {
            float room = change > 0 ? 1 - throttle_for(mix, row) : throttle_for(mix, row);
            share = scalar_clamp(room / scalar_abs(change), 0, share);
        }
    }
    mix->yaw_share = share;
}

void craft_set_throttles(const Craft *craft, float collective, float idle, Vec3 efforts) {
    Mix mix = {balance_of(craft), trim_of(craft, vec3(efforts.x, 0, efforts.z)),
               trim_of(craft, vec3(0, efforts.y, 0))};
    fit_tilt(craft, &mix, collective, idle);
    fit_yaw(craft, &mix);
    ARRAY_EACH (row, &craft->flight->mixer.rows) {
        const Device *thruster = thruster_of(craft, row);
        float throttle = lifts(craft, row) ? throttle_for(&mix, row)
                                           : trim_for(mix.tilt, row) + trim_for(mix.yaw, row);
        float written = 0;
        if (craft_carries(craft, thruster) &&
            !signals_written(craft->machine, thruster, PORT_SIGNAL, &written)) {
            device_state(craft->machine, thruster)->signal =
                throttle > NEGLIGIBLE ? scalar_min(throttle, 1) : 0;
        }
    }
}
