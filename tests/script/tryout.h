// Machines sent at the campaign's levels, for the tests that hold it to its promises.
#pragma once

#include "challenge/campaign.h"
#include "game/game.h"

// A run is the same to the bit with the sanitizers and without, and five times as slow with them.
// So that build plays every proof and every level, but not every seed or every pairing.
#ifdef __SANITIZE_ADDRESS__
#define TRYOUT_SAMPLES true
#else
#define TRYOUT_SAMPLES false
#endif

typedef ARRAY(Level) Levels;

Levels levels_of_campaign(void);
void levels_destroy(Levels *levels);
bool level_is_lesson(const Level *level);
bool level_has_draws(const Level *level);
const Json *level_proof_machine(const Level *level);

typedef struct {
    const Level *level;
    const Json *machine;
    const Proof *driver; // its pilot, keys and recording; not its machine
    uint32_t seed;
    float seconds;
    bool gives_up; // once all has been still for a while, or the pilot has failed
} Tryout;

// A machine that the rules refuse leaves the level unfinished. `reason` says why it was not won.
GameStatus tryout_play(const Tryout *tryout);
// On the first seed, within the level's par, giving up when it is hopeless.
bool tryout_wins(const Level *level, const Json *machine, const Proof *driver);
