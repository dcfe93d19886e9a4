#include "edit/arrange.h"

// A part with an even side is not centred on its cell, so it is placed by its corner.
static Part filling(Part part, Cell corner, Cell opposite) {
    Cell low = {int_min(corner.x, opposite.x), int_min(corner.y, opposite.y),
                int_min(corner.z, opposite.z)};
    part.cell = cell_add(part.cell, cell_sub(low, part_cells(&part).low));
    return part;
}

Part arrange_turned(const Part *part, Rotation turn, Cell pivot) {
    CellBox cells = part_cells(part);
    Part turned = *part;
    turned.rotation = rotation_then(part->rotation, turn);
    return filling(turned, cell_add(pivot, rotation_cell(turn, cell_sub(cells.low, pivot))),
                   cell_add(pivot, rotation_cell(turn, cell_sub(cells.high, pivot))));
}

static bool alike_on_both_sides(FaceSet faces, int axis) {
    return face_set_has(faces, (Face)(2 * axis)) == face_set_has(faces, (Face)(2 * axis + 1));
}

// The part's own axis along which it is its own reflection.
static int symmetric_axis(const PartType *type) {
    static const int preferred[] = {0, 2, 1};
    Facing facing = part_type_facing(type);
    bool points = facing.kind == FACING_ACTS || facing.kind == FACING_READS;
    for (int i = 0; i < COUNT_OF(preferred); i++) {
        int axis = preferred[i];
        if (alike_on_both_sides(type->joint.attach, axis) &&
            alike_on_both_sides(type->joint.carry, axis) &&
            !(points && (int)facing.face / 2 == axis)) {
            return axis;
        }
    }
    return 0;
}

static Face reflected(Face face, int axis) {
    return (int)face / 2 == axis ? face_opposite(face) : face;
}

static Key mirrored_key(Key key) {
    static const Key pairs[][2] = {{KEY_A, KEY_D}, {KEY_LEFT, KEY_RIGHT}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        if (key == pairs[i][0] || key == pairs[i][1]) {
            return pairs[i][key == pairs[i][0]];
        }
    }
    return key;
}

static void mirror_binding(Part *twin) {
    Binding *binding = &twin->binding;
    binding->side = -binding->side;
    if (binding->mode != BINDING_DRIVE && twin->type->actuator.kind != ACTUATOR_STEER) {
        binding->keys[BINDING_POS] = mirrored_key(binding->keys[BINDING_POS]);
        binding->keys[BINDING_NEG] = mirrored_key(binding->keys[BINDING_NEG]);
    }
}

static void mirror_settings(Part *twin, int axis) {
    static const SettingRole handed[] = {SETTING_AIM, SETTING_ROTOR_SPIN, SETTING_GAIN_YAW,
                                         SETTING_GAIN_ROLL};
    const PartType *type = twin->type;
    for (int i = 0; i < COUNT_OF(handed); i++) {
        if (part_is_set(twin, handed[i])) {
            float *value = &twin->values[part_type_setting(type, handed[i])];
            *value = 0 - *value;
        }
    }
    // A reflection keeps the sense of a turn only about the axis that it reverses.
    bool reverses = type->joint.kind == JOINT_REVOLUTE && type->actuator.kind != ACTUATOR_STEER &&
                    scalar_abs(vec3_get(type->joint.axis, axis)) < 0.5f;
    if (reverses && part_setting(twin, SETTING_FLIP) > 0) {
        part_unset(twin, SETTING_FLIP);
    } else if (reverses) {
        part_set(twin, SETTING_FLIP, 1);
    }
}

Part arrange_mirrored(const Part *part) {
    int axis = symmetric_axis(part->type);
    Part twin = *part;
    twin.rotation = rotation_from_faces(
        reflected(rotation_face(part->rotation, reflected(FACE_POS_X, axis)), 0),
        reflected(rotation_face(part->rotation, reflected(FACE_POS_Y, axis)), 0));
    mirror_settings(&twin, axis);
    if (twin.rebound) {
        mirror_binding(&twin);
    }
    CellBox cells = part_cells(part);
    cells.low.x = -cells.low.x;
    cells.high.x = -cells.high.x;
    return filling(twin, cells.low, cells.high);
}

Cell arrange_middle(CellBox cells) {
    Cell sum = cell_add(cells.low, cells.high);
    return (Cell){sum.x / 2, sum.y / 2, sum.z / 2};
}

float arrange_likeness(Rotation a, Rotation b) {
    float sum = 0;
    for (int axis = 0; axis < 3; axis++) {
        sum += vec3_dot(rotation_vector(a, vec3_axis(axis)), rotation_vector(b, vec3_axis(axis)));
    }
    return sum;
}
