// Parts that are about to be added: what the ghosts show, and then what a click carries out. With
// the editor's mirror on, each has its twin.
//
//     Plan plan = plan_fill(&editor, &block, far_corner);
//     if (plan.verdict != PLAN_REFUSED) {
//         plan_carry_out(&plan, &editor);
//     }
//     plan_destroy(&plan);
#pragma once

#include "edit/editor.h"

typedef enum {
    PLAN_HELD,
    PLAN_LOOSE, // allowed, but it touches nothing
    PLAN_REFUSED,
} Verdict;

typedef struct {
    Part part;
    bool twin;
    int original; // its index in `source`
} Planned;

typedef struct {
    ARRAY(Planned) parts;
    const Blueprint *source; // of a paste, which must outlive the plan; otherwise NULL
    int twin_count, cost;
    Verdict verdict;
    Error why_not;
} Plan;

// `first`, and as many more like it as fill the row or slab from it to the cell `last`. The first
// is refused if it does not fit, or touches the machine without being held. Any other, or a twin,
// that does not fit is left out.
Plan plan_fill(const Editor *editor, const Part *first, Cell last);

// All of `source`, moved by `offset`. A part that is there already, or a second of a unique kind,
// is left out, though its twin is not; anything else in the way refuses the whole.
Plan plan_paste(const Editor *editor, const Blueprint *source, Cell offset);

// One step of undo. Parts that name each other go on doing so. Returns the index of the first.
int plan_carry_out(const Plan *plan, Editor *editor);
void plan_destroy(Plan *plan);
