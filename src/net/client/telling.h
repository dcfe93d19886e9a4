// What has happened in a shared world, as its player is told it. A tick may be stepped many times,
// and at last in the confirmed world. That makes its events again, and may make some that a wrong
// guess had not: another player's key has fired a coupling. So each is told once, and those that
// are found late are told with the next tick shown. An impact is told only as it is predicted.
#pragma once

#include "game/events.h"

// Zeroed, nothing has been told.
typedef struct {
    GameEvents unconfirmed; // and told, or about to be
    GameEvents awaited;     // those of them that this rollback has not yet made again
    GameEvents missed;      // and about to be told
} Telling;

void telling_destroy(Telling *telling);

void telling_show(Telling *telling, GameEvents *events,
                  uint32_t tick); // adds those that were missed
void telling_confirm(Telling *telling, const GameEvents *events, uint32_t tick);

void telling_begin_again(Telling *telling);
void telling_again(Telling *telling, const GameEvents *events, uint32_t tick); // of a rollback
