// A level in a test's hands, worked as the builder works it.
#pragma once

#include "edit/level/entry.h"
#include "edit/level/form.h"
#include "edit/level/moves.h"
#include "edit/level/stock.h"
#include "support/check.h"

// `members` are written as for "support/quoted.h", and must read with no problem.
Draft drafting_open(const char *members);
// Returns the last thing of that ware. These two fail the test if the edit is refused.
Item drafting_place(Draft *draft, const char *ware, Vec3 at);
void drafting_enter(Draft *draft, const char *path, const char *text);

void assert_entry(const Draft *draft, const char *path, const char *text);
void assert_same_level(const Level *a, const Level *b);
