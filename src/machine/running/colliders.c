// A machine's shapes. The plain boxes of each body are merged into as few as a greedy search finds,
// so that a large frame costs little and has no seams to catch on.

#include "machine/cell_map.h"
#include "machine/running/state.h"

#define RESTITUTION 0.04f

typedef struct {
    const Machine *machine;
    CellMap parts, covered;
    bool *mergeable; // for each part
} Merger;

static ByShapeDef shape_for(const Machine *machine, int part) {
    const PartType *type = machine->blueprint.parts.items[part].type;
    return (ByShapeDef){
        .massless = true,
        .friction = type->friction,
        .restitution = RESTITUTION,
        .layers = MACHINE_LAYER,
        .user = type->traits & TRAIT_PAD ? shape_user_of_pad(part) : 0,
    };
}

static const MachineBody *body_of(const Machine *machine, int part) {
    return &machine->bodies.items[machine->structure.links.items[part].body];
}

// It fills its cells exactly, shares none, and need not know when it is touched.
static bool is_mergeable(const Part *part, int index, const CellMap *parts) {
    const PartType *type = part->type;
    Vec3 filling = vec3_scale(cell_centre(type->size), 0.5f);
    bool centred = type->size.x & type->size.y & type->size.z & 1;
    if (type->solid_count != 1 || type->solids[0].kind != SOLID_BOX || !centred ||
        type->traits & TRAIT_PAD || !vec3_is_zero(vec3_sub(type->solids[0].half_size, filling))) {
        return false;
    }
    CellBox cells = part_cells(part);
    for (int i = 0; i < cell_box_count(cells); i++) {
        if (cell_map_get(parts, cell_box_at(cells, i)) != index) {
            return false;
        }
    }
    return true;
}

static bool can_take(const Merger *merger, int part, CellBox cells) {
    const Part *parts = merger->machine->blueprint.parts.items;
    for (int i = 0; i < cell_box_count(cells); i++) {
        Cell cell = cell_box_at(cells, i);
        int other = cell_map_get(&merger->parts, cell);
        if (other < 0 || !merger->mergeable[other] || cell_map_get(&merger->covered, cell) >= 0 ||
            body_of(merger->machine, other) != body_of(merger->machine, part) ||
            parts[other].type->friction != parts[part].type->friction) {
            return false;
        }
    }
    return true;
}

// The layer of cells that lies against one face of a box.
static CellBox layer_beyond(CellBox box, Face face) {
    Cell step = face_step(face);
    int *low[] = {&box.low.x, &box.low.y, &box.low.z};
    int *high[] = {&box.high.x, &box.high.y, &box.high.z};
    int axis = (int)face / 2;
    *low[axis] = *high[axis] = face & 1 ? *low[axis] : *high[axis];
    return (CellBox){cell_add(box.low, step), cell_add(box.high, step)};
}

static void cover_from(Merger *merger, int part, Cell cell) {
    static const Face order[] = {FACE_POS_X, FACE_NEG_X, FACE_POS_Z,
                                 FACE_NEG_Z, FACE_POS_Y, FACE_NEG_Y};
    CellBox box = {cell, cell};
    for (int i = 0; i < FACE_COUNT; i++) {
        while (can_take(merger, part, layer_beyond(box, order[i]))) {
            box = cell_box_join(box, layer_beyond(box, order[i]));
        }
    }
    cell_map_add(&merger->covered, box, part);
    const MachineBody *body = body_of(merger->machine, part);
    Bounds bounds = cell_box_bounds(box);
    ByShapeDef shape = shape_for(merger->machine, part);
    shape.half_size = bounds_half_size(bounds);
    shape.pose = (Pose){vec3_sub(bounds_centre(bounds), body->origin), QUAT_IDENTITY};
    by_shape_create(merger->machine->world, machine_part_body(merger->machine, part), &shape);
}

static ByGeometry wedge_hull(Machine *machine, const Solid *solid) {
    Vec3 half = solid->half_size;
    float tall_end = solid->kind == SOLID_WEDGE ? half.z : -half.z;
    const Vec3 corners[] = {
        {-half.x, -half.y, -half.z}, {half.x, -half.y, -half.z},  {-half.x, -half.y, half.z},
        {half.x, -half.y, half.z},   {-half.x, half.y, tall_end}, {half.x, half.y, tall_end},
    };
    return by_hull_create(machine->world, corners, COUNT_OF(corners));
}

static void add_solid(Machine *machine, int index, const Solid *solid) {
    const MachineBody *body = body_of(machine, index);
    ByShapeDef shape = shape_for(machine, index);
    shape.pose = pose_mul(part_pose(&machine->blueprint.parts.items[index]),
                          (Pose){solid->centre, QUAT_IDENTITY});
    shape.pose.position = vec3_sub(shape.pose.position, body->origin);
    if (solid->kind == SOLID_BOX) {
        shape.half_size = solid->half_size;
    } else if (solid->kind == SOLID_CYLINDER) {
        shape.kind = BY_CYLINDER;
        shape.radius = solid->half_size.y;
        shape.half_height = solid->half_size.x;
        shape.pose.rotation = quat_mul(shape.pose.rotation, rotation_quat(ROTATION_ROLL));
    } else {
        shape.kind = BY_HULL;
        shape.geometry = wedge_hull(machine, solid);
        ARRAY_PUSH(&machine->hulls, shape.geometry);
    }
    by_shape_create(machine->world, machine_part_body(machine, index), &shape);
}

void colliders_create(Machine *machine) {
    const Blueprint *blueprint = &machine->blueprint;
    Merger merger = {machine, cell_map_of(blueprint), cell_map_sized_for(blueprint),
                     memory_zeroed((size_t)blueprint->parts.count, sizeof(bool))};
    for (int i = 0; i < blueprint->parts.count; i++) {
        merger.mergeable[i] = is_mergeable(&blueprint->parts.items[i], i, &merger.parts);
    }
    for (int index = 0; index < blueprint->parts.count; index++) {
        const Part *part = &blueprint->parts.items[index];
        CellBox cells = part_cells(part);
        for (int i = 0; merger.mergeable[index] && i < cell_box_count(cells); i++) {
            if (cell_map_get(&merger.covered, cell_box_at(cells, i)) < 0) {
                cover_from(&merger, index, cell_box_at(cells, i));
            }
        }
        for (int i = 0; !merger.mergeable[index] && i < part->type->solid_count; i++) {
            add_solid(machine, index, &part->type->solids[i]);
        }
    }
    memory_free(merger.mergeable);
    cell_map_destroy(&merger.parts);
    cell_map_destroy(&merger.covered);
}
