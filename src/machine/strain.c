#include "machine/strain.h"

static const float FIRING = 0.5f, STRAINING = 0.2f; // shares of what a part can give

static bool is_overrun(const Part *wheel, PartMotion motion) {
    float asked = scalar_abs(motion.signal) * part_rating(wheel).speed;
    return !motion.engaged && motion.load > STRAINING && scalar_abs(motion.speed) >= asked;
}

bool strain_wheels_fight_thrust(const Machine *machine) {
    bool thrusts = false, resists = false;
    for (int i = 0; machine && i < machine_blueprint(machine)->parts.count; i++) {
        const Part *part = &machine_blueprint(machine)->parts.items[i];
        if (part->type->actuator.kind == ACTUATOR_THRUST) {
            thrusts |= machine_part_motion(machine, i).signal > FIRING;
        } else if (part->type->actuator.kind == ACTUATOR_MOTOR) {
            resists |= is_overrun(part, machine_part_motion(machine, i));
        }
    }
    return thrusts && resists;
}
