// Placing, moving, resizing, turning, copying and removing what stands on a draft's course. All but
// placing work on the selection. Each is one step of undo, and false if it changed nothing.
//
// A clip is a level that is only a few things, standing on the origin: what the hand holds, and
// what goes to the clipboard.
#pragma once

#include "edit/level/draft.h"

// Adds the clip's things with its origin at `at`, under names of their own, and selects them.
bool draft_place(Draft *draft, const Level *clip, Vec3 at, Error *why_not);
bool draft_place_start(Draft *draft, Vec3 floor, float facing);

// None goes past the edge of the world: the move is refused for all.
bool draft_move(Draft *draft, Vec3 by);
// Along the ground. What was standing on something steps up or down onto what is there.
bool draft_slide(Draft *draft, Vec3 by);
// About the upright through their middle. What cannot lie at an angle turns by quarters only,
// and in a cave the start does not turn.
bool draft_turn(Draft *draft, float angle, Error *why_not);
// Pushes one face of the item's box out by `by`, along the box's own axis; `side` is 1 or -1.
bool draft_resize(Draft *draft, Item item, int axis, int side, float by);
bool draft_duplicate(Draft *draft, Error *why_not); // beside them
// With whatever needed them, which `remarks` then lists. The start mark stays.
bool draft_remove(Draft *draft);

Bounds draft_selection_bounds(const Draft *draft);

// Returns where its origin was. Release it with level_destroy.
Vec3 course_clip_of_selection(Level *out, const Draft *draft);
int course_clip_count(const Level *clip);
// One with no things stands for the start mark, and turns its `facing`.
bool course_clip_turn(Level *clip, float angle, bool in_cave, Error *why_not);
bool course_clip_write_code(Bytes *out, const Level *clip);
bool course_clip_read_code(Level *out, const char *text); // false for any other text
