// All that a run is made from, but for its inputs: documents and a seed. A recorded game is always
// built from these, so what was played is what a replay's file holds.
#pragma once

#include "replay/kind.h"

enum {
    SETUP_ATTEMPT_LIMIT = 10000,
    SETUP_PACK_LIMIT = 64,
};

struct Setup {
    const ReplayKind *kind;
    Json *level;
    Json *machine; // NULL in a game that has none
    Json *packs;   // a list of those that the machine's parts are from, or NULL
    uint32_t seed;
    uint32_t attempt; // respawns before the run began, each of which drew the course afresh
    bool fun;
};

Setup setup_copy(const Setup *setup);
void setup_destroy(Setup *setup);

// Alike for the same values, whatever the order of keys or the spelling of numbers. 0 for NULL.
uint64_t setup_fingerprint(const Json *document);
// Whether a member of a level only tells the player about it, and may change without making it
// another level; and the fingerprint of all the rest.
bool setup_is_wording(const char *key);
uint64_t setup_level_key(const Json *level);

// A game at its first tick, and the parts that it is built of.
typedef struct {
    Game *game;
    Catalogue *catalogue;
} Staging;

bool staging_create(Staging *out, const Setup *setup, Error *error);
void staging_destroy(Staging *staging);
// How many ticks of it may be stepped in a frame, beside the frame's other work.
int staging_ticks_a_frame(const Staging *staging, const ReplayKind *kind);
