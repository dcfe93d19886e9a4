// Named selections, which may lie within each other. A group is known by its number, which is 1 +
// its index in the blueprint's groups; 0 is the machine itself. Each change is one step of undo.
#pragma once

#include "edit/editor.h"

// Gathers the selection into a new group, and returns its number. Groups that are selected whole go
// inside it. 0, with the reason, if there would be too many or they would nest too deep.
int group_create(Editor *editor, const char *name, Error *why_not);
void group_rename(Editor *editor, int group, const char *name);
// Hands its parts and groups to the one around it.
void group_dissolve(Editor *editor, int group);

void group_select(Editor *editor, int group); // all that is in it, however deep, and nothing else

// For clips. Each sets `numbers[group]` to what that group is in the other blueprint, or to 0, and
// wants room for BLUEPRINT_MAX_GROUPS + 1 of them.

// Gives `clip` each group that is selected whole.
void groups_copy_selected(Blueprint *clip, const Editor *editor, int *numbers);
// Appends all of the clip's groups, or none if there would be too many.
void groups_append(Blueprint *blueprint, const Blueprint *clip, int *numbers);
