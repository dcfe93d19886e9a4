#include "machine/mixer.h"

#include "machine/mass.h"

#define NEGLIGIBLE 0.0001f

// The controller's frame on the grid, about the centre of mass of its body.
typedef struct {
    Vec3 forward, up, right, centre;
    Mat3 inertia;
} Frame;

static Frame frame_of(const Blueprint *blueprint, const Structure *structure, int controller) {
    const Part *part = &blueprint->parts.items[controller];
    const PartLink *links = structure->links.items;
    MassSum sum = {.origin = cell_centre(part->cell)};
    for (int i = 0; i < blueprint->parts.count; i++) {
        if (links[i].body == links[controller].body) {
            mass_add_part(&sum, &blueprint->parts.items[i]);
        }
    }
    ByMass mass = mass_total(&sum);
    Mat3 turn = rotation_matrix(part->rotation);
    return (Frame){turn.z,
                   turn.y,
                   vec3_negate(turn.x),
                   vec3_add(sum.origin, mass.centre),
                   {mass.inertia[0], mass.inertia[1], mass.inertia[2]}};
}

static float or_zero(float value) {
    return scalar_abs(value) <= NEGLIGIBLE ? 0 : value;
}

// With pitch, yaw and roll not yet shared out.
static MixerRow measure(const Frame *frame, const Part *part, int index) {
    const PartType *type = part->type;
    Vec3 offset = vec3_sub(cell_centre(part->cell), frame->centre);
    Vec3 direction = rotation_vector(part->rotation, type->thruster.axis);
    Vec3 force = vec3_scale(direction, part_rating(part).force);
    // Rotors on one diagonal turn one way, and those on the other diagonal the other.
    float diagonal =
        or_zero(vec3_dot(offset, frame->right)) * or_zero(vec3_dot(offset, frame->forward));
    float spin = part_is_set(part, SETTING_ROTOR_SPIN) ? part_setting(part, SETTING_ROTOR_SPIN)
                                                       : scalar_sign(diagonal);
    float reaction = spin * type->thruster.reaction * part_setting(part, SETTING_POWER);
    Vec3 torque = vec3_add_scaled(vec3_cross(offset, force), direction, -reaction);
    Vec3 turning = {-vec3_dot(torque, frame->right), -vec3_dot(torque, frame->up),
                    vec3_dot(torque, frame->forward)};
    return (MixerRow){
        .part = index,
        .spin = spin,
        .climb = scalar_clamp(vec3_dot(direction, frame->up), 0, 1),
        .pitch = vec3_dot(force, frame->forward) + turning.x,
        .yaw = turning.y,
        .roll = turning.z,
        .thrust = part_rating(part).force,
        .torque = turning,
    };
}

// Less than this is rounding in the centre of mass, and no authority.
static float least_torque(const Mixer *mixer) {
    float strongest = 1;
    ARRAY_EACH (row, &mixer->rows) {
        strongest = scalar_max(strongest, row->thrust);
    }
    return NEGLIGIBLE * strongest;
}

static float gain(const Part *part, SettingRole role, float measured, float largest) {
    if (part_is_set(part, role)) {
        return part_setting(part, role);
    }
    return largest > 0 ? scalar_round(1000 * measured / largest) / 1000 + 0 : 0;
}

static void share_out(Mixer *mixer, const Blueprint *blueprint) {
    Vec3 largest = {0};
    ARRAY_EACH (row, &mixer->rows) {
        largest = vec3_max(largest, vec3_abs(vec3(row->pitch, row->yaw, row->roll)));
    }
    float least = least_torque(mixer);
    ARRAY_EACH (row, &mixer->rows) {
        const Part *part = &blueprint->parts.items[row->part];
        row->climb = gain(part, SETTING_GAIN_CLIMB, row->climb, 1);
        row->pitch = gain(part, SETTING_GAIN_PITCH, row->pitch, largest.x > least ? largest.x : 0);
        row->yaw = gain(part, SETTING_GAIN_YAW, row->yaw, largest.y > least ? largest.y : 0);
        row->roll = gain(part, SETTING_GAIN_ROLL, row->roll, largest.z > least ? largest.z : 0);
        mixer->lift += row->thrust * row->climb;
        mixer->can_pitch |= row->pitch != 0;
        mixer->can_yaw |= row->yaw != 0;
        mixer->can_roll |= row->roll != 0;
    }
}

static float inertia_about(const Frame *frame, Vec3 axis) {
    return vec3_dot(axis, mat3_apply(frame->inertia, axis));
}

static Vec3 agility_of(const Mixer *mixer, const Frame *frame) {
    Vec3 torque = {0};
    ARRAY_EACH (row, &mixer->rows) {
        torque = vec3_add(torque,
                          vec3_abs(vec3_mul(row->torque, vec3(row->pitch, row->yaw, row->roll))));
    }
    return vec3(torque.x / inertia_about(frame, frame->right),
                torque.y / inertia_about(frame, frame->up),
                torque.z / inertia_about(frame, frame->forward));
}

Mixer mixer_of(const Blueprint *blueprint, const Structure *structure, int controller) {
    Mixer mixer = {.controller = controller < 0 ? blueprint_first_with(blueprint, TRAIT_CONTROLLER)
                                                : controller};
    if (mixer.controller < 0) {
        return mixer;
    }
    Frame frame = frame_of(blueprint, structure, mixer.controller);
    const PartLink *links = structure->links.items;
    for (int i = 0; i < blueprint->parts.count; i++) {
        const Part *part = &blueprint->parts.items[i];
        const Binding *binding = part_binding(part);
        if (links[i].disconnected != links[mixer.controller].disconnected) {
            continue;
        }
        mixer.mass += part->type->mass;
        if (part->type->actuator.kind == ACTUATOR_THRUST && binding->mode == BINDING_FLIGHT &&
            blueprint_source(blueprint, binding) == mixer.controller) {
            ARRAY_PUSH(&mixer.rows, measure(&frame, part, i));
        }
    }
    share_out(&mixer, blueprint);
    mixer.agility = agility_of(&mixer, &frame);
    return mixer;
}

void mixer_destroy(Mixer *mixer) {
    ARRAY_FREE(&mixer->rows);
    *mixer = (Mixer){.controller = -1};
}

const MixerRow *mixer_row(const Mixer *mixer, int part) {
    ARRAY_EACH (row, &mixer->rows) {
        if (row->part == part) {
            return row;
        }
    }
    return NULL;
}
