#include "edit/plan.h"

#include "edit/arrange.h"
#include "edit/groups.h"

#include <assert.h>

typedef struct {
    Plan plan;
    const Editor *editor;
    Occupancy planned;
} Planner;

typedef enum {
    FIT_CLEAR,
    FIT_NEEDLESS, // it is there already, or the machine has its one of that kind
    FIT_BLOCKED,
} Fit;

static bool has_one(const Planner *planner, const PartType *type) {
    ARRAY_EACH (part, &planner->editor->blueprint.parts) {
        if (part->type == type) {
            return true;
        }
    }
    ARRAY_EACH (planned, &planner->plan.parts) {
        if (planned->part.type == type) {
            return true;
        }
    }
    return false;
}

static Fit fit_of(const Planner *planner, const Part *part, Error *why_not) {
    CellBox cells = part_cells(part);
    if (!cell_box_contains(BUILD_AREA, cells)) {
        error_set(why_not, "That is outside the build area");
        return FIT_BLOCKED;
    }
    if (part->type->unique && has_one(planner, part->type)) {
        error_set(why_not, "A machine can have only one %s", part->type->name);
        return FIT_NEEDLESS;
    }
    int placed = occupancy_first_in(&planner->editor->occupancy, cells);
    int planned = occupancy_first_in(&planner->planned, cells);
    if (placed < 0 && planned < 0) {
        return FIT_CLEAR;
    }
    const Part *other = placed >= 0 ? &planner->editor->blueprint.parts.items[placed]
                                    : &planner->plan.parts.items[planned].part;
    assert(other);
    error_set(why_not, "The %s is in the way", other->type->name);
    return other->type == part->type && cell_equal(other->cell, part->cell) ? FIT_NEEDLESS
                                                                            : FIT_BLOCKED;
}

static void include(Planner *planner, Planned planned) {
    Plan *plan = &planner->plan;
    planned.part.id[0] = '\0';
    occupancy_fill(&planner->planned, part_cells(&planned.part), plan->parts.count);
    ARRAY_PUSH(&plan->parts, planned);
    plan->twin_count += planned.twin;
    plan->cost += part_cost(&planned.part);
}

static void include_twin(Planner *planner, const Part *part, int original) {
    Planned twin = {arrange_mirrored(part), true, original};
    if (planner->editor->mirror && fit_of(planner, &twin.part, NULL) == FIT_CLEAR) {
        include(planner, twin);
    }
}

static bool touches_machine(const Editor *editor, const Part *part) {
    CellBox cells = part_cells(part);
    for (int face = 0; face < FACE_COUNT; face++) {
        Cell step = face_step((Face)face);
        CellBox beside = {cell_add(cells.low, step), cell_add(cells.high, step)};
        if (occupancy_first_in(&editor->occupancy, beside) >= 0) {
            return true;
        }
    }
    return false;
}

// The plan is held if any of it is, and refused if it touches the machine but none of it is held.
static Verdict hold_of(const Planner *planner, Error *why_not) {
    const Editor *editor = planner->editor;
    Verdict verdict = editor->blueprint.parts.count == 0 ? PLAN_HELD : PLAN_LOOSE;
    bool has_own = planner->plan.parts.count > planner->plan.twin_count;
    ARRAY_EACH (planned, &planner->plan.parts) {
        if ((planned->twin && has_own) || !touches_machine(editor, &planned->part)) {
            continue;
        }
        if (structure_hold(&editor->blueprint, &planned->part, -1, why_not).kind == HOLD_HELD) {
            return PLAN_HELD;
        }
        verdict = PLAN_REFUSED;
    }
    return verdict;
}

static Plan conclude(Planner *planner) {
    Plan *plan = &planner->plan;
    const Blueprint *blueprint = &planner->editor->blueprint;
    if (plan->verdict != PLAN_REFUSED) {

        plan->verdict = hold_of(planner, &plan->why_not);
    }
    if (blueprint->parts.count + blueprint->strays.count + plan->parts.count >
        BLUEPRINT_MAX_PARTS) {
        plan->verdict = PLAN_REFUSED;
        error_set(&plan->why_not, "A machine can have at most %d parts", BLUEPRINT_MAX_PARTS);
    }
    occupancy_destroy(&planner->planned);
    return *plan;
}

// How many strides of a part `span` cells long, and which way, reach as far as `last`.
static int strides_to(int last, int low, int high) {
    int span = high - low + 1;
    return last > high ? (last - low) / span : last < low ? -((high - last) / span) : 0;
}

