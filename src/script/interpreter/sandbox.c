#include "script/interpreter/sandbox.h"

#include "base/embedded.h"
#include "base/text.h"
#include "script/interpreter/order.h"
#include "script/interpreter/values.h"
#include "script/plain_words.h"

#include <boltyard/physics.h>
#include <lauxlib.h>
#include <lualib.h>

enum {
    PRINT_LIMIT = 2000,      // bytes in a tick
    SET_UP_STEPS = 100000000 // for our own work, which a limit on the size of documents bounds
};

// On the main stack, above the chunk's name and the two threads.
enum {
    AFTER_TICK_SLOT = 4,
    TICK_NAME_SLOT,
    GLOBALS_SLOT,
};

#define PLAYERS_CHUNK "=" PLAIN_WORDS_SCRIPT

Sandbox *sandbox_of(lua_State *lua) {
    void *meter = NULL;
    lua_getallocf(lua, &meter);
    return meter; // its first member
}

int sandbox_refuse(lua_State *lua, const char *format, ...) {
    Error error;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    luaL_where(lua, 1);
    lua_pushstring(lua, error.message);
    lua_concat(lua, 2);
    return lua_error(lua);
}

const char *sandbox_library(const char *name) {
    char path[64];
    text_format(path, sizeof path, "src/script/library/%s.lua", name);
    return embedded_find(path)->data;
}

// ---- The globals that every script has ----

static void print_text(Bytes *out, const char *text) {
    for (text = text_past_escapes(text); *text && out->size < PRINT_LIMIT;
         text = text_past_escapes(text)) {
        uint32_t character = text_next(&text);
        bool is_control =
            (character < ' ' && character != '\n') || (character >= 0x7f && character < 0xa0);
        text_append_character(out, is_control ? ' ' : character);
        if (out->size >= PRINT_LIMIT) {
            bytes_append_text(out, "…\n");
        }
    }
}

static int print(lua_State *lua) {
    Bytes *out = &sandbox_of(lua)->printed;
    int count = lua_gettop(lua);
    for (int i = 1; i <= count; i++) {
        print_text(out, i > 1 ? "  " : "");
        print_text(out, luaL_tolstring(lua, i, NULL));
        lua_pop(lua, 1);
    }
    print_text(out, "\n");
    return 0;
}

static int seconds(lua_State *lua) {
    lua_pushnumber(lua, (double)sandbox_of(lua)->tick / BY_TICKS_PER_SECOND);
    return 1;
}

static int finish(lua_State *lua) {
    sandbox_of(lua)->finished = true;
    return 0;
}

// Finalisers and weak tables would show a script when its garbage is collected.
static int set_metatable(lua_State *lua) {
    static const char *const refused[] = {"__gc", "__mode"};
    for (int i = 0; i < COUNT_OF(refused) && lua_istable(lua, 2); i++) {
        lua_pushstring(lua, refused[i]);
        if (lua_rawget(lua, 2) != LUA_TNIL) {
            return sandbox_refuse(lua, "a metatable here cannot have %s", refused[i]);
        }
        lua_pop(lua, 1);
    }
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static void remove_fields(lua_State *lua, const char *table, const char *const *names) {
    lua_getglobal(lua, table);
    for (; *names; names++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, *names);
    }
    lua_pop(lua, 1);
}

static void open_standard(lua_State *lua, uint32_t seed) {
    static const luaL_Reg libraries[] = {
        {"_G", luaopen_base},       {"coroutine", luaopen_coroutine}, {"math", luaopen_math},
        {"string", luaopen_string}, {"table", luaopen_table},         {"utf8", luaopen_utf8},
    };
    static const luaL_Reg ours[] = {{"pairs", order_pairs}, {"next", order_next}, {"print", print},
                                    {"time", seconds},      {"finish", finish},   {NULL, NULL}};
    for (int i = 0; i < COUNT_OF(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
    }
    remove_fields(lua, "_G",
                  (const char *[]){"collectgarbage", "dofile", "load", "loadfile", "warn", NULL});
    remove_fields(lua, "string", (const char *[]){"dump", "pack", "packsize", "unpack", NULL});
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, ours, 0);
    lua_getglobal(lua, "setmetatable");
    lua_pushcclosure(lua, set_metatable, 1);
    lua_setglobal(lua, "setmetatable");
    lua_getglobal(lua, "math");
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, seed);
    lua_call(lua, 1, 0);
    lua_settop(lua, 0);
}

