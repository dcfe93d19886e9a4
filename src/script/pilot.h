// A script that plays a challenge as a player would: it watches the whole course, and presses keys.
// It cannot write to ports. docs/scripts.md lists what it can say.
#pragma once

#include "challenge/challenge.h"
#include "script/fault.h"

typedef struct Pilot Pilot;

// The challenge must have a machine, and outlive it. Never NULL: a text that is not Lua gives a
// pilot that has already failed.
Pilot *pilot_create(const char *source, Challenge *challenge);
void pilot_destroy(Pilot *pilot);

// Presses its keys on top of those in `input`. False if it has failed, now or before.
bool pilot_tick(Pilot *pilot, InputFrame *input);

const ScriptFault *pilot_fault(const Pilot *pilot); // NULL while all is well
bool pilot_is_finished(const Pilot *pilot);         // it has called finish()
const char *pilot_printed(const Pilot *pilot);      // in the last tick
