#include "machine/part.h"

#include "base/text.h"

#include <string.h>

// A file's settings are priced unclamped. This keeps a whole machine's cost within an int.
#define MOST_COST 500000

Part part_make(const PartType *type, Cell cell, Rotation rotation) {
    return (Part){.type = type, .cell = cell, .rotation = rotation};
}

CellBox part_cells(const Part *part) {
    Cell size = part->type->size;
    if (size.x * size.y * size.z == 1) {
        return (CellBox){part->cell, part->cell};
    }
    // An even side has its extra cell towards the grid's positive side, however it is turned.
    Cell turned = rotation_cell(part->rotation, size);
    Cell span = {int_max(turned.x, -turned.x), int_max(turned.y, -turned.y),
                 int_max(turned.z, -turned.z)};
    return (CellBox){
        cell_sub(part->cell, (Cell){(span.x - 1) / 2, (span.y - 1) / 2, (span.z - 1) / 2}),
        cell_add(part->cell, (Cell){span.x / 2, span.y / 2, span.z / 2}),
    };
}

Pose part_pose(const Part *part) {
    return (Pose){cell_centre(part->cell), rotation_quat(part->rotation)};
}

static bool is_touched(const Part *part, int index) {
    return index >= 0 && (part->touched >> index) & 1;
}

bool part_is_set(const Part *part, SettingRole role) {
    return is_touched(part, part_type_setting(part->type, role));
}

float part_setting(const Part *part, SettingRole role) {
    int index = part_type_setting(part->type, role);
    const Setting *setting = index < 0 ? setting_template(role) : &part->type->settings[index];
    if (!is_touched(part, index)) {
        return setting->fallback;
    }
    float value = part->values[index];
    return setting->unclamped ? value : scalar_clamp(value, setting->min, setting->max);
}

void part_set(Part *part, SettingRole role, float value) {
    int index = part_type_setting(part->type, role);
    if (index < 0) {
        return;
    }
    const Setting *setting = &part->type->settings[index];
    value = scalar_clamp(value, setting->min, setting->max);
    if (setting->kind != SETTING_NUMBER) {
        value = setting->kind == SETTING_SIGN ? scalar_sign(value) : scalar_round(value);
    }
    part->values[index] = value;
    part->touched |= 1U << index;
}

void part_unset(Part *part, SettingRole role) {
    int index = part_type_setting(part->type, role);
    if (index < 0) {
        return;
    }
    part->values[index] = 0;
    part->touched &= ~(1U << index);
    if (part->type->settings[index].kind == SETTING_PART) {
        memset(part->follows, 0, sizeof part->follows);
    }
}

void part_set_follows(Part *part, const char *id) {
    char leader[PART_ID_SIZE] = {0};
    text_copy(leader, sizeof leader, id);
    part_unset(part, SETTING_FOLLOWS);
    if (leader[0]) {
        part_set(part, SETTING_FOLLOWS, 0);
        memcpy(part->follows, leader, sizeof leader);
    }
}

const Binding *part_binding(const Part *part) {
    return part->rebound ? &part->binding : &part->type->actuator.binding;
}

void part_bind(Part *part, const Binding *binding) {
    part->rebound = binding != NULL;
    part->binding = binding ? *binding : (Binding){0};
}

int part_cost(const Part *part) {
    const PartType *type = part->type;
    double cost = type->cost;
    for (int i = 0; part->touched && i < type->setting_count; i++) {
        const Setting *setting = &type->settings[i];
        if (setting->priced && is_touched(part, i) && part->values[i] > setting->fallback) {
            cost *= (double)part->values[i] / setting->fallback;
        }
    }
    // Halves go up, even where a float holds 1.3 as a little less.
    cost = cost * (1 + 2e-7) + 0.5;
    return cost < MOST_COST ? (int)cost : MOST_COST;
}

static float setting_or(const Part *part, SettingRole role, float scale, float otherwise) {
    return part_type_setting(part->type, role) < 0 ? otherwise : scale * part_setting(part, role);
}

