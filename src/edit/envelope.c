#include "edit/envelope.h"

#include "base/text.h"
#include "machine/reach.h"

static const float LEAST_RADIUS = 0.6f; // m: an arc that is tighter hides inside its own part

// The far end of the carried part that reaches farthest from a turning axis, or along a slide.
static Vec3 tip_of(const Blueprint *blueprint, const Structure *structure, int jointed,
                   const Envelope *envelope) {
    bool *carried = memory_zeroed((size_t)blueprint->parts.count, sizeof *carried);
    structure_carried(structure, jointed, carried);
    Vec3 tip = envelope->centre;
    float farthest = 0;
    for (int i = 0; i < blueprint->parts.count; i++) {
        CellBox cells = part_cells(&blueprint->parts.items[i]);
        for (int corner = 0; corner < 8 && carried[i]; corner++) {
            Vec3 point = cell_centre((Cell){corner & 1 ? cells.high.x : cells.low.x,
                                            corner & 2 ? cells.high.y : cells.low.y,
                                            corner & 4 ? cells.high.z : cells.low.z});
            Vec3 arm = vec3_sub(point, envelope->centre);
            float reach = envelope->kind == ENVELOPE_ARC
                              ? vec3_length(vec3_reject(arm, envelope->axis))
                              : vec3_dot(arm, envelope->axis);
            if (reach > farthest + 1e-3f) {
                farthest = reach;
                tip = point;
            }
        }
    }
    memory_free(carried);
    return tip;
}

static void measure_turn(Envelope *envelope, const Part *part) {
    const PartType *type = part->type;
    float sense = part_setting(part, SETTING_FLIP) > 0 ? -1 : 1;
    if (part_type_setting(type, SETTING_ANGLE_A) >= 0) {
        float a = sense * part_setting(part, SETTING_ANGLE_A) * RADIANS_PER_DEGREE;
        float b = a + scalar_wrap_angle(
                          sense * part_setting(part, SETTING_ANGLE_B) * RADIANS_PER_DEGREE - a);
        envelope->low = scalar_min(a, b);
        envelope->high = scalar_max(a, b);
    } else if (part_travel(part).limited) {
        envelope->low = part_travel(part).low;
        envelope->high = part_travel(part).high;
    } else {
        envelope->endless = true;
        envelope->high = 360 * RADIANS_PER_DEGREE;
    }
}

static void measure_slide(Envelope *envelope, const Blueprint *blueprint,
                          const Structure *structure, int index) {
    const Part *part = &blueprint->parts.items[index];
    if (part->type->actuator.kind == ACTUATOR_DOLLY) {
        RailRun run = structure_rail_run(structure, blueprint, index);
        envelope->axis = run.direction;
        envelope->low = -run.back;
        envelope->high = run.ahead;
    } else {
        envelope->low = part_travel(part).low;
        envelope->high = part_travel(part).high;
    }
}

static Envelope line_from(const Part *part, Vec3 direction, float start, float length) {
    Vec3 centre = cell_centre(part->cell);
    return (Envelope){ENVELOPE_LINE, centre, direction, vec3_add_scaled(centre, direction, start),
                      .high = length};
}

// Of a part that has no joint to move.
static Envelope reach_of(const Part *part) {
    const PartType *type = part->type;
    if (type->sensor.range > 0) {
        return line_from(part, part_sensor_direction(part), BEAM_START, type->sensor.range);
    }
    if (type->actuator.kind == ACTUATOR_GRAB) {
        Vec3 direction = rotation_vector(part->rotation, type->grabber.axis);
        return line_from(part, direction, GRAB_START, type->grabber.reach);
    }
    return (Envelope){ENVELOPE_NONE};
}

Envelope envelope_of(const Blueprint *blueprint, const Structure *structure, int part) {
    const Part *jointed = &blueprint->parts.items[part];
    const PartType *type = jointed->type;
    bool turns = type->joint.kind == JOINT_REVOLUTE && type->radius == 0;
    if ((!turns && type->joint.kind != JOINT_PRISMATIC) || structure->links.items[part].seized) {
        return reach_of(jointed);
    }
    Envelope envelope = {.kind = turns ? ENVELOPE_ARC : ENVELOPE_LINE,
                         .centre = cell_centre(jointed->cell),
                         .axis = rotation_vector(jointed->rotation, type->joint.axis)};
    if (turns) {
        measure_turn(&envelope, jointed);
    } else {
        measure_slide(&envelope, blueprint, structure, part);
    }
    envelope.tip = tip_of(blueprint, structure, part, &envelope);
    if (turns) {
        Vec3 arm = vec3_reject(vec3_sub(envelope.tip, envelope.centre), envelope.axis);
        Vec3 upright = vec3_reject(rotation_vector(jointed->rotation, vec3_axis(1)), envelope.axis);
        Vec3 out = vec3_unit_or(arm, vec3_unit_or(upright, vec3_perpendicular(envelope.axis)));
        float beyond = scalar_max(CELL_SIZE / 2, LEAST_RADIUS - vec3_length(arm));
        envelope.tip = vec3_add_scaled(envelope.tip, out, beyond);
    }
    return envelope.high > envelope.low ? envelope : (Envelope){ENVELOPE_NONE};
}

