// Bounds on the work that the port's thread can be made to do and the game never hears of: files
// fetched over and over, and WebSocket frames that carry no message, such as pings.
#pragma once

#include "net/allowance.h"
#include "platform/sdl/sockets/addresses.h"

#include <stddef.h>
#include <stdint.h>

enum {
    FLOOD_ADDRESSES = 64 // that are followed; the one that has fetched least gives way
};

// Zeroed, nobody has fetched anything.
typedef struct {
    struct {
        NumericAddress from;
        Allowance fetched;
    } askers[FLOOD_ADDRESSES];
} FetchTally;

// What is left to that address, for fetch_is_allowed.
Allowance *fetch_allowance(FetchTally *tally, const NumericAddress *from, double now);
bool fetch_is_allowed(Allowance *allowance, size_t size, double now); // and counts it

// One WebSocket's. Zeroed, it is new.
typedef struct {
    uint64_t explained; // of the bytes read from it
    Allowance idle;
} FrameTally;

void frames_note_piece(FrameTally *tally, size_t size); // of a message
// Whether too much else has come on that descriptor. libwebsockets answers pings without telling
// us, so this asks the system how much was read; only Linux says, and elsewhere it is false.
bool frames_are_flooding(FrameTally *tally, int descriptor, double now);
