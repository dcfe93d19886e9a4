// Steering hinges, and what they mean for the wheels. Every wheel should roll round one centre,
// which lies on the line of the axle that does not steer: so the outer hinge turns less than the
// inner, and each wheel's speed is in proportion to its distance from that centre.

#include "machine/running/state.h"

#define LEAST_WHEELBASE 0.2f // m; a hinge nearer than this to the fixed axle sets no circle

typedef struct {
    Vec3 sum;
    int count;
} Mean;

static Vec3 mean_of(Mean mean, Vec3 otherwise) {
    return mean.count ? vec3_scale(mean.sum, 1 / (float)mean.count) : otherwise;
}

// The middle of the machine's wheels for which `chosen` is `wanted`; of all, if `chosen` is NULL.
static Mean wheels_where(const Machine *machine, const bool *chosen, bool wanted) {
    Mean mean = {0};
    ARRAY_EACH (device, &machine->devices) {
        if (device_is_own_wheel(machine, device) && (!chosen || chosen[device->index] == wanted)) {
            mean = (Mean){vec3_add(mean.sum, cell_centre(device->part->cell)), mean.count + 1};
        }
    }
    return mean;
}

static bool steers(const Device *device) {
    return device->has_motor && device->part->type->actuator.kind == ACTUATOR_STEER;
}

// Leaves each hinge's stance on the grid, level with the wheels that it carries.
static Vec3 find_fixed_axle(Machine *machine) {
    size_t count = (size_t)machine->blueprint.parts.count;
    bool *carried = memory_zeroed(count, sizeof *carried);
    bool *steered = memory_zeroed(count, sizeof *steered);
    ARRAY_EACH (device, &machine->devices) {
        device->stance = cell_centre(device->part->cell);
        if (steers(device)) {
            structure_carried(&machine->structure, device->index, carried);
            Mean wheels = wheels_where(machine, carried, true);
            device->stance.z = mean_of(wheels, device->stance).z;
            device->follows_steering = wheels.count > 0 && device->sense > 0;
            for (size_t i = 0; i < count; i++) {
                steered[i] |= carried[i];
            }
        }
    }
    Vec3 axle = mean_of(wheels_where(machine, NULL, true), vec3(0, 0, -1e3f));
    axle.z = mean_of(wheels_where(machine, steered, false), axle).z;
    memory_free(carried);
    memory_free(steered);
    return axle;
}

void steering_measure(Machine *machine) {
    Vec3 axle = find_fixed_axle(machine);
    machine->lead_steering = -1;
    ARRAY_EACH (device, &machine->devices) {
        device->stance = vec3_sub(device->stance, axle);
        if (steers(device)) {
            // To go right, front wheels turn clockwise as seen from above, and rear ones the other
            // way.
            bool upright = device->direction.y >= 0;
            device->sense *= (device->stance.z > -LEAST_WHEELBASE) == upright ? -1 : 1;
            device->follows_steering &=
                device->direction.y != 0 && scalar_abs(device->stance.z) >= LEAST_WHEELBASE;
            if (device->follows_steering && machine->lead_steering < 0) {
                machine->lead_steering = (int)(device - machine->devices.items);
            }
        } else if (device_is_own_wheel(machine, device)) {
            const Key *keys = device->binding.keys;
            device->follows_steering = device->binding.mode != BINDING_DRIVE ||
                                       (!keys[BINDING_LEFT] && !keys[BINDING_RIGHT]);
            machine->widest_stance = vec3_max(machine->widest_stance, vec3_abs(device->stance));
        }
    }
}

// `lock` is the inner wheel's angle, positive to the right. cot(outer) = cot(inner) + track / base.
float steering_angle(const Device *hinge, float lock) {
    if (!hinge->follows_steering || lock * hinge->stance.x <= 0) {
        return lock;
    }
    float spread = 2 * hinge->stance.x / scalar_abs(hinge->stance.z);
    return scalar_atan2(scalar_sin(lock), scalar_cos(lock) + spread * scalar_sin(lock));
}

// 1 over the radius that the middle of the fixed axle goes round, positive to the right.
float steering_curvature(const Machine *machine) {
    if (machine->lead_steering < 0) {
        return 0;
    }
    Vec3 stance = vec3_abs(machine->devices.items[machine->lead_steering].stance);
    float lock = machine->states.items[machine->lead_steering].command;
    return scalar_sin(lock) /
           (stance.z * scalar_cos(lock) + stance.x * scalar_abs(scalar_sin(lock)));
}

// Of the speed of the wheel that has farthest to go.
float steering_wheel_share(const Machine *machine, const Device *wheel, float curvature) {
    if (curvature == 0 || !wheel->follows_steering) {
        return 1;
    }
    Vec3 own = {1 + curvature * wheel->stance.x, 0, curvature * wheel->stance.z};
    Vec3 widest = {1 + scalar_abs(curvature) * machine->widest_stance.x, 0,
                   curvature * machine->widest_stance.z};
    return scalar_sign(own.x) * vec3_length(own) / vec3_length(widest);
}
