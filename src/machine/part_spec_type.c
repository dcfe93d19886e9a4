// From a part's description to its collider, its joint and its motor's ratings.

#include "machine/part_spec.h"

#define USUAL_FRICTION 0.85f
#define WEDGE_INSET 0.015f // m from each face of its cells
#define USUAL_LIMIT 1.55f  // rad or m each way
// A brake holds this many times what its wheel's motor gives, and never less than the second.
#define BRAKE_OVER_MOTOR 5
#define LEAST_BRAKE 60.0f // Nm

// What each kind of actuator gives unless its part says otherwise. A pack describes a servo, a
// position servo or a piston by a gain; one with more than the usual gain is that much stronger.
static const struct {
    float speed, force, gain;
} rated[ACTUATOR_COUNT] = {
    [ACTUATOR_MOTOR] = {8, 60},           [ACTUATOR_SERVO] = {2 * PI, 600, 140},
    [ACTUATOR_POSITION] = {PI, 600, 90},  [ACTUATOR_SPIN] = {6, 240},
    [ACTUATOR_LINEAR] = {5, 3000, 500},   [ACTUATOR_DOLLY] = {2.4f, 3000},
    [ACTUATOR_STEER] = {PI * 2 / 3, 600}, [ACTUATOR_WINCH] = {1.5f, 3000},
};

static void describe_collider(const PartSpec *spec, PartType *type) {
    Vec3 half = vec3_scale(spec->size, CELL_SIZE / 2);
    type->size = (Cell){(int)spec->size.x, (int)spec->size.y, (int)spec->size.z};
    type->solid_count = int_max(1, spec->solids.count);
    type->solids[0] = (Solid){.kind = SOLID_BOX, .half_size = half};
    if (spec->radius.given) {
        type->radius = spec->radius.value;
        type->width = spec->width.value;
        type->solids[0] =
            (Solid){SOLID_CYLINDER, .half_size = {type->width / 2, type->radius, type->radius}};
    } else if (spec->shape == SOLID_WEDGE) {
        type->solids[0] = (Solid){SOLID_WEDGE, .half_size = vec3_sub(half, vec3_all(WEDGE_INSET))};
    }
    for (int i = 0; i < spec->solids.count; i++) {
        const SolidSpec *solid = &spec->solids.items[i];
        type->solids[i] =
            (Solid){(SolidKind)solid->kind, solid->centre, vec3_scale(solid->size, 0.5f)};
    }
    type->density = spec->density;
    for (int i = 0; i < type->solid_count; i++) {
        type->mass += type->density * solid_volume(&type->solids[i]) / CELL_VOLUME;
    }
    type->friction = spec->friction.given ? spec->friction.value : USUAL_FRICTION;
}

static FaceSet face_set_of(const Axes *axes) {
    FaceSet set = 0;
    ARRAY_EACH (axis, axes) {
        set |= (FaceSet)(1U << face_nearest(*axis));
    }
    return set;
}

static PartJoint joint_of(const PartSpec *spec, ActuatorKind actuator) {
    FaceSet carry = spec->has_carry ? face_set_of(&spec->carry) : 0;
    if (!spec->articulated) {
        return (PartJoint){.carry = carry ? carry : ALL_FACES};
    }
    PartJoint joint = {
        .kind = (JointKind)(spec->joint + 1),
        .axis = vec3_unit(spec->axis),
        .attach = spec->has_attach ? face_set_of(&spec->attach) : (FaceSet)(ALL_FACES & ~carry),
        .carry = carry,
    };
    bool goes_round =
        actuator == ACTUATOR_MOTOR || actuator == ACTUATOR_SPIN || actuator == ACTUATOR_POSITION;
    joint.limited = joint.kind == JOINT_PRISMATIC
                        ? actuator != ACTUATOR_DOLLY
                        : joint.kind == JOINT_REVOLUTE && spec->has_limits && !goes_round;
    if (joint.limited) {
        // A joint is made at 0, so its limits must take that in.
        joint.low = spec->has_limits ? scalar_min(0, spec->limits.items[0]) : -USUAL_LIMIT;
        joint.high = spec->has_limits ? scalar_max(0, spec->limits.items[1]) : USUAL_LIMIT;
    }
    return joint;
}

static PartActuator actuator_of(const ActuatorSpec *spec) {
    ActuatorKind kind = (ActuatorKind)(spec->kind + 1);
    PartActuator actuator = {
        .kind = kind,
        .binding.mode = (BindingMode)(spec->has_binding || spec->signal < 0 ? spec->binding.mode
                                                                            : spec->signal),
        .speed = rated[kind].speed,
        .force = rated[kind].force,
        .range = spec->range.value,
    };
    for (int i = 0; i < BINDING_KEY_COUNT; i++) {
        actuator.binding.keys[i] = key_from_code(spec->binding.keys[i]);
    }
    if (actuator.speed > 0 && spec->speed.given) {
        actuator.speed = spec->speed.value;
    }
    Optional strength =
        kind == ACTUATOR_SERVO || kind == ACTUATOR_LINEAR ? spec->stiffness : spec->force;
    if (actuator.force > 0 && strength.given) {
        actuator.force = rated[kind].gain > 0
                             ? actuator.force * scalar_max(1, strength.value / rated[kind].gain)
                             : strength.value;
    }
    return actuator;
}

static PartLook look_of(const PartSpec *spec) {
    if (spec->look >= 0) {
        return (PartLook)spec->look;
    }
    return spec->radius.given ? LOOK_WHEEL : spec->shape == SOLID_WEDGE ? LOOK_WEDGE : LOOK_BLOCK;
}

void part_spec_type(const PartSpec *spec, const char *pack_id, PartType *type) {
    *type = (PartType){
        .custom = pack_id != NULL,
        .category = (PartCategory)spec->category,
        .look = look_of(spec),
        .colour = spec->colour,
        .cost = spec->cost,
        .unique = spec->unique,
        .traits = spec->traits | (spec->spring && spec->articulated ? TRAIT_SPRING : 0U),
        .actuator.binding.mode = BINDING_NONE,
    };
    text_format(type->id, sizeof type->id, "%s%s%s", pack_id ? pack_id : "", pack_id ? ":" : "",
                spec->slug);
    text_copy(type->name, sizeof type->name, spec->name);
    text_copy(type->blurb, sizeof type->blurb, spec->blurb);
    describe_collider(spec, type);
    if (spec->has_actuator) {
        type->actuator = actuator_of(&spec->actuator);
    }
    type->joint = joint_of(spec, type->actuator.kind);
    if (part_type_is_wheel(type)) {
        type->brake = scalar_max(LEAST_BRAKE, BRAKE_OVER_MOTOR * type->actuator.force);
    }
    if (spec->has_thruster) {
        type->thruster.axis = vec3_unit(spec->thruster.axis);
        type->thruster.force = spec->thruster.force;
        type->thruster.reaction = spec->thruster.reaction;
        type->thruster.spin = spec->thruster.spin;
    }
    if (spec->has_sensor) {
        type->sensor.axis = vec3_unit(spec->sensor.axis);
        type->sensor.range = spec->sensor.range;
    }
    if (spec->has_grabber) {
        type->grabber.axis = spec->articulated ? vec3_axis(1) : spec->axis;
        type->grabber.reach = spec->grabber.reach;
        type->grabber.swivels = spec->swivels;
    }
    part_spec_settings(spec, type);
    part_spec_ports(spec, type);
}
