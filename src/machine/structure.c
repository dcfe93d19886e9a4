#include "machine/structure.h"

#include "machine/cell_map.h"
#include "machine/sets.h"

typedef enum {
    JOINS_NOT,
    JOINS_SOLID,
    JOINS_BY_JOINT,
} Joining;

// A part that touches, with an attach face, another that would hold it.
typedef struct {
    int part, host;
    Face face;
} Hanging;

typedef ARRAY(Hanging) Hangings;

static Joining joining_at(const Part *part, Face on_grid) {
    const PartJoint *joint = &part->type->joint;
    if (joint->carry == ALL_FACES && !joint->attach) {
        return JOINS_SOLID;
    }
    Face own = rotation_own_face(part->rotation, on_grid);
    return face_set_has(joint->attach, own)  ? JOINS_BY_JOINT
           : face_set_has(joint->carry, own) ? JOINS_SOLID
                                             : JOINS_NOT;
}

static void join_cell(const Blueprint *blueprint, const CellMap *map, int index, Cell cell,
                      int *fused, Hangings *hangings) {
    const Part *parts = blueprint->parts.items;
    for (Face face = 0; face < FACE_COUNT; face++) {
        int other = cell_map_get(map, cell_add(cell, face_step(face)));
        if (other < 0 || other == index) {
            continue;
        }
        Joining own = joining_at(&parts[index], face);
        Joining theirs = joining_at(&parts[other], face_opposite(face));
        if (own == JOINS_NOT || theirs == JOINS_NOT) {
            continue;
        }
        if (own == JOINS_SOLID && theirs == JOINS_SOLID) {
            sets_join(fused, index, other);
        } else if (own == JOINS_BY_JOINT && (theirs == JOINS_SOLID || index < other)) {
            ARRAY_PUSH(hangings, (Hanging){index, other, face});
        }
    }
}

static void hang_parts(Structure *structure, const Part *parts, const Hangings *hangings) {
    PartLink *links = structure->links.items;
    ARRAY_EACH (hanging, hangings) {
        PartLink *link = &links[hanging->part];
        if (link->host >= 0) {
            continue;
        }
        link->seized = links[hanging->host].body == link->body;
        if (!link->seized) {
            link->host = hanging->host;
            link->host_face = hanging->face;
            link->roped = parts[hanging->part].type->joint.kind == JOINT_ROPE;
        }
    }
}

// The sets of bodies that joints link, leaving out the joint of part `without`.
static int *linked_bodies(const Structure *structure, int without) {
    const PartLink *links = structure->links.items;
    int *linked = sets_create(structure->body_count);
    for (int i = 0; i < structure->links.count; i++) {
        if (links[i].host >= 0 && i != without) {
            sets_join(linked, links[i].body, links[links[i].host].body);
        }
    }
    return linked;
}

static void find_strays(Structure *structure, int core) {
    int *linked = linked_bodies(structure, -1);
    int whole = sets_find(linked, structure->links.items[core].body);
    ARRAY_EACH (link, &structure->links) {
        link->disconnected = sets_find(linked, link->body) != whole;
        structure->disconnected_count += link->disconnected;
        structure->seized_count += link->seized;
    }
    memory_free(linked);
}

Structure structure_of(const Blueprint *blueprint) {
    Structure structure = {0};
    int count = blueprint->parts.count;
    if (count == 0) {
        return structure;
    }
    CellMap map = cell_map_of(blueprint);
    int *fused = sets_create(count);
    Hangings hangings = {0};
    for (int i = 0; i < count; i++) {
        CellBox cells = part_cells(&blueprint->parts.items[i]);
        for (int cell = 0; cell < cell_box_count(cells); cell++) {
            join_cell(blueprint, &map, i, cell_box_at(cells, cell), fused, &hangings);
        }
    }
    ARRAY_RESIZE(&structure.links, count);
    for (int i = 0; i < count; i++) {
        int first = sets_find(fused, i);
        int body = first == i ? structure.body_count++ : structure.links.items[first].body;
        structure.links.items[i] = (PartLink){.body = body, .host = -1};
    }
    hang_parts(&structure, blueprint->parts.items, &hangings);
    find_strays(&structure, int_max(0, blueprint_first_with(blueprint, TRAIT_CORE)));
    ARRAY_FREE(&hangings);
    memory_free(fused);
    cell_map_destroy(&map);
    return structure;
}

void structure_destroy(Structure *structure) {
    ARRAY_FREE(&structure->links);
    *structure = (Structure){0};
}

void structure_carried(const Structure *structure, int jointed, bool *carried) {
    const PartLink *links = structure->links.items;
    bool roped = links[jointed].roped;
    int own = links[roped ? links[jointed].host : jointed].body;
    int host = roped ? jointed : links[jointed].host;
    int *linked = linked_bodies(structure, jointed);
    // In a closed loop everything is linked to everything, so only its own body is sure to move.
    bool looped = host < 0 || sets_find(linked, links[host].body) == sets_find(linked, own);
    for (int i = 0; i < structure->links.count; i++) {
        carried[i] = looped ? links[i].body == own
                            : sets_find(linked, links[i].body) == sets_find(linked, own);
    }
    memory_free(linked);
}