Vec3 envelope_point(const Envelope *envelope, float travel) {
    if (envelope->kind == ENVELOPE_LINE) {
        return vec3_add_scaled(envelope->tip, envelope->axis, travel);
    }
    Vec3 arm = vec3_sub(envelope->tip, envelope->centre);
    return vec3_add(envelope->centre, quat_rotate(quat_about(envelope->axis, travel), arm));
}

// ---- In words

static Snippet metres(float length) {
    return text_of_float(scalar_round(100 * length) / 100);
}

static int degrees(float angle) {
    return (int)scalar_round(angle / RADIANS_PER_DEGREE);
}

#define SAY(words, ...) text_format((words)->text, sizeof(words)->text, __VA_ARGS__)

static void say_rail_run(EnvelopeWords *words, RailRun run) {
    if (run.back + run.ahead > 0) {
        SAY(words, "Runs %s m one way, to %s, and %s m the other, to %s.", metres(run.ahead).text,
            run.open_ahead ? "an open end" : "a stop", metres(run.back).text,
            run.open_back ? "an open end" : "a stop");
    } else {
        SAY(words, "It has no rail to run along. Stand it on a line of rails.");
    }
}

static void say_line(EnvelopeWords *words, const Part *part, const Envelope *line) {
    const PartType *type = part->type;
    Snippet length = metres(line->high - line->low);
    if (type->joint.kind == JOINT_PRISMATIC) {
        SAY(words, line->low == 0 ? "Pushes out %s m." : "Travels %s m in all.", length.text);
    } else if (type->sensor.range > 0) {
        SAY(words, "Sees %s m, and trips within %s m.", length.text,
            metres(line->high * (1 - part_setting(part, SETTING_THRESHOLD))).text);
    } else {
        SAY(words, "Takes hold within %s m.", length.text);
    }
}

EnvelopeWords envelope_words(const Blueprint *blueprint, const Structure *structure, int part) {
    const Part *described = &blueprint->parts.items[part];
    Envelope envelope = envelope_of(blueprint, structure, part);
    EnvelopeWords words = {0};
    if (described->type->actuator.kind == ACTUATOR_DOLLY) {
        say_rail_run(&words, structure_rail_run(structure, blueprint, part));
    } else if (envelope.kind == ENVELOPE_LINE) {
        say_line(&words, described, &envelope);
    } else if (envelope.endless) {
        SAY(&words, "Turns right round.");
    } else if (envelope.kind == ENVELOPE_ARC) {
        SAY(&words, "Swings from %d° to %d°.", degrees(envelope.low), degrees(envelope.high));
    }
    return words;
}

// ---- Thrust

Thrust thrust_of(const Blueprint *blueprint) {
    Thrust thrust = {0};
    ARRAY_EACH (part, &blueprint->parts) {
        if (part->type->thruster.force > 0) {
            float force = part_rating(part).force;
            Vec3 way = rotation_vector(part->rotation, part->type->thruster.axis);
            thrust.force = vec3_add_scaled(thrust.force, way, force);
            thrust.centre = vec3_add_scaled(thrust.centre, cell_centre(part->cell), force);
            thrust.total += force;
        }
    }
    thrust.centre = vec3_scale(thrust.centre, thrust.total > 0 ? 1 / thrust.total : 0);
    return thrust;
}

static const float CANCELLED = 0.05f; // the share of thrust that counts as none left over

const char *thrust_way(const Thrust *thrust) {
    Vec3 force = thrust->force;
    float across = scalar_abs(force.x), upward = scalar_abs(force.y), along = scalar_abs(force.z);
    if (vec3_length(force) <= CANCELLED * thrust->total) {
        return "";
    }
    if (upward >= across && upward >= along) {
        return force.y > 0 ? "up" : "down";
    }
    if (along >= across) {
        return force.z > 0 ? "forward" : "back";
    }
    return force.x > 0 ? "left" : "right";
}

Key thrust_stalemate(const Blueprint *blueprint) {
    struct {
        Vec3 force, torque;
        float total;
    } sums[KEY_COUNT] = {0};
    ARRAY_EACH (part, &blueprint->parts) {
        const Binding *binding = part_binding(part);
        if (part->type->thruster.force > 0 &&
            (binding->mode == BINDING_HOLD || binding->mode == BINDING_TOGGLE)) {
            float force = part_rating(part).force;
            Vec3 push =
                vec3_scale(rotation_vector(part->rotation, part->type->thruster.axis), force);
            Key key = binding->keys[BINDING_POS];
            sums[key].force = vec3_add(sums[key].force, push);
            sums[key].torque =
                vec3_add(sums[key].torque, vec3_cross(cell_centre(part->cell), push));
            sums[key].total += force;
        }
    }
    for (int key = KEY_NONE + 1; key < KEY_COUNT; key++) {
        float least = CANCELLED * sums[key].total;
        if (vec3_length(sums[key].force) < least &&
            vec3_length(sums[key].torque) < least * CELL_SIZE) {
            return (Key)key;
        }
    }
    return KEY_NONE;
}
