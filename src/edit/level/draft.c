#include "edit/level/draft.h"

static const FieldTable *proof_fields(void) {
    return fields_find(&level_table, "proof")->table;
}

static void state_destroy(DraftState *state) {
    level_destroy(&state->level);
    ARRAY_FREE(&state->selection);
}

static void states_destroy(DraftStates *states) {
    ARRAY_EACH (state, states) {
        state_destroy(state);
    }
    ARRAY_FREE(states);
}

static void note_change(Draft *draft) {
    draft->revision++;
    draft->course = level_course_digest(&draft->level);
    problems_destroy(&draft->problems);
    level_check(&draft->level, &draft->problems);
    for (int i = draft->selection.count - 1; i >= 0; i--) {
        if (!item_exists(&draft->level, draft->selection.items[i])) {
            ARRAY_REMOVE(&draft->selection, i);
        }
    }
}

Draft draft_create(const Level *level) {
    Draft draft = {0};
    if (level) {
        level_copy(&draft.level, level);
    } else {
        fields_reset(&level_table, &draft.level);
    }
    Slot proof = slot_find(&draft.level, "proof");
    slot_set(&proof, NULL, NULL);
    note_change(&draft);
    if (level) {
        draft_adopt_proof(&draft, level);
    }
    return draft;
}

void draft_destroy(Draft *draft) {
    level_destroy(&draft->level);
    ARRAY_FREE(&draft->selection);
    problems_destroy(&draft->remarks);
    problems_destroy(&draft->problems);
    states_destroy(&draft->past);
    states_destroy(&draft->future);
    fields_destroy(proof_fields(), &draft->proof);
    *draft = (Draft){0};
}

// ---- Edits ----

Level *draft_begin(Draft *draft) {
    problems_destroy(&draft->remarks);
    draft->before = (DraftState){0};
    level_copy(&draft->before.level, &draft->level);
    ARRAY_COPY(&draft->before.selection, &draft->selection);
    return &draft->level;
}

// Returns what was there.
static DraftState exchange(Draft *draft, DraftState state) {
    DraftState present = {draft->level, draft->selection};
    draft->level = state.level;
    draft->selection = state.selection;
    return present;
}

void draft_cancel(Draft *draft) {
    DraftState abandoned = exchange(draft, draft->before);
    state_destroy(&abandoned);
    problems_destroy(&draft->remarks);
}

bool draft_commit(Draft *draft) {
    level_tidy(&draft->level, &draft->remarks);
    bool changed = level_digest(&draft->level) != level_digest(&draft->before.level);
    if (changed && !draft->gesture_has_step) {
        if (draft->past.count == DRAFT_UNDO_LIMIT) {
            state_destroy(&draft->past.items[0]);
            ARRAY_REMOVE(&draft->past, 0);
        }
        ARRAY_PUSH(&draft->past, draft->before);
        draft->gesture_has_step = draft->in_gesture;
    } else {
        state_destroy(&draft->before);
    }
    if (changed) {
        states_destroy(&draft->future);
        note_change(draft);
    }
    return changed;
}

void draft_set_gesture(Draft *draft, bool lasting) {
    draft->in_gesture = lasting;
    draft->gesture_has_step &= lasting;
}

void draft_abandon_gesture(Draft *draft) {
    if (draft->gesture_has_step) {
        draft_undo(draft);
        states_destroy(&draft->future);
    }
}

static bool cross(Draft *draft, DraftStates *from, DraftStates *to) {
    if (from->count == 0) {
        return false;
    }
    DraftState left = exchange(draft, from->items[--from->count]);
    ARRAY_PUSH(to, left);
    draft->gesture_has_step = false;
    problems_destroy(&draft->remarks);
    note_change(draft);
    return true;
}

bool draft_undo(Draft *draft) {
    return cross(draft, &draft->past, &draft->future);
}

bool draft_redo(Draft *draft) {
    return cross(draft, &draft->future, &draft->past);
}

// ---- The selection ----

static int place_in_selection(const Draft *draft, Item item) {
    int place = draft->selection.count - 1;
    while (place >= 0 && !item_equal(draft->selection.items[place], item)) {
        place--;
    }
    return place;
}

bool draft_is_selected(const Draft *draft, Item item) {
    return place_in_selection(draft, item) >= 0;
}

void draft_select(Draft *draft, Item item, bool selected) {
    int place = place_in_selection(draft, item);
    if (selected && place < 0) {
        ARRAY_PUSH(&draft->selection, item);
    } else if (!selected && place >= 0) {
        ARRAY_REMOVE(&draft->selection, place);
    }
}

void draft_select_only(Draft *draft, Item item) {
    draft_select_none(draft);
    draft_select(draft, item, true);
}

void draft_select_none(Draft *draft) {
    draft->selection.count = 0;
}

// ---- The proof ----

DraftStanding draft_standing(const Draft *draft) {
    return !draft->has_proof                       ? DRAFT_UNPROVEN
           : draft->course == draft->proven_course ? DRAFT_PROVEN
                                                   : DRAFT_PROOF_VOID;
}

bool draft_adopt_proof(Draft *draft, const Level *won) {
    if (!won->has_proof || level_course_digest(won) != draft->course) {
        return false;
    }
    fields_destroy(proof_fields(), &draft->proof);
    fields_copy(proof_fields(), &draft->proof, &won->proof);
    draft->has_proof = true;
    draft->proven_course = draft->course;
    draft->revision++;
    return true;
}

void draft_finished(Level *out, const Draft *draft) {
    level_copy(out, &draft->level);
    if (draft_standing(draft) == DRAFT_PROVEN) {
        fields_copy(proof_fields(), &out->proof, &draft->proof);
        out->has_proof = true;
    }
}
