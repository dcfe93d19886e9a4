#include "machine/part_type.h"

#include "base/text.h"

const char *const part_category_names[] = {"core",   "structure", "drive", "manipulator",
                                           "flight", "avionics",  "logic", NULL};

const char *const part_look_names[] = {
    "block",      "coupling",   "wedge",    "core",      "wheel",    "hinge",   "turntable",
    "positioner", "suspension", "piston",   "propeller", "thruster", "grabber", "controller",
    "sensor",     "panel",      "ballast",  "rail",      "atv",      "castor",  "dolly",
    "gps",        "computer",   "pressure", "steering",  "ball",     "winch",   "hook",
    "gear",       "scoop",      "truss",    "gyro",      "vane",     NULL,
};

_Static_assert(sizeof part_look_names / sizeof *part_look_names == LOOK_COUNT + 1, "a name each");

const char *part_category_name(PartCategory category) {
    return part_category_names[category];
}

const char *part_category_label(PartCategory category) {
    static const char *const labels[CATEGORY_COUNT] = {"Core",   "Frame",  "Drive",  "Movers",
                                                       "Flight", "Brains", "Sensors"};
    return labels[category];
}

bool part_type_is_wheel(const PartType *type) {
    return type->radius > 0 && type->joint.kind == JOINT_REVOLUTE;
}

unsigned part_type_bans(const PartType *type) {
    bool flies = type->category == CATEGORY_FLIGHT || type->thruster.force > 0 ||
                 (type->traits & TRAIT_CONTROLLER);
    return (flies ? BAN_FLIGHT : 0U) | (part_type_is_wheel(type) ? BAN_WHEELS : 0U) |
           (type->grabber.reach > 0 ? BAN_GRABBER : 0U) |
           (type->actuator.kind == ACTUATOR_RELEASE ? BAN_COUPLING : 0U);
}

int part_type_setting(const PartType *type, SettingRole role) {
    for (int i = 0; i < type->setting_count; i++) {
        if (type->settings[i].role == role) {
            return i;
        }
    }
    return -1;
}

static int find_port(const Port *ports, int count, const char *id) {
    for (int i = 0; i < count; i++) {
        if (text_equal(ports[i].id, id)) {
            return i;
        }
    }
    return -1;
}

int part_type_input(const PartType *type, const char *id) {
    return find_port(type->inputs, type->input_count, id);
}

int part_type_output(const PartType *type, const char *id) {
    return find_port(type->outputs, type->output_count, id);
}

Facing part_type_facing(const PartType *type) {
    if (part_type_is_wheel(type)) {
        return (Facing){FACING_ROLLS, FACE_POS_Z};
    }
    if (type->thruster.force > 0) {
        return (Facing){FACING_ACTS, face_nearest(type->thruster.axis)};
    }
    if (type->grabber.reach > 0) {
        return (Facing){FACING_ACTS, face_nearest(type->grabber.axis)};
    }
    if (type->sensor.range > 0) {
        return (Facing){FACING_READS, face_nearest(type->sensor.axis)};
    }
    if (type->joint.kind != JOINT_NONE) {
        return (Facing){type->joint.kind == JOINT_REVOLUTE ? FACING_TURNS : FACING_ACTS,
                        face_nearest(type->joint.axis)};
    }
    if (type->traits & (TRAIT_CORE | TRAIT_CONTROLLER | TRAIT_GPS | TRAIT_GYRO | TRAIT_VANE)) {
        return (Facing){FACING_READS, FACE_POS_Z};
    }
    return (Facing){type->traits & TRAIT_TRACK ? FACING_ACTS : FACING_NONE, FACE_POS_Z};
}

bool part_type_can_trip(const PartType *type) {
    return type->sensor.range > 0 || (type->traits & TRAIT_PAD);
}

bool part_type_has_axle(const PartType *type) {
    return type->joint.kind == JOINT_REVOLUTE || type->joint.kind == JOINT_PRISMATIC;
}
