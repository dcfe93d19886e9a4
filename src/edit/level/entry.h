// Filling in the rows of "form.h". A value goes in and comes out as the text that an author would
// type, and passes through the level's own reader on the way. Each edit is one step of undo.
#pragma once

#include "edit/level/draft.h"

typedef struct {
    char text[TEXT_SIZE(400)];
} EntryText;

// Angles are in degrees, a colour is "#rrggbb", and what is off is "".
EntryText entry_text(const Level *level, const char *path);
const char *entry_unit(const Field *field); // "" if it has none

// A number may have a decimal comma and its unit after it; an angle may be given as "0.3 rad". One
// outside its range is clamped, and `remarks` says so. Fails, changing nothing, on what cannot be
// read, or would leave an objective or a trigger with nothing to work on.
bool draft_enter(Draft *draft, const char *path, const char *text, Error *why_not);

// The new entry names real things wherever it has to name any.
bool draft_add_entry(Draft *draft, const char *list, Error *why_not);
bool draft_remove_entry(Draft *draft, const char *path, Error *why_not);
// The machine that the player starts with, as blueprint_write gives it; NULL for none.
bool draft_supply(Draft *draft, const Json *machine);