PartRating part_rating(const Part *part) {
    const PartType *type = part->type;
    float power = part_setting(part, SETTING_POWER);
    if (type->actuator.kind == ACTUATOR_THRUST) {
        return (PartRating){.force = type->thruster.force * power, .linear = true};
    }
    float tension = part_setting(part, SETTING_TENSION);
    // Tension stiffens a spring, which then moves faster by its root, unless a speed is set
    // outright.
    float speed =
        setting_or(part, SETTING_SPIN_RATE, 1, type->actuator.speed * scalar_sqrt(tension));
    speed = setting_or(part, SETTING_TURN_SPEED, RADIANS_PER_DEGREE, speed);
    speed = setting_or(part, SETTING_TRAVEL_SPEED, 1, speed);
    float force = setting_or(part, SETTING_TORQUE_NM, 1, type->actuator.force);
    return (PartRating){
        .speed = speed * power,
        .force = force * part_setting(part, SETTING_TORQUE) * tension,
        .linear = type->joint.kind == JOINT_PRISMATIC || type->joint.kind == JOINT_ROPE,
    };
}

static Snippet rounded(float value) {
    float steps = value < 100 ? 10 : 1;
    return text_of_float(scalar_round(value * steps) / steps);
}

void part_rating_text(const Part *part, char *text, size_t size) {
    PartRating rating = part_rating(part);
    if (rating.speed == 0 && rating.force == 0) {
        text_copy(text, size, "");
        return;
    }
    Snippet speed = {0};
    if (rating.speed > 0) {
        text_format(speed.text, sizeof speed.text, "%s %s · ", rounded(rating.speed).text,
                    rating.linear ? "m/s" : "rad/s");
    }
    Snippet price = {0};
    if (part_cost(part) != part->type->cost) {
        text_format(price.text, sizeof price.text, ", costs %d, not %d", part_cost(part),
                    part->type->cost);
    }
    text_format(text, size, "%s%s %s%s", speed.text, rounded(rating.force).text,
                rating.linear ? "N" : "Nm", price.text);
}

PartTravel part_travel(const Part *part) {
    const PartType *type = part->type;
    if (part_type_setting(type, SETTING_SWEEP) >= 0) {
        float sweep = part_setting(part, SETTING_SWEEP) * RADIANS_PER_DEGREE;
        bool has_stops = type->joint.limited && type->joint.kind == JOINT_REVOLUTE;
        return has_stops ? (PartTravel){true, scalar_max(-sweep, type->joint.low),
                                        scalar_min(sweep, type->joint.high)}
                         : (PartTravel){true, -sweep, sweep};
    }
    if (part_type_setting(type, SETTING_STROKE) >= 0) {
        return (PartTravel){true, 0, part_setting(part, SETTING_STROKE)};
    }
    if (part_type_setting(type, SETTING_TRAVEL) >= 0) {
        float half = part_setting(part, SETTING_TRAVEL) / 2;
        return (PartTravel){true, -half, half};
    }
    if (type->joint.kind == JOINT_ROPE) {
        return (PartTravel){true, CELL_SIZE / 2, part_setting(part, SETTING_ROPE)};
    }
    return (PartTravel){type->joint.limited, type->joint.low, type->joint.high};
}

int part_side(const Part *part) {
    return rotation_face(part->rotation, FACE_POS_X) & 1 ? -1 : 1;
}

Vec3 part_drive_direction(const Part *part) {
    Vec3 axle = rotation_vector(part->rotation, part->type->joint.axis);
    return vec3_unit(vec3_scale(vec3_cross(axle, vec3_axis(1)), (float)part_side(part)));
}

Vec3 part_direction(const Part *part) {
    const PartType *type = part->type;
    Facing facing = part_type_facing(type);
    if (facing.kind == FACING_ROLLS) {
        return part_drive_direction(part);
    }
    if (type->sensor.range > 0) {
        return part_sensor_direction(part);
    }
    return facing.kind == FACING_NONE ? vec3_all(0)
                                      : face_normal(rotation_face(part->rotation, facing.face));
}

Vec3 part_sensor_direction(const Part *part) {
    Quat aim = quat_about(vec3_axis(1), part_setting(part, SETTING_AIM) * RADIANS_PER_DEGREE);
    return rotation_vector(part->rotation, quat_rotate(aim, part->type->sensor.axis));
}
