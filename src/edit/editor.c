#include "edit/editor.h"

#include "base/hash.h"
#include "base/text.h"
#include "edit/arrange.h"

#include <stdlib.h>

static void count_selection(Editor *editor) {
    while (editor->selected.count < editor->blueprint.parts.count) {
        ARRAY_PUSH(&editor->selected, false);
    }
    editor->selected.count = editor->blueprint.parts.count;
    int first = -1;
    editor->selected_count = 0;
    for (int i = editor->selected.count - 1; i >= 0; i--) {
        editor->selected_count += editor->selected.items[i];
        first = editor->selected.items[i] ? i : first;
    }
    int lead = editor->lead;
    if (lead < 0 || lead >= editor->selected.count || !editor->selected.items[lead]) {
        editor->lead = first;
    }
}

void editor_finish_step(Editor *editor) {
    history_end_step(&editor->history);
    structure_destroy(&editor->structure);
    occupancy_destroy(&editor->occupancy);
    editor->structure = structure_of(&editor->blueprint);
    editor->occupancy = occupancy_of(&editor->blueprint);
    count_selection(editor);
    editor->revision++;
}

Editor editor_create(const Blueprint *start) {
    Editor editor = {.blueprint = blueprint_copy(start), .lead = -1};
    editor_finish_step(&editor);
    return editor;
}

void editor_destroy(Editor *editor) {
    blueprint_destroy(&editor->blueprint);
    structure_destroy(&editor->structure);
    occupancy_destroy(&editor->occupancy);
    history_destroy(&editor->history);
    ARRAY_FREE(&editor->selected);
}

// ---- The selection

void editor_select(Editor *editor, int index, bool selected) {
    editor->selected_count += selected - editor->selected.items[index];
    editor->selected.items[index] = selected;
    if (selected) {
        editor->lead = index;
    } else if (editor->lead == index) {
        count_selection(editor);
    }
}

void editor_select_only(Editor *editor, int index) {
    editor->selected.count = 0;
    count_selection(editor);
    if (index >= 0) {
        editor_select(editor, index, true);
    }
}

void editor_select_all(Editor *editor) {
    ARRAY_EACH (selected, &editor->selected) {
        *selected = true;
    }
    count_selection(editor);
}

const Part *editor_lead(const Editor *editor) {
    return editor->lead < 0 ? NULL : &editor->blueprint.parts.items[editor->lead];
}

CellBox editor_selected_cells(const Editor *editor) {
    CellBox cells = editor->lead < 0 ? (CellBox){0} : part_cells(editor_lead(editor));
    for (int i = 0; i < editor->selected.count; i++) {
        if (editor->selected.items[i]) {
            cells = cell_box_join(cells, part_cells(&editor->blueprint.parts.items[i]));
        }
    }
    return cells;
}

static bool same_cells(CellBox a, CellBox b) {
    return cell_equal(a.low, b.low) && cell_equal(a.high, b.high);
}

int editor_twin(const Editor *editor, int index) {
    const Part *parts = editor->blueprint.parts.items;
    CellBox own = part_cells(&parts[index]), across = own;
    across.low.x = -own.high.x;
    across.high.x = -own.low.x;
    int twin = occupancy_first_in(&editor->occupancy, across);
    bool alike = twin >= 0 && twin != index && parts[twin].type == parts[index].type &&
                 same_cells(part_cells(&parts[twin]), across);
    return alike ? twin : -1;
}

// The twin that an edit of this part carries over to, or -1.
static int follower_of(const Editor *editor, int index) {
    int twin = editor->mirror ? editor_twin(editor, index) : -1;
    return twin >= 0 && !editor->selected.items[twin] ? twin : -1;
}

// ---- Removing

static void remove_marked(Editor *editor, bool *doomed) {
    int count = editor->blueprint.parts.count;
    for (int i = 0; i < count && editor->mirror; i++) {
        int twin = doomed[i] ? editor_twin(editor, i) : -1;
        if (twin >= 0) {
            doomed[twin] = true;
        }
    }
    for (int i = count - 1; i >= 0; i--) {
        if (doomed[i]) {
            history_remove(&editor->history, &editor->blueprint, i);
            ARRAY_REMOVE(&editor->selected, i);
            editor->lead = editor->lead == i ? -1 : editor->lead - (editor->lead > i);
        }
    }
    editor_finish_step(editor);
    memory_free(doomed);
}

