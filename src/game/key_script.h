// Key presses written out against the clock: "0:+W 2.5:+A 3:-A 5:-W" presses W at the start, holds
// A for half a second, and lets go at five.
#pragma once

#include "base/array.h"
#include "base/error.h"
#include "game/input.h"

typedef struct {
    uint32_t tick;
    Key key;
    bool down;
} KeyChange;

typedef ARRAY(KeyChange) KeyScript; // sorted by tick; release with ARRAY_FREE

bool key_script_parse(KeyScript *out, const char *text, Error *error);
// Makes the changes that are due in the step taken at `tick`. Call it for every tick in turn.
void key_script_apply(const KeyScript *script, uint32_t tick, Controls *controls);
