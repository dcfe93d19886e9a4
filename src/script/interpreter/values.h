// The game's values as Lua's, and back.
#pragma once

#include "base/json.h"

struct lua_State;

// The metatable of vectors, in the registry. library/vectors.lua fills it in.
#define VECTOR_METATABLE "vector"

void values_push_vector(struct lua_State *lua, Vec3 vector);
// Objects and lists become tables, and whole numbers integers.
void values_push_json(struct lua_State *lua, const Json *json);

// The global of that name as JSON, if it is a table; otherwise NULL. Numbers, strings, booleans,
// lists and tables with string keys are kept, in order, until they fill about `size_limit` bytes.
// Changes nothing in the interpreter.
Json *values_global_as_json(struct lua_State *lua, const char *name, size_t size_limit);
