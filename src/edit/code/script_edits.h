// Changes to the script in a machine's Computer, as steps of the machine's own history. Each does
// nothing if it has no Computer.
#pragma once

#include "edit/editor.h"

// Makes Lua the language that runs, as one step. A graph is kept. With no script yet, it is given
// the outline of one.
void script_edits_adopt(Editor *editor);

// With `amends`, this joins the last step, which must have been made by this function and not been
// undone: a word is undone as one, and its half-typed texts are not kept.
void script_edits_set(Editor *editor, const char *source, bool amends);
