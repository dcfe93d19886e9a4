// A level while it is edited, with undo, a selection and its author's win. It is always as the
// reader would leave it, so whatever is saved opens the same. The edits are in the files beside
// this: "moves.h" for what stands on the course, "form.h" for any value, "hills.h" for terrain.
//
//     Level *level = draft_begin(&draft);
//     level->par = 30;
//     draft_commit(&draft);
#pragma once

#include "edit/level/item.h"

enum {
    DRAFT_UNDO_LIMIT = 500
};

typedef struct {
    Level level;
    Items selection;
} DraftState;

typedef ARRAY(DraftState) DraftStates;

typedef struct {
    Level level; // without its proof: see draft_finished
    Items selection;
    uint32_t revision; // rises with each change, undo and proof
    Problems remarks;  // what else the last edit changed, in words for the author
    Problems problems; // what level_check finds

    DraftState before; // between draft_begin and its end
    DraftStates past, future;
    bool in_gesture, gesture_has_step;

    Proof proof; // kept while the course differs, so that undoing the change brings it back
    bool has_proof;
    uint64_t course, proven_course; // digests
} Draft;

Draft draft_create(const Level *level); // copies it. NULL is bare ground with a start mark
void draft_destroy(Draft *draft);

// Returns the level to change. End with one of the next two.
Level *draft_begin(Draft *draft);
// Tidies it and makes a step of undo. False if nothing came of the edit.
bool draft_commit(Draft *draft);
void draft_cancel(Draft *draft);

// While a gesture lasts, all its edits are one step.
void draft_set_gesture(Draft *draft, bool lasting);
void draft_abandon_gesture(Draft *draft); // takes them back, leaving nothing to redo
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

bool draft_is_selected(const Draft *draft, Item item);
void draft_select(Draft *draft, Item item, bool selected);
void draft_select_only(Draft *draft, Item item);
void draft_select_none(Draft *draft);

typedef enum {
    DRAFT_UNPROVEN,
    DRAFT_PROVEN,
    DRAFT_PROOF_VOID, // the course has changed since it was won
} DraftStanding;

DraftStanding draft_standing(const Draft *draft);
// Takes the proof of `won`, unless that is another course by now. It is no step of undo.
bool draft_adopt_proof(Draft *draft, const Level *won);
// The level to keep, play or share: with the proof, if that still holds.
void draft_finished(Level *out, const Draft *draft);
