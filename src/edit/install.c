#include "edit/install.h"

#include "edit/plan.h"

#include <stdlib.h>

typedef struct {
    Cell cell;
    float badness;
    int order;
} Spot;

typedef ARRAY(Spot) Spots;

static int compare_spots(const void *a, const void *b) {
    const Spot *first = a, *second = b;
    return first->badness != second->badness ? (first->badness < second->badness ? -1 : 1)
                                             : first->order - second->order;
}

// Off to one side it tips the machine, and underneath it drags on the ground.
static float badness_of(Cell cell, Vec3 balance, int floor) {
    Vec3 off = vec3_sub(cell_centre(cell), balance);
    return 4 * scalar_abs(off.x) + 2 * scalar_abs(off.z) + scalar_abs(off.y) +
           (cell.y < floor ? 1000.0f : 0);
}

static Spots spots_round_core(const Editor *editor, int core) {
    const Blueprint *blueprint = &editor->blueprint;
    const PartLink *links = editor->structure.links.items;
    Vec3 balance = blueprint_centre_of_mass(blueprint);
    Spots spots = {0};
    ARRAY_RESERVE(&spots, FACE_COUNT);
    for (int i = 0; i < blueprint->parts.count; i++) {
        CellBox cells = part_cells(&blueprint->parts.items[i]);
        int sides = links[i].body == links[core].body ? FACE_COUNT * cell_box_count(cells) : 0;
        for (int side = 0; side < sides; side++) {
            Cell cell = cell_add(cell_box_at(cells, side / FACE_COUNT),
                                 face_step((Face)(side % FACE_COUNT)));
            Spot spot = {cell, badness_of(cell, balance, blueprint->parts.items[core].cell.y),
                         spots.count};
            ARRAY_PUSH(&spots, spot);
        }
    }
    qsort(spots.items, (size_t)spots.count, sizeof *spots.items, compare_spots);
    return spots;
}

static bool leaves_joints_free(const Editor *editor, const Part *part) {
    Blueprint trial = blueprint_copy(&editor->blueprint);
    blueprint_add(&trial, part);
    Structure after = structure_of(&trial);
    bool is_free = after.body_count == editor->structure.body_count &&
                   after.seized_count == editor->structure.seized_count;
    structure_destroy(&after);
    blueprint_destroy(&trial);
    return is_free;
}

bool editor_install(Editor *editor, const PartType *type, Error *why_not) {
    int core = blueprint_first_with(&editor->blueprint, TRAIT_CORE);
    if (core < 0) {
        return error_set(why_not, "The machine needs a core first");
    }
    Spots spots = spots_round_core(editor, core);
    bool installed = false;
    for (int i = 0; i < spots.count && !installed; i++) {
        Part part = part_make(type, spots.items[i].cell, 0);
        Plan plan = plan_fill(editor, &part, part.cell);
        installed = plan.verdict == PLAN_HELD && leaves_joints_free(editor, &part);
        if (installed) {
            plan_carry_out(&plan, editor);
        }
        plan_destroy(&plan);
    }
    ARRAY_FREE(&spots);
    return installed ||
           error_set(why_not, "There is no room by the core: place the %s in the studio",
                     type->name);
}