// ---- Opening ----

static void compile(lua_State *lua, const char *text, const char *name) {
    Meter *meter = &sandbox_of(lua)->meter;
    meter->weighs = false;
    if (luaL_loadbufferx(lua, text, strlen(text), name, "t") != LUA_OK) {
        lua_error(lua);
    }
    meter->weighs = true;
}

// Each library is given the one table, at the bottom of the stack, that players never see.
static void run_library(lua_State *lua, const char *name) {
    compile(lua, sandbox_library(name), "=" PLAIN_WORDS_LIBRARY);
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 0);
}

// What this leaves on the main stack stays there, which keeps it alive.
static int set_up(lua_State *lua) {
    Sandbox *sandbox = sandbox_of(lua);
    const SandboxDef *def = lua_touserdata(lua, 1);
    sandbox->meter.weighs = true;
    open_standard(lua, def->seed);
    lua_newtable(lua);
    luaL_newmetatable(lua, VECTOR_METATABLE);
    lua_setfield(lua, 1, "vector");
    run_library(lua, "vectors");
    run_library(lua, "verbs");
    def->open(lua);
    run_library(lua, def->library);
    if (def->second_library) {
        run_library(lua, def->second_library);
    }

    lua_pushliteral(lua, PLAYERS_CHUNK);
    sandbox->meter.source = lua_tostring(lua, -1);
    sandbox->ticker = lua_newthread(lua);
    sandbox->plan = lua_newthread(lua);
    lua_getfield(lua, 1, "run");
    compile(lua, def->source, PLAYERS_CHUNK);
    lua_xmove(lua, sandbox->plan, 2);
    lua_getfield(lua, 1, "after_tick");
    lua_pushliteral(lua, "tick");
    lua_pushglobaltable(lua);
    return GLOBALS_SLOT;
}

static bool fail(Sandbox *sandbox, lua_State *thread, const char *source) {
    const Meter *meter = &sandbox->meter;
    ScriptFault *fault = &sandbox->fault;
    *fault = (ScriptFault){.tick = sandbox->tick, .line = meter->stop_line};
    if (!fault->line) {
        fault->line = meter_line(meter, thread);
    }
    if (meter->stop == METER_OUT_OF_STEPS) {
        plain_words_out_of_steps(fault, sandbox->steps);
    } else if (meter->stop == METER_OUT_OF_MEMORY) {
        plain_words_out_of_memory(fault);
    } else if (lua_type(thread, -1) != LUA_TSTRING) {
        plain_words_explain(fault, "the script raised an error with no text");
    } else if (source) {
        plain_words_explain_syntax(fault, lua_tostring(thread, -1), source);
    } else {
        plain_words_explain(fault, lua_tostring(thread, -1));
    }
    return false;
}

bool sandbox_open(Sandbox *sandbox, const SandboxDef *def) {
    *sandbox = (Sandbox){
        .meter = {.left = SET_UP_STEPS, .weight_limit = SCRIPT_MEMORY_LIMIT},
        .owner = def->owner,
        .steps = def->steps > 0 ? def->steps : SCRIPT_STEP_LIMIT,
    };
    if (strlen(def->source) > SCRIPT_SIZE_LIMIT) {
        plain_words_too_long(&sandbox->fault);
        return false;
    }
    lua_State *lua = sandbox->lua = lua_newstate(meter_allocate, &sandbox->meter);
    if (!lua) {
        plain_words_out_of_memory(&sandbox->fault);
        return false;
    }
    sandbox->meter.collect_at = SCRIPT_MEMORY_LIMIT / 16;
    lua_pushcfunction(lua, set_up);
    lua_pushlightuserdata(lua, (void *)def);
    return lua_pcall(lua, 1, LUA_MULTRET, 0) == LUA_OK || fail(sandbox, lua, def->source);
}

