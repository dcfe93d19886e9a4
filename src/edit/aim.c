#include "edit/aim.h"

#include "edit/arrange.h"
#include "machine/structure.h"

bool aim_applies(const PartType *type) {
    return part_type_facing(type).kind != FACING_NONE;
}

static Face pointing_face(const PartType *type) {
    Facing facing = part_type_facing(type);
    if (facing.kind != FACING_TURNS && facing.kind != FACING_ROLLS) {
        return facing.face;
    }
    for (int face = 0; face < FACE_COUNT; face++) {
        if (face_set_has(type->joint.attach, (Face)face)) {
            Vec3 outwards = face_normal(face_opposite((Face)face));
            Vec3 swing = vec3_cross(type->joint.axis, outwards);
            return face_nearest(vec3_is_zero(swing) ? outwards : swing);
        }
    }
    return facing.face;
}

Face aim_of(const Part *part) {
    return rotation_face(part->rotation, pointing_face(part->type));
}

// Higher is better: a jointed part is meant to hang by its attach face.
static int firmness(Hold hold) {
    return hold.kind == HOLD_HELD ? 1 + hold.by_host : 0;
}

static bool aim_rotation(const Blueprint *blueprint, int index, Face wanted, Rotation *out,
                         Error *why_not) {
    const Part *present = &blueprint->parts.items[index];
    int needed = firmness(structure_hold(blueprint, present, index, NULL));
    bool found = false;
    float best = 0;
    Part turned = *present;
    for (int rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        turned.rotation = (Rotation)rotation;
        if (aim_of(&turned) != wanted || !blueprint_fits(blueprint, &turned, index, why_not)) {
            continue;
        }
        int firm = firmness(structure_hold(blueprint, &turned, index, NULL));
        if (firm < needed) {
            error_set(why_not, "It would come off its mounting");
            continue;
        }
        float score = 10 * (float)firm + arrange_likeness(present->rotation, turned.rotation);
        if (!found || score > best) {
            found = true;
            best = score;
            *out = turned.rotation;
        }
    }
    return found;
}

typedef struct {
    const Blueprint *blueprint;
    const bool *selected;
    Face wanted;
} Aiming;

// A twin comes here as its reflection, and is aimed as the selected part that stands there.
static void aim(Part *part, const void *how) {
    const Aiming *aiming = how;
    int index = blueprint_part_at(aiming->blueprint, part->cell);
    if (index >= 0 && aiming->selected[index] && aim_applies(part->type)) {
        aim_rotation(aiming->blueprint, index, aiming->wanted, &part->rotation, NULL);
    }
}

bool aim_selected(Editor *editor, Face wanted, Error *why_not) {
    Rotation rotation = 0;
    Aiming aiming = {&editor->blueprint, editor->selected.items, wanted};
    return aim_rotation(&editor->blueprint, editor->lead, wanted, &rotation, why_not) &&
           editor_revise(editor, aim, &aiming, why_not);
}