void editor_remove(Editor *editor, int index) {
    bool *doomed = memory_zeroed((size_t)editor->selected.count, sizeof *doomed);
    doomed[index] = true;
    remove_marked(editor, doomed);
}

void editor_remove_selected(Editor *editor) {
    if (editor->selected_count > 0) {
        remove_marked(editor, memory_copy(editor->selected.items, (size_t)editor->selected.count));
    }
}

// ---- Revising

typedef struct {
    int index;
    Part part;
} Revised;

typedef ARRAY(Revised) Revisions;

static bool same_place(const Part *a, const Part *b) {
    return cell_equal(a->cell, b->cell) && a->rotation == b->rotation;
}

static bool same_part(const Part *a, const Part *b) {
    bool same = same_place(a, b) && a->touched == b->touched && a->rebound == b->rebound &&
                a->painted == b->painted && a->paint == b->paint && a->group == b->group &&
                text_equal(a->follows, b->follows) && binding_equal(&a->binding, &b->binding);
    for (int i = 0; i < PART_MAX_SETTINGS; i++) {
        same = same && a->values[i] == b->values[i];
    }
    return same;
}

// A sensor or a leader chosen for a part gives its twin the one on its own side.
static void refer_across(const Editor *editor, char *id, const char *before) {
    int named = text_equal(id, before) ? -1 : blueprint_find(&editor->blueprint, id);
    int twin = named < 0 ? -1 : editor_twin(editor, named);
    if (twin >= 0) {
        memcpy(id, editor->blueprint.parts.items[twin].id, PART_ID_SIZE);
    }
}

static Revisions revisions_of(const Editor *editor, Revision revise, const void *how) {
    Revisions revisions = {0};
    const Part *parts = editor->blueprint.parts.items;
    for (int i = 0; i < editor->selected.count; i++) {
        if (!editor->selected.items[i]) {
            continue;
        }
        Part part = parts[i];
        revise(&part, how);
        if (same_part(&part, &parts[i])) {
            continue;
        }
        ARRAY_PUSH(&revisions, (Revised){i, part});
        int twin = follower_of(editor, i);
        if (twin >= 0) {
            part = arrange_mirrored(&parts[twin]);
            revise(&part, how);
            part = arrange_mirrored(&part);
            refer_across(editor, part.binding.source, parts[twin].binding.source);
            refer_across(editor, part.follows, parts[twin].follows);
            ARRAY_PUSH(&revisions, (Revised){twin, part});
        }
    }
    return revisions;
}

// A file may hold parts that overlap or lie out of bounds, so only those that move are checked.
static bool revisions_fit(const Blueprint *blueprint, const Revisions *revisions, Error *why_not) {
    const Part *parts = blueprint->parts.items;
    bool *moves = memory_zeroed((size_t)blueprint->parts.count, sizeof *moves);
    ARRAY_EACH (revised, revisions) {
        moves[revised->index] = !same_place(&revised->part, &parts[revised->index]);
    }
    Occupancy taken = occupancy_create();
    for (int i = 0; i < blueprint->parts.count; i++) {
        if (!moves[i]) {
            occupancy_fill(&taken, part_cells(&parts[i]), i);
        }
    }
    bool fit = true;
    ARRAY_EACH (revised, revisions) {
        if (!fit || !moves[revised->index]) {
            continue;
        }
        CellBox cells = part_cells(&revised->part);
        int other = occupancy_first_in(&taken, cells);
        if (!cell_box_contains(BUILD_AREA, cells)) {
            fit = error_set(why_not, "That is outside the build area");
        } else if (other >= 0) {
            fit = error_set(why_not, "The %s is in the way", parts[other].type->name);
        }
        occupancy_fill(&taken, cells, revised->index);
    }
    occupancy_destroy(&taken);
    memory_free(moves);
    return fit;
}

bool editor_revise(Editor *editor, Revision revise, const void *how, Error *why_not) {
    Revisions revisions = revisions_of(editor, revise, how);
    bool fit = revisions.count == 0 || revisions_fit(&editor->blueprint, &revisions, why_not);
    if (fit && revisions.count > 0) {
        ARRAY_EACH (revised, &revisions) {
            history_change(&editor->history, &editor->blueprint, revised->index, &revised->part);
        }
        editor_finish_step(editor);
    }
    ARRAY_FREE(&revisions);
    return fit;
}

