// A machine's parts as Lua sees them: a table each, whose fields are its ports.
#pragma once

#include "machine/blueprint.h"

struct lua_State;

// What it does, whatever its type is called: "wheel" for a big wheel, "grabber" for a hook.
const char *parts_kind(const PartType *type);
bool parts_has_ports(const PartType *type);

typedef struct {
    const char *name; // lies in the blueprint or its catalogue
    int part;
} PartName;

typedef ARRAY(PartName) PartNames;

// The globals that stand for parts with ports: each id that Lua can spell, and then each type and
// kind, for the first such part.
void parts_names(const Blueprint *blueprint, PartNames *out);

typedef struct {
    int (*read)(struct lua_State *lua);  // __index
    int (*write)(struct lua_State *lua); // __newindex
    // Adds fields to a part's table, which is on top of the stack. With it, even a block is a part.
    void (*describe)(struct lua_State *lua, const Part *part);
} PartMethods;

// Sets those globals, and `parts`, the list of them, in the table on top of the stack.
void parts_open(struct lua_State *lua, const Blueprint *blueprint, const PartMethods *methods);

// For the methods. The index of the part that is the first argument.
int parts_check(struct lua_State *lua, const Blueprint *blueprint);
void parts_push_value(struct lua_State *lua, PortKind kind, PortValue value);
// Raises an error that says which ports it does have.
int parts_refuse_port(struct lua_State *lua, const Part *part, const char *name);
