// A challenge with whatever Lua plays it: the script in its machine's Computer, and a pilot. It may
// have neither, so everything that plays a challenge can step it through this.
//
//     Scripted *scripted = scripted_create(&(ScriptedDef){challenge, .pilot = text});
//     InputFrame input = scripted_step(scripted, &players_keys); // what the game was given
#pragma once

#include "challenge/challenge.h"
#include "script/script.h"

typedef struct Scripted Scripted;

typedef struct {
    Challenge *challenge; // at its first tick; must outlive it
    const char *pilot;    // NULL or empty for none
    bool rewinds;         // keeps the script's readings, for scripted_rewind
} ScriptedDef;

Scripted *scripted_create(const ScriptedDef *def);
void scripted_destroy(Scripted *scripted);

// Runs the pilot and the script for a tick, and gives the frame for the next game_step: `given`
// (which may be NULL) with the pilot's keys, and with the script's writes in place of its own. Call
// it once before every step. The writes are good until the next call.
//
// The script starts again after a respawn. The pilot goes on.
InputFrame scripted_frame(Scripted *scripted, const InputFrame *given);
// That, and the step.
InputFrame scripted_step(Scripted *scripted, const InputFrame *given);

// Puts the script back as it was before the step taken at the game's `tick`, by running it again on
// its recorded readings, and forgets what came after. It needs no physics, so it may come before or
// after the game is put back. The pilot cannot go back, and is dismissed.
void scripted_rewind(Scripted *scripted, uint32_t tick);

Script *scripted_script(const Scripted *scripted); // NULL if the machine has none
void scripted_count_lines(Scripted *scripted);     // that the script runs, from now on

// The pilot's fault, or else the script's; NULL while all is well. Whichever failed does nothing
// more, and the game can go on.
const ScriptFault *scripted_fault(const Scripted *scripted);
bool scripted_fault_is_pilots(const Scripted *scripted);
// "The script stopped at line 12: `speed` has no value". False if nothing has failed.
bool scripted_explain_fault(const Scripted *scripted, Error *out);

bool scripted_pilot_is_finished(const Scripted *scripted);    // it has called finish()
const char *scripted_pilot_printed(const Scripted *scripted); // in the last tick
