#include "script/interpreter/meter.h"

#include <lua.h>

#include <ldebug.h>
#include <ldo.h>
#include <lgc.h>
#include <lopcodes.h>
#include <lstate.h>

#include <stdlib.h>

enum {
    CALL_STEPS = 4,          // for a function of the library
    LEAST_GARBAGE = 32 << 10 // bytes that may gather between collections
};

_Static_assert(sizeof(MeterBlock) == 16, "blocks keep malloc's alignment");
_Static_assert(sizeof(TValue) == 16 && sizeof(StackValue) == 16 && sizeof(Node) == 24,
               "stacks and the contents of tables weigh the same everywhere");

// ---- Stopping ----

int meter_line(const Meter *meter, lua_State *thread) {
    for (const CallInfo *call = thread ? thread->ci : NULL; call; call = call->previous) {
        const Proto *function = isLua(call) ? ci_func(call)->p : NULL;
        if (function && getstr(function->source) == meter->source) {
            int place = pcRel(call->u.l.savedpc, function);
            return luaG_getfuncline(function, place < 0 ? 0 : place);
        }
    }
    return 0;
}

// A coroutine may be running none of the player's lines. Then whoever resumed it names one.
static void stop(lua_State *lua, MeterStop why) {
    Meter *meter = METER(lua);
    meter->stop = meter->stop ? meter->stop : why;
    meter->stop_line = meter->stop_line ? meter->stop_line : meter_line(meter, lua);
    meter->left = -1;
}

// Lua gives up on a block only once it has collected the garbage and asked again.
void meter_note_throw(lua_State *lua, int status) {
    if (status == LUA_ERRMEM) {
        stop(lua, METER_OUT_OF_MEMORY);
    }
}

// Thrown as a lack of memory, which calls no message handler and makes no message.
void meter_spend(lua_State *lua, int64_t steps) {
    Meter *meter = METER(lua);
    meter->left -= steps > 0 ? steps : 0;
    if (meter->left < 0) {
        stop(lua, METER_OUT_OF_STEPS);
        luaD_throw(lua, LUA_ERRMEM);
    }
}

// ---- Steps ----

void meter_watch(Meter *meter, LineWatcher watcher, void *context) {
    meter->watcher = watcher;
    meter->context = context;
    meter->alarm = watcher ? INT64_MAX : 0;
}

// Lua puts the making of a function at its `end`, and the end of a script at its last line.
static bool is_misplaced(const Proto *function, int place) {
    return GET_OPCODE(function->code[place]) == OP_CLOSURE ||
           (function->linedefined == 0 && place == function->sizecode - 1);
}

// A line runs when a function is entered, when the line changes, and each time round a loop.
void meter_alarm(lua_State *lua, const Instruction *before) {
    meter_spend(lua, 0);
    const Meter *meter = METER(lua);
    const Proto *function = ci_func(lua->ci)->p;
    if (getstr(function->source) != meter->source) {
        return;
    }
    int first = function->is_vararg ? 1 : 0; // which only sets its arguments out
    int place = pcRel(lua->ci->u.l.savedpc, function);
    int last = pcRel(before, function);
    bool goes_on = last >= first && place > last;
    if (place < first || (goes_on && place == last + 1 && function->lineinfo[place] == 0)) {
        return;
    }
    int line = luaG_getfuncline(function, place);
    if (!is_misplaced(function, place) && (!goes_on || line != luaG_getfuncline(function, last))) {
        meter->watcher(meter->context, lua, line);
    }
}

// A library function may read all of each string that it is given, and return many values.
int meter_call(lua_State *lua, lua_CFunction function) {
    int64_t steps = CALL_STEPS;
    for (StkId argument = lua->ci->func.p + 1; argument < lua->top.p; argument++) {
        const TValue *value = s2v(argument);
        steps += 1 + (ttisstring(value) ? tsslen(tsvalue(value)) / METER_BYTES_A_STEP : 0);
    }
    bool is_collecting = G(lua)->gcstp; // a buffer's finaliser, which must run
    if (!is_collecting) {
        meter_spend(lua, steps);
    }
    return function(lua);
}

int meter_get(lua_State *lua, int table, lua_Integer index) {
    meter_spend(lua, 2);
    return lua_geti(lua, table, index);
}

// ---- Memory ----

uint32_t meter_serial(const void *object) {
    bool is_thread = ((const GCObject *)object)->tt == LUA_VTHREAD;
    const char *start = (const char *)object - (is_thread ? LUA_EXTRASPACE : 0);
    return ((const MeterBlock *)(const void *)start - 1)->serial;
}

// Strings, closures and arrays are asked for in the same sizes everywhere. The rest hold pointers.
static size_t weight_of_new(size_t tag, size_t size) {
    switch (tag) {
    case LUA_TTABLE:
        return 56;
    case LUA_TUPVAL:
        return 40;
    case LUA_TTHREAD:
        return 208;
    case LUA_TUSERDATA: // at most, the state of a `gmatch`
        return 640;
    case METER_TAG_CALL:
        return 64;
    default:
        return size;
    }
}

// Garbage counts until it is collected, so this allows twice the limit; meter_collect holds what is
// still in use to the limit itself. For a new block, `old_size` is its tag.
void *meter_allocate(void *context, void *block, size_t old_size, size_t size) {
    Meter *meter = context;
    MeterBlock *head = block ? (MeterBlock *)block - 1 : NULL;
    if (size == 0) {
        meter->weight -= head ? head->weight : 0;
        free(head);
        return NULL;
    }
    MeterBlock next = head ? *head : (MeterBlock){meter};
    uint64_t weight =
        head ? (next.weight ? size : 0) : (meter->weighs ? weight_of_new(old_size, size) : 0);
    int64_t gain = (int64_t)weight - next.weight;
    if (gain > 0 && meter->weight + gain > 2 * meter->weight_limit) {
        return NULL;
    }
    if (!head && old_size > LUA_TSTRING && old_size <= LUA_TTHREAD) {
        next.serial = ++meter->serials;
    }
    head = realloc(head, sizeof *head + size);
    if (!head) {
        return NULL;
    }
    next.weight = (uint32_t)weight;
    *head = next;
    meter->weight += gain;
    meter->left -= gain > 0 ? gain / METER_BYTES_A_STEP : 0;
    return head + 1;
}

void meter_collect(lua_State *lua) {
    Meter *meter = METER(lua);
    if (G(lua)->gcstp) {
        return;
    }
    luaC_fullgc(lua, 0);
    meter->collect_at = meter->weight + meter->weight / 2 + LEAST_GARBAGE;
    if (meter->weight > meter->weight_limit) {
        stop(lua, METER_OUT_OF_MEMORY);
    }
}

// For the library's buffers, which do not ask twice.
void meter_make_room(lua_State *lua, size_t size) {
    const Meter *meter = METER(lua);
    if (size > 0 && meter->weight + (int64_t)size > 2 * meter->weight_limit) {
        meter_collect(lua);
    }
}
