#include "edit/history.h"

static void forget_from(History *history, int first) {
    for (int i = first; i < history->changes.count; i++) {
        Blueprint *other = history->changes.items[i].other;
        if (other) {
            blueprint_destroy(other);
            memory_free(other);
        }
    }
    history->changes.count = first;
}

void history_destroy(History *history) {
    forget_from(history, 0);
    ARRAY_FREE(&history->changes);
    ARRAY_FREE(&history->swapped);
    *history = (History){0};
}

static void insert_part(Blueprint *blueprint, int index, const Part *part) {
    int after = blueprint->parts.count - index;
    ARRAY_PUSH(&blueprint->parts, *part);
    Part *place = &blueprint->parts.items[index];
    memmove(place + 1, place, (size_t)after * sizeof *place);
    *place = *part;
}

// Makes the change, and turns it into its own undoing.
static void cross(Change *change, Blueprint *blueprint) {
    switch (change->kind) {
    case CHANGE_INSERT:
        insert_part(blueprint, change->index, &change->part);
        change->kind = CHANGE_REMOVE;
        break;
    case CHANGE_REMOVE:
        change->part = blueprint->parts.items[change->index];
        ARRAY_REMOVE(&blueprint->parts, change->index);
        change->kind = CHANGE_INSERT;
        break;
    case CHANGE_SWAP_PART: {
        Part displaced = blueprint->parts.items[change->index];
        blueprint->parts.items[change->index] = change->part;
        change->part = displaced;
        break;
    }
    case CHANGE_SWAP_ALL: {
        Blueprint displaced = *blueprint;
        *blueprint = *change->other;
        *change->other = displaced;
        break;
    }
    }
}

static void record(History *history, const Change *made) {
    forget_from(history, history->done);
    ARRAY_PUSH(&history->changes, *made);
    history->changes.items[history->done++].starts_step = !history->step_is_open;
    if (!history->step_is_open || made->kind != CHANGE_SWAP_PART) {
        history->swapped.count = 0;
    }
    history->step_is_open = true;
}

static void make(History *history, Blueprint *blueprint, Change change) {
    cross(&change, blueprint);
    record(history, &change);
}

int history_add(History *history, Blueprint *blueprint, const Blueprint *from, const Part *part) {
    int index = blueprint_add_copy(blueprint, from, part);
    record(history, &(Change){.kind = CHANGE_REMOVE, .index = index});
    return index;
}

void history_remove(History *history, Blueprint *blueprint, int index) {
    make(history, blueprint, (Change){.kind = CHANGE_REMOVE, .index = index});
}

void history_change(History *history, Blueprint *blueprint, int index, const Part *changed) {
    // A slider's drag changes its parts in every frame, and only how they began needs keeping.
    if (history->step_is_open && index < history->swapped.count && history->swapped.items[index]) {
        blueprint->parts.items[index] = *changed;
        return;
    }
    make(history, blueprint, (Change){.kind = CHANGE_SWAP_PART, .index = index, .part = *changed});
    while (history->swapped.count <= index) {
        ARRAY_PUSH(&history->swapped, false);
    }
    history->swapped.items[index] = true;
}

void history_replace(History *history, Blueprint *blueprint, const Blueprint *with) {
    Blueprint copy = blueprint_copy(with);
    Change change = {.kind = CHANGE_SWAP_ALL, .other = memory_copy(&copy, sizeof copy)};
    make(history, blueprint, change);
}

void history_end_step(History *history) {
    history->step_is_open = history->step_is_open && history->in_gesture;
}

void history_set_gesture(History *history, bool lasting) {
    history->in_gesture = lasting;
    history_end_step(history);
}

bool history_can_undo(const History *history) {
    return history->done > 0;
}

bool history_can_redo(const History *history) {
    return history->done < history->changes.count;
}

bool history_undo(History *history, Blueprint *blueprint) {
    if (!history_can_undo(history)) {
        return false;
    }
    history->step_is_open = false;
    Change *change;
    do {
        change = &history->changes.items[--history->done];
        cross(change, blueprint);
    } while (!change->starts_step);
    return true;
}

bool history_redo(History *history, Blueprint *blueprint) {
    if (!history_can_redo(history)) {
        return false;
    }
    do {
        cross(&history->changes.items[history->done++], blueprint);
    } while (history_can_redo(history) && !history->changes.items[history->done].starts_step);
    return true;
}
