// Holds one interpreter to its budgets, in units that are the same on every platform: steps of
// work, and bytes as a 64-bit processor would count them. It reads no clock.
//
// Once it has stopped a script, every further instruction fails too, so `pcall` gains nothing.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct lua_State;
struct CallInfo;

enum {
    METER_BYTES_A_STEP = 32,  // copied, compared or allocated
    METER_NUMERAL_STEPS = 50, // to read or write a number as text, which is slow in wasm
    METER_TAG_CALL = 100,     // tells the allocator that a block is a call's record
};

typedef enum {
    METER_RUNNING,
    METER_OUT_OF_STEPS,
    METER_OUT_OF_MEMORY,
} MeterStop;

// Called before a line of the player's own script runs. It must not change the interpreter.
typedef void (*LineWatcher)(void *context, struct lua_State *thread, int line);

typedef struct {
    int64_t left;  // steps
    int64_t alarm; // an instruction that leaves fewer steps than this calls meter_alarm
    int64_t weight, collect_at, weight_limit;
    bool weighs; // false while compiling, whose blocks differ by platform and are bounded anyway
    uint32_t serials;
    const char *source; // the chunk name of the player's script, as a Lua string
    MeterStop stop;
    int stop_line;
    LineWatcher watcher;
    void *context;
} Meter;

// Comes before every block of the interpreter's memory.
typedef struct {
    _Alignas(8) Meter *meter;
    _Alignas(8) uint32_t serial;
    uint32_t weight;
} MeterBlock;

void *meter_allocate(void *context, void *block, size_t old_size, size_t size); // a lua_Alloc
void meter_watch(Meter *meter, LineWatcher watcher, void *context);             // NULL to stop

// The innermost line of the player's script on a thread's stack; 0 if there is none.
int meter_line(const Meter *meter, struct lua_State *thread);
// Objects are numbered in the order of their making.
uint32_t meter_serial(const void *object);
// Does not return if that was more than was left.
void meter_spend(struct lua_State *lua, int64_t steps);

// ---- For Lua's own source ----

#define METER(lua) ((Meter *)G(lua)->ud)
#define METER_OF(object) (((const MeterBlock *)(const void *)(object)-1)->meter)
// Keeps every call's place up to date, so that whatever stops a script can name its line.
#define METER_INSTRUCTION(lua, call, next)                                                         \
    do {                                                                                           \
        Meter *meter = METER(lua);                                                                 \
        const Instruction *before = (call)->u.l.savedpc;                                           \
        (call)->u.l.savedpc = (next) + 1;                                                          \
        if (__builtin_expect(--meter->left < meter->alarm, 0)) {                                   \
            meter_alarm(lua, before);                                                              \
        }                                                                                          \
    } while (0)

void meter_alarm(struct lua_State *lua, const uint32_t *before);
void meter_note_throw(struct lua_State *lua, int status);
void meter_collect(struct lua_State *lua);
void meter_make_room(struct lua_State *lua, size_t size);
int meter_call(struct lua_State *lua, int (*function)(struct lua_State *));
int meter_get(struct lua_State *lua, int table, long long index);
