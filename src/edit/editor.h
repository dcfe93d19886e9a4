// A machine being edited, with its selection, and every edit kept for undo. It knows nothing of
// screens. This file changes and removes parts; plan.h adds them, and groups.h names sets of them.
//
//     Editor editor = editor_create(&blueprint);
//     editor_select_only(&editor, 3);
//     if (!editor_move(&editor, (Cell){0, 1, 0}, &why_not)) { ... }
//     editor_undo(&editor);
#pragma once

#include "edit/history.h"
#include "edit/occupancy.h"
#include "machine/structure.h"

// Read its members freely, and change all but `mirror` only through the functions of this layer.
typedef struct {
    Blueprint blueprint;
    Structure structure; // these two are always those of `blueprint`
    Occupancy occupancy;
    History history;
    ARRAY(bool) selected; // for each part
    int selected_count;
    int lead;          // the selected part that speaks for the rest, or -1
    bool mirror;       // whatever is done to a part is done to its twin across x = 0
    uint32_t revision; // rises with every edit, undo and redo
} Editor;

Editor editor_create(const Blueprint *start); // copies it
void editor_destroy(Editor *editor);

// ---- The selection. It follows its parts through edits and undo, and is no edit itself.

void editor_select(Editor *editor, int index, bool selected);
void editor_select_only(Editor *editor, int index); // -1 for nothing
void editor_select_all(Editor *editor);
const Part *editor_lead(const Editor *editor); // or NULL
CellBox editor_selected_cells(const Editor *editor);
// The like part that stands where this one's reflection would, or -1.
int editor_twin(const Editor *editor, int index);

// ---- Edits. Each is one step of undo; one that is refused or changes nothing is none.

void editor_remove(Editor *editor, int index);
void editor_remove_selected(Editor *editor);

// Has `revise` alter each selected part. Refused only if they no longer fit, since the way to a
// good place may lead through one where they are not held.
typedef void (*Revision)(Part *part, const void *how);
bool editor_revise(Editor *editor, Revision revise, const void *how, Error *why_not);

bool editor_move(Editor *editor, Cell by, Error *why_not);
bool editor_turn(Editor *editor, Rotation turn, Error *why_not); // about the selection's middle
// These pass over a selected part that has no such thing.
void editor_set(Editor *editor, SettingRole role, float value);
void editor_unset(Editor *editor, SettingRole role);
void editor_set_follows(Editor *editor, const char *id);
void editor_bind(Editor *editor, const Binding *binding); // NULL for each part's default
void editor_paint(Editor *editor, bool painted, uint32_t paint);

// Swaps the whole machine for a copy of another.
void editor_load(Editor *editor, const Blueprint *blueprint);

// While a gesture (such as the drag of a slider) lasts, all its edits make one step.
void editor_set_gesture(Editor *editor, bool lasting);

// False if there was nothing to undo, or to redo.
bool editor_undo(Editor *editor);
bool editor_redo(Editor *editor);

// For this layer: call after changing the blueprint through the history. Parts past the end of
// `selected` are unselected.
void editor_finish_step(Editor *editor);
