// The changes made to a blueprint, kept so that they can be undone and redone. A change holds only
// what it displaced, and making it a second time undoes it, so a step costs one part of memory
// however large the machine is. Nothing here checks that a change is allowed.
#pragma once

#include "machine/blueprint.h"

typedef enum {
    CHANGE_INSERT,
    CHANGE_REMOVE,
    CHANGE_SWAP_PART,
    CHANGE_SWAP_ALL,
} ChangeKind;

// What to do to the blueprint to cross this point of its history, from whichever side it is on.
typedef struct {
    ChangeKind kind;
    bool starts_step;
    int index;
    Part part;
    Blueprint *other; // for CHANGE_SWAP_ALL
} Change;

// Zeroed, it is empty.
typedef struct {
    ARRAY(Change) changes;
    int done; // those from here on have been undone
    bool step_is_open, in_gesture;
    ARRAY(bool) swapped; // for each part: this step already holds how it began
} History;

void history_destroy(History *history);

// Each changes `blueprint`, forgets whatever could have been redone, and joins the open step.
// `part` belongs to `from`, which may be `blueprint`. Returns its index.
int history_add(History *history, Blueprint *blueprint, const Blueprint *from, const Part *part);
void history_remove(History *history, Blueprint *blueprint, int index);
void history_change(History *history, Blueprint *blueprint, int index, const Part *changed);
void history_replace(History *history, Blueprint *blueprint, const Blueprint *with);

// Closes the open step, unless a gesture is keeping it open.
void history_end_step(History *history);
void history_set_gesture(History *history, bool lasting);

bool history_can_undo(const History *history);
bool history_can_redo(const History *history);
bool history_undo(History *history, Blueprint *blueprint);
bool history_redo(History *history, Blueprint *blueprint);
