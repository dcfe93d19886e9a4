// Runs what a reader has accepted, for a few ticks, and holds it to what every game promises.
#pragma once

#include "challenge/challenge.h"
#include "world/world.h"

enum {
    PLAYED_TICKS = 8
};

// These last as long as the program.
const Catalogue *playing_catalogue(void);
const Level *playing_yard(void); // a small one, with a crate and a zone
const Blueprint *playing_rover(void);
// A drone with a Computer, whose parts are the ones that the sample graphs name.
const Blueprint *playing_drone(void);

// With keys held, its script and `pilot` (which may be NULL) running, and a respawn. False if the
// level's rules refuse the machine.
bool playing_challenge(const ChallengeDef *def, const char *pilot);
void playing_in_yard(const Blueprint *blueprint, const Catalogue *catalogue);

// Steps it, and then requires that what it captures is a file that opens.
void playing_world(World *world, const WorldPlan *plan);

// Every pose is finite, and a portable snapshot loads to the same hash.
void playing_require_sound(Game *game);