void sandbox_close(Sandbox *sandbox) {
    if (sandbox->lua) {
        sandbox->meter.left = SET_UP_STEPS;
        lua_close(sandbox->lua);
    }
    bytes_destroy(&sandbox->printed);
    ARRAY_FREE(&sandbox->lines);
    ARRAY_FREE(&sandbox->line_places);
    sandbox->lua = NULL;
}

// ---- Lines ----

static void count_line(void *context, lua_State *thread, int line) {
    (void)thread;
    Sandbox *sandbox = context;
    while (sandbox->line_places.count <= line) {
        ARRAY_PUSH(&sandbox->line_places, 0);
    }
    int *place = &sandbox->line_places.items[line];
    if (!*place) {
        ARRAY_PUSH(&sandbox->lines, (LineCount){line});
        *place = sandbox->lines.count;
    }
    sandbox->lines.items[*place - 1].count++;
}

void sandbox_count_lines(Sandbox *sandbox) {
    meter_watch(&sandbox->meter, count_line, sandbox);
}

int sandbox_waiting_line(const Sandbox *sandbox) {
    return script_fault_is_set(&sandbox->fault) ? 0 : meter_line(&sandbox->meter, sandbox->plan);
}

// ---- A tick ----

static bool resume_plan(Sandbox *sandbox) {
    if (sandbox->tick > 0 && lua_status(sandbox->plan) != LUA_YIELD) {
        sandbox->plan_over = true; // tick() has resumed it to its end, or closed it
        return true;
    }
    int results = 0;
    int status = lua_resume(sandbox->plan, sandbox->lua, sandbox->tick == 0 ? 1 : 0, &results);
    if (sandbox->meter.stop || (status != LUA_OK && status != LUA_YIELD)) {
        return fail(sandbox, sandbox->plan, NULL);
    }
    lua_pop(sandbox->plan, results);
    sandbox->plan_over = status == LUA_OK;
    return true;
}

// Takes the value on top of the main stack, and calls it if it is a function.
static bool call_within_tick(Sandbox *sandbox) {
    lua_State *lua = sandbox->lua;
    if (!lua_isfunction(lua, -1)) {
        lua_pop(lua, 1);
        return true;
    }
    lua_xmove(lua, sandbox->ticker, 1);
    int results = 0;
    sandbox->in_tick = true;
    int status = lua_resume(sandbox->ticker, lua, 0, &results);
    sandbox->in_tick = false;
    if (status == LUA_YIELD && !sandbox->meter.stop) {
        sandbox->fault = (ScriptFault){meter_line(&sandbox->meter, sandbox->ticker), sandbox->tick};
        plain_words_waited_in_tick(&sandbox->fault);
        return false;
    }
    if (sandbox->meter.stop || status != LUA_OK) {
        return fail(sandbox, sandbox->ticker, NULL);
    }
    lua_settop(sandbox->ticker, 0);
    return true;
}

// Allocates nothing outside a thread, where a failure could not be caught.
static bool call_tick(Sandbox *sandbox) {
    lua_State *lua = sandbox->lua;
    lua_pushvalue(lua, TICK_NAME_SLOT);
    lua_rawget(lua, GLOBALS_SLOT);
    if (!call_within_tick(sandbox)) {
        return false;
    }
    lua_pushvalue(lua, AFTER_TICK_SLOT);
    return call_within_tick(sandbox);
}

bool sandbox_tick(Sandbox *sandbox) {
    if (sandbox->printed.size) {
        bytes_destroy(&sandbox->printed);
    }
    ARRAY_EACH (line, &sandbox->lines) {
        sandbox->line_places.items[line->line] = 0;
    }
    sandbox->lines.count = sandbox->steps_used = 0;
    if (script_fault_is_set(&sandbox->fault)) {
        return false;
    }
    sandbox->meter.left = sandbox->steps;
    bool is_sound = (sandbox->plan_over || resume_plan(sandbox)) && call_tick(sandbox);
    sandbox->steps_used = sandbox->steps - (int)(sandbox->meter.left > 0 ? sandbox->meter.left : 0);
    sandbox->tick++;
    return is_sound;
}