Plan plan_fill(const Editor *editor, const Part *first, Cell last) {
    Planner planner = {.editor = editor, .planned = occupancy_create()};
    if (fit_of(&planner, first, &planner.plan.why_not) != FIT_CLEAR) {
        planner.plan.verdict = PLAN_REFUSED;
        include(&planner, (Planned){*first});
        return conclude(&planner);
    }
    CellBox cells = part_cells(first);
    Cell span = cell_add(cell_sub(cells.high, cells.low), (Cell){1, 1, 1});
    Cell strides = {strides_to(last.x, cells.low.x, cells.high.x),
                    strides_to(last.y, cells.low.y, cells.high.y),
                    strides_to(last.z, cells.low.z, cells.high.z)};
    Cell way = {strides.x < 0 ? -1 : 1, strides.y < 0 ? -1 : 1, strides.z < 0 ? -1 : 1};
    for (int x = 0; x <= strides.x * way.x; x++) {
        for (int y = 0; y <= strides.y * way.y; y++) {
            for (int z = 0; z <= strides.z * way.z; z++) {
                Part part = *first;
                part.cell = cell_add(first->cell, (Cell){x * way.x * span.x, y * way.y * span.y,
                                                         z * way.z * span.z});
                if (fit_of(&planner, &part, NULL) == FIT_CLEAR) {
                    include(&planner, (Planned){part});
                }
            }
        }
    }
    for (int i = 0, count = planner.plan.parts.count; i < count; i++) {
        include_twin(&planner, &planner.plan.parts.items[i].part, 0);
    }
    return conclude(&planner);
}

Plan plan_paste(const Editor *editor, const Blueprint *source, Cell offset) {
    Planner planner = {.plan.source = source, .editor = editor, .planned = occupancy_create()};
    Plan *plan = &planner.plan;
    for (int i = 0; i < source->parts.count; i++) {
        Planned planned = {source->parts.items[i], false, i};
        planned.part.cell = cell_add(planned.part.cell, offset);
        bool first_fault = plan->verdict != PLAN_REFUSED;
        Fit fit = fit_of(&planner, &planned.part, first_fault ? &plan->why_not : NULL);
        if (fit == FIT_BLOCKED) {
            plan->verdict = PLAN_REFUSED;
        }
        if (fit != FIT_NEEDLESS) {
            include(&planner, planned);
        }
    }
    for (int i = 0; i < source->parts.count && plan->verdict != PLAN_REFUSED; i++) {
        Part part = source->parts.items[i];
        part.cell = cell_add(part.cell, offset);
        include_twin(&planner, &part, i);
    }
    if (plan->parts.count == 0) {
        plan->verdict = PLAN_REFUSED;
        error_set(&plan->why_not, "All of that is there already");
    }
    return conclude(&planner);
}

// Points `id`, which names a part of the source, at that part's copy on the same side.
static void refer_to_copy(const Plan *plan, const Part *copies, bool twin, char *id) {
    int original = id[0] ? blueprint_find(plan->source, id) : -1;
    int copy = -1;
    for (int i = 0; i < plan->parts.count && original >= 0; i++) {
        const Planned *planned = &plan->parts.items[i];
        if (planned->original == original && (copy < 0 || planned->twin == twin)) {
            copy = i;
        }
    }
    if (copy >= 0) {
        memcpy(id, copies[copy].id, PART_ID_SIZE);
    }
}

static void regroup(const Plan *plan, Editor *editor, int first) {
    Blueprint grouped = blueprint_copy(&editor->blueprint);
    int numbers[BLUEPRINT_MAX_GROUPS + 1];
    groups_append(&grouped, plan->source, numbers);
    for (int i = 0; i < plan->parts.count; i++) {
        grouped.parts.items[first + i].group = numbers[plan->parts.items[i].part.group];
    }
    history_replace(&editor->history, &editor->blueprint, &grouped);
    blueprint_destroy(&grouped);
}

int plan_carry_out(const Plan *plan, Editor *editor) {
    Blueprint *blueprint = &editor->blueprint;
    int first = blueprint->parts.count;
    ARRAY_EACH (planned, &plan->parts) {
        history_add(&editor->history, blueprint, plan->source ? plan->source : blueprint,
                    &planned->part);
    }
    // Undo takes each new part out as it then is, so these need no history of their own.
    for (int i = 0; i < plan->parts.count && plan->source; i++) {
        Part *copies = &blueprint->parts.items[first];
        refer_to_copy(plan, copies, plan->parts.items[i].twin, copies[i].binding.source);
        refer_to_copy(plan, copies, plan->parts.items[i].twin, copies[i].follows);
    }
    if (plan->source && plan->source->groups.count > 0) {
        regroup(plan, editor, first);
    }
    editor_finish_step(editor);
    return first;
}

void plan_destroy(Plan *plan) {
    ARRAY_FREE(&plan->parts);
    *plan = (Plan){0};
}
