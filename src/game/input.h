// Whatever changes a game in one tick. A run is its documents, its seed and these.
#pragma once

#include "machine/binding.h"

#include <boltyard/physics.h>

// What a script sets one of the machine's inputs to, for this tick only.
typedef struct {
    int32_t part, port;
    float value;
} PortWrite;

// Zeroed, nothing is pressed.
typedef struct {
    Controls controls;
    bool respawn;
    bool finish; // the machine's script has called finish(), which ends the run
    const PortWrite *writes;
    int write_count;
    // Inputs that only one kind of game has, in its own encoding: a world's are in world/order.h.
    const uint8_t *orders;
    size_t orders_size;
} InputFrame;

// The first tick at or after `seconds`. The slack keeps 0.1 s at 6 ticks, though 0.1f is a little
// more than a tenth.
static inline uint32_t ticks_from_seconds(float seconds) {
    double ticks = (double)seconds * BY_TICKS_PER_SECOND * (1 - 1e-7);
    return ticks > 0 && ticks < 4e9 ? (uint32_t)ticks + 1 : ticks > 0 ? UINT32_MAX : 0;
}

static inline float seconds_from_ticks(uint32_t ticks) {
    return (float)ticks / BY_TICKS_PER_SECOND;
}