// Counts the rails that follow `cell` in an unbroken line.
static float rail_beyond(const Blueprint *blueprint, const CellMap *map, Cell cell, Face way,
                         bool *open) {
    for (int rails = 0;; rails++) {
        cell = cell_add(cell, face_step(way));
        int next = cell_map_get(map, cell);
        if (next < 0 || !(blueprint->parts.items[next].type->traits & TRAIT_TRACK)) {
            *open = next < 0;
            return (float)rails * CELL_SIZE;
        }
    }
}

RailRun structure_rail_run(const Structure *structure, const Blueprint *blueprint, int dolly) {
    const PartLink *link = &structure->links.items[dolly];
    const Part *parts = blueprint->parts.items;
    if (link->host < 0 || !(parts[link->host].type->traits & TRAIT_TRACK)) {
        return (RailRun){0};
    }
    const Part *rail = &parts[link->host];
    CellBox cells = part_cells(rail);
    Cell at = parts[dolly].cell;
    Cell under = {int_clamp(at.x, cells.low.x, cells.high.x),
                  int_clamp(at.y, cells.low.y, cells.high.y),
                  int_clamp(at.z, cells.low.z, cells.high.z)};
    Face way = rotation_face(rail->rotation, FACE_POS_Z);
    RailRun run = {.direction = face_normal(way)};
    CellMap map = cell_map_of(blueprint);
    run.ahead = rail_beyond(blueprint, &map, under, way, &run.open_ahead);
    run.back = rail_beyond(blueprint, &map, under, face_opposite(way), &run.open_back);
    cell_map_destroy(&map);
    return run;
}

static bool can_lead(const Structure *structure, const Blueprint *blueprint, int part) {
    if (part < 0 || structure->links.items[part].host < 0) {
        return false;
    }
    const PartType *type = blueprint->parts.items[part].type;
    if (type->actuator.kind == ACTUATOR_DOLLY) {
        RailRun run = structure_rail_run(structure, blueprint, part);
        return run.back + run.ahead > 0;
    }
    return part_type_has_axle(type);
}

static int nearest_motor(const Structure *structure, const Blueprint *blueprint,
                         const Part *geared) {
    int nearest = -1;
    float least = 1e30f;
    for (int i = 0; i < blueprint->parts.count; i++) {
        const Part *part = &blueprint->parts.items[i];
        float distance = vec3_length_squared(cell_centre(cell_sub(part->cell, geared->cell)));
        if (part->type->actuator.kind != ACTUATOR_NONE && !(part->type->traits & TRAIT_GEARED) &&
            distance < least && can_lead(structure, blueprint, i)) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

int structure_leader(const Structure *structure, const Blueprint *blueprint, int geared) {
    const Part *part = &blueprint->parts.items[geared];
    if (!(part->type->traits & TRAIT_GEARED)) {
        return -1;
    }
    int leader = part->follows[0] ? blueprint_find(blueprint, part->follows)
                                  : nearest_motor(structure, blueprint, part);
    return leader != geared && can_lead(structure, blueprint, leader) ? leader : -1;
}

// The face of `a` that lies against `b`, or FACE_COUNT if none does.
static Face touching_face(CellBox a, CellBox b) {
    Face face = 0;
    while (face < FACE_COUNT &&
           !cell_box_overlaps(
               (CellBox){cell_add(a.low, face_step(face)), cell_add(a.high, face_step(face))}, b)) {
        face++;
    }
    return face;
}

Hold structure_hold(const Blueprint *blueprint, const Part *part, int ignore, Error *why_not) {
    Hold hold = {.kind = HOLD_ALONE, .refuser = -1};
    Joining seated = part->type->joint.kind == JOINT_ROPE ? JOINS_SOLID : JOINS_BY_JOINT;
    CellBox cells = part_cells(part);
    CellBox around = {cell_sub(cells.low, (Cell){1, 1, 1}), cell_add(cells.high, (Cell){1, 1, 1})};
    for (int i = 0; i < blueprint->parts.count; i++) {
        const Part *other = &blueprint->parts.items[i];
        CellBox theirs = part_cells(other);
        Face face = cell_box_overlaps(around, theirs) ? touching_face(cells, theirs) : FACE_COUNT;
        if (i == ignore || face == FACE_COUNT) {
            continue;
        }
        Joining own = joining_at(part, face);
        if (own != JOINS_NOT && joining_at(other, face_opposite(face)) != JOINS_NOT) {
            hold = (Hold){HOLD_HELD, -1, hold.by_host || own == seated};
        } else if (hold.kind == HOLD_ALONE) {
            hold = (Hold){HOLD_REFUSED, own == JOINS_NOT ? -1 : i, false};
        }
    }
    if (hold.kind == HOLD_REFUSED && hold.refuser < 0) {
        error_set(why_not, "The %s does not bolt on by that side: turn it", part->type->name);
    } else if (hold.kind == HOLD_REFUSED) {
        error_set(why_not, "The %s holds nothing on that side: turn it, or build elsewhere",
                  blueprint->parts.items[hold.refuser].type->name);
    }
    return hold;
}
