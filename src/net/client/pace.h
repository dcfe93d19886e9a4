// A client's clock. It runs just far enough ahead of the host's that an order given for the next
// tick shown reaches the host before that tick, unless it has to be sent twice.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    PACE_SAMPLES = 16
};

// Zeroed, it knows nothing.
typedef struct {
    double
        offsets[PACE_SAMPLES];  // the host's tick as a ping came, less our time in ticks as it left
    double trips[PACE_SAMPLES]; // seconds
    int count;
    double tick; // being shown
} Pace;

void pace_note(Pace *pace, double sent, double round_trip, uint32_t hosts_tick);
double pace_round_trip(const Pace *pace); // seconds; 0 before the first answer
// Moves the clock on by about `seconds`, to where it should be at `now`. It needs an answer first.
void pace_advance(Pace *pace, double now, double seconds);
