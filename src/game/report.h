// For a kind of game's step: turns what the layers below have noticed into the game's events.
#pragma once

#include "game/game.h"
#include "machine/machine.h"

// After the physics has stepped. Contacts that began with less than `quietest` N·s make no event.
void game_report_impacts(Game *game, float quietest);
// After the machine has acted: its grabs, drops and couplings.
void game_report_machine(Game *game, const Machine *machine, uint32_t subject);