static void move_by(Part *part, const void *how) {
    part->cell = cell_add(part->cell, *(const Cell *)how);
}

bool editor_move(Editor *editor, Cell by, Error *why_not) {
    return editor_revise(editor, move_by, &by, why_not);
}

typedef struct {
    Rotation turn;
    Cell pivot;
} Turning;

static void turn_about(Part *part, const void *how) {
    const Turning *turning = how;
    *part = arrange_turned(part, turning->turn, turning->pivot);
}

bool editor_turn(Editor *editor, Rotation turn, Error *why_not) {
    Turning turning = {turn, arrange_middle(editor_selected_cells(editor))};
    return editor_revise(editor, turn_about, &turning, why_not);
}

typedef struct {
    SettingRole role;
    float value;
    bool resets;
} Assignment;

static void assign(Part *part, const void *how) {
    const Assignment *assignment = how;
    int index = part_type_setting(part->type, assignment->role);
    if (index < 0) {
        return;
    }
    const Setting *setting = &part->type->settings[index];
    if (assignment->resets || (assignment->value == setting->fallback && !setting->automatic)) {
        part_unset(part, assignment->role);
    } else {
        part_set(part, assignment->role, assignment->value);
    }
}

void editor_set(Editor *editor, SettingRole role, float value) {
    editor_revise(editor, assign, &(Assignment){role, value}, NULL);
}

void editor_unset(Editor *editor, SettingRole role) {
    editor_revise(editor, assign, &(Assignment){role, .resets = true}, NULL);
}

static void follow(Part *part, const void *id) {
    if (part_type_setting(part->type, SETTING_FOLLOWS) >= 0) {
        part_set_follows(part, id);
    }
}

void editor_set_follows(Editor *editor, const char *id) {
    editor_revise(editor, follow, id, NULL);
}

static void rebind(Part *part, const void *binding) {
    if (part->type->actuator.kind != ACTUATOR_NONE) {
        part_bind(part, binding);
    }
}

void editor_bind(Editor *editor, const Binding *binding) {
    editor_revise(editor, rebind, binding, NULL);
}

static void repaint(Part *part, const void *paint) {
    part->painted = paint != NULL;
    part->paint = paint ? *(const uint32_t *)paint : 0;
}

void editor_paint(Editor *editor, bool painted, uint32_t paint) {
    editor_revise(editor, repaint, painted ? &paint : NULL, NULL);
}

void editor_load(Editor *editor, const Blueprint *blueprint) {
    history_replace(&editor->history, &editor->blueprint, blueprint);
    editor->selected.count = 0;
    editor_finish_step(editor);
}

// ---- Undo

void editor_set_gesture(Editor *editor, bool lasting) {
    history_set_gesture(&editor->history, lasting);
}

static uint64_t key_of(const Part *part) {
    return hash_bytes(0, part->id, strlen(part->id));
}

static int compare_keys(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

// Indices shift as parts come and go, so the selection is carried over by id.
static bool travel(Editor *editor, bool (*step)(History *, Blueprint *)) {
    const Blueprint *blueprint = &editor->blueprint;
    uint64_t *keys = memory_zeroed((size_t)editor->selected_count + 1, sizeof *keys);
    size_t count = 0;
    for (int i = 0; i < editor->selected.count; i++) {
        if (editor->selected.items[i]) {
            keys[count++] = key_of(&blueprint->parts.items[i]);
        }
    }
    qsort(keys, count, sizeof *keys, compare_keys);

    bool moved = step(&editor->history, &editor->blueprint);
    if (moved) {
        editor->selected.count = 0;
        ARRAY_EACH (part, &blueprint->parts) {
            uint64_t key = key_of(part);
            ARRAY_PUSH(&editor->selected,
                       bsearch(&key, keys, count, sizeof key, compare_keys) != 0);
        }
        editor_finish_step(editor);
    }
    memory_free(keys);
    return moved;
}

bool editor_undo(Editor *editor) {
    return travel(editor, history_undo);
}

bool editor_redo(Editor *editor) {
    return travel(editor, history_redo);
}
