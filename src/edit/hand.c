#include "edit/hand.h"

#include "edit/arrange.h"

Hand hand_holding(const PartType *type) {
    return (Hand){.type = type, .face = FACE_POS_Y};
}

void hand_turn(Hand *hand, Rotation turn) {
    hand->chosen = hand->shown = rotation_then(hand->shown, turn);
    hand->turned = true;
}

// The part's own faces that may meet what it is put on.
static FaceSet mounting_faces(const PartType *type) {
    if (type->joint.kind != JOINT_NONE && type->joint.kind != JOINT_ROPE && type->joint.attach) {
        return type->joint.attach;
    }
    Facing facing = part_type_facing(type);
    if (type->grabber.reach > 0 || type->sensor.range > 0) {
        return (FaceSet)(1 << face_opposite(facing.face));
    }
    // A rotor is left pointing up wherever it goes: that is what it is nearly always for.
    if (type->thruster.force > 0 && type->thruster.spin == 0) {
        return (FaceSet)(1 << facing.face);
    }
    return type->joint.carry;
}

static Rotation fitted(const PartType *type, Rotation present, Face face) {
    FaceSet mounts = mounting_faces(type);
    Face inwards = face_opposite(face);
    if (face_set_has(mounts, rotation_own_face(present, inwards))) {
        return present;
    }
    // Of rotations that are equally near, one that leaves it the same way up.
    Rotation nearest = present;
    float best = -4;
    for (int i = 0; i < ROTATION_COUNT; i++) {
        Rotation rotation = (Rotation)i;
        bool upright = rotation_face(rotation, FACE_POS_Y) == rotation_face(present, FACE_POS_Y);
        float score = arrange_likeness(present, rotation) + (upright ? 2.5f : 0);
        if (face_set_has(mounts, rotation_own_face(rotation, inwards)) && score > best) {
            best = score;
            nearest = rotation;
        }
    }
    return nearest;
}

// How far `cell` is from `middle`, counting only across the face.
static int distance_across(Cell cell, Cell middle) {
    Cell apart = cell_sub(cell, middle);
    return apart.x * apart.x + apart.y * apart.y + apart.z * apart.z;
}

// The layer of a part's cells that meets a face looking along `step`.
static CellBox meeting_layer(CellBox cells, Cell step) {
    CellBox layer = cells;
    layer.high.x = step.x > 0 ? cells.low.x : cells.high.x;
    layer.high.y = step.y > 0 ? cells.low.y : cells.high.y;
    layer.high.z = step.z > 0 ? cells.low.z : cells.high.z;
    layer.low.x = step.x < 0 ? cells.high.x : cells.low.x;
    layer.low.y = step.y < 0 ? cells.high.y : cells.low.y;
    layer.low.z = step.z < 0 ? cells.high.z : cells.low.z;
    return layer;
}

// Of the ways to lay the part over the cell beyond the face, the most central one that fits.
static Part set_against(const Blueprint *blueprint, Part part, Pick pick) {
    Cell step = face_step(pick.face);
    Cell beyond = cell_add(pick.cell, step);
    CellBox layer = meeting_layer(part_cells(&part), step);
    Cell middle = {step.x ? layer.low.x : 0, step.y ? layer.low.y : 0, step.z ? layer.low.z : 0};

    Cell best = middle;
    int least = INT32_MAX;
    for (int x = layer.low.x; x <= layer.high.x; x++) {
        for (int y = layer.low.y; y <= layer.high.y; y++) {
            for (int z = layer.low.z; z <= layer.high.z; z++) {
                Cell own = {x, y, z};
                part.cell = cell_sub(beyond, own);
                int distance = distance_across(own, middle);
                if (distance < least && blueprint_fits(blueprint, &part, -1, NULL)) {
                    least = distance;
                    best = own;
                }
            }
        }
    }
    part.cell = cell_sub(beyond, best);
    return part;
}

Part hand_offer(Hand *hand, const Blueprint *blueprint, Pick pick) {
    hand->turned = hand->turned && pick.face == hand->face;
    hand->face = pick.face;
    bool turns_itself = pick.kind == PICK_PART && !hand->turned;
    hand->shown = turns_itself ? fitted(hand->type, hand->chosen, pick.face) : hand->chosen;
    return set_against(blueprint, part_make(hand->type, (Cell){0, 0, 0}, hand->shown), pick);
}
