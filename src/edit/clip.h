// A piece of a machine that has been copied, to be pasted here or in another challenge. It is a
// blueprint of its own, whose parts keep the cells that they had, and the groups that were copied
// whole.
#pragma once

#include "edit/editor.h"
#include "edit/pick.h"
#include "machine/catalogue.h"

Blueprint clip_of_selection(const Editor *editor);

// Turns all of it about its middle.
void clip_turn(Blueprint *clip, Rotation turn);

// The offset, for plan_paste, that sets it against the face picked: its side that way meets the
// face with the cell nearest that side's middle.
Cell clip_offset(const Blueprint *clip, Pick pick);

// As a share code, which is that of a machine marked as a clip. False if it is too large for one.
bool clip_write_code(Bytes *out, const Blueprint *clip);
// False if the text holds no such code, or none of its parts is known.
bool clip_read_code(Blueprint *out, const char *text, const Catalogue *catalogue);
