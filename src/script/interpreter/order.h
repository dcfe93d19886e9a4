// The one order in which a table's keys are visited: numbers, rising; strings, by their bytes;
// false, then true; then tables, functions and coroutines, oldest first.
#pragma once

#include "base/array.h"

#include <lua.h>

#include <lobject.h>

typedef struct {
    TValue key, value;
} TableEntry;

typedef ARRAY(TableEntry) TableEntries;

// Changes nothing in the interpreter, and spends nothing.
void order_entries(const Table *table, TableEntries *out);

// Lua's `pairs` and `next`.
int order_pairs(lua_State *lua);
int order_next(lua_State *lua);
