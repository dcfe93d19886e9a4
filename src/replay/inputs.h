// The input frames of a run, kept as their changes. Zeroed, there are none.
//
//     inputs_append(&inputs, &frame);
//     InputCursor cursor = {0};
//     for (uint32_t tick = 0; tick < inputs.ticks; tick++) {
//         InputFrame frame = inputs_frame(&inputs, &cursor, tick);
//     }
#pragma once

#include "base/array.h"
#include "base/json.h"
#include "game/input.h"

// A frame's flags are kept as keys past the last real one.
enum {
    INPUT_RESPAWN = KEY_COUNT,
    INPUT_FINISH,
    INPUT_KEY_COUNT,
};

typedef struct {
    uint32_t tick;
    uint8_t key, depth;
} InputChange;

// The same writes are made in every tick from this one to that of the next.
typedef struct {
    uint32_t tick;
    int first, count;
} WriteRun;

// A frame's `orders`.
typedef struct {
    uint32_t tick;
    uint32_t first, size;
} OrderRun;

typedef struct {
    uint32_t ticks;
    ARRAY(InputChange) changes; // by tick, then by key
    ARRAY(WriteRun) runs;
    ARRAY(PortWrite) writes;
    ARRAY(OrderRun) orders;
    Bytes order_bytes;
    uint8_t last[INPUT_KEY_COUNT]; // the depths in the last frame
} Inputs;

// Makes reading in order cheap. Zero it for other inputs, or once those under it have been cut.
typedef struct {
    uint32_t tick;
    int change, run, order;
    uint8_t depths[INPUT_KEY_COUNT];
} InputCursor;

void inputs_append(Inputs *inputs, const InputFrame *frame);
// Of the step taken at `tick`, in any order. Its writes are good until the inputs change.
InputFrame inputs_frame(const Inputs *inputs, InputCursor *cursor, uint32_t tick);
void inputs_add_orders(Inputs *inputs, uint32_t tick, const uint8_t *orders, size_t size);
void inputs_cut(Inputs *inputs, uint32_t ticks); // keeps the first so many

Inputs inputs_copy(const Inputs *inputs);
void inputs_destroy(Inputs *inputs);
uint64_t inputs_hash(const Inputs *inputs);
InputFrame inputs_of_player(InputFrame frame); // less what a program put in it
bool inputs_same_writes(const PortWrite *a, int a_count, const PortWrite *b, int b_count);

// inputs_file.c. What a file has at or after `ticks` is left out.
Json *inputs_write(const Inputs *inputs);
bool inputs_read(Inputs *out, const Json *json, uint32_t ticks, Error *error);
