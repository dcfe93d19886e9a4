// Something long to compute, cut into slices: bytes in, and a stream of messages out. It shares no
// memory with whoever asked for it, so "platform/background.h" can run it on another thread or in a
// Web Worker, and can drop it between any two slices.
#pragma once

#include "base/bytes.h"

// Define one as a constant: a worker finds it by its address.
typedef struct {
    // Returns the state. `input` lasts until `end`.
    void *(*begin)(ByteReader *input);
    // Works for a few milliseconds. What it appends to `message`, which comes empty, is delivered
    // as one piece. False once there is no more to do.
    bool (*advance)(void *state, Bytes *message);
    void (*end)(void *state); // whether it finished or was dropped
} Work;
