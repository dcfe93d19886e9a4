// What a challenge sounds like. A part's voice follows from what it does, so a pack's parts have
// theirs. Listening never changes the game.
#pragma once

#include "audio/synth.h"
#include "challenge/challenge.h"
#include "render/camera.h"

// Sets the hums to the machine and the course as they are now, and sounds `events`, which are those
// since the last call. All is heard from what the camera looks at, with its left and right.
void run_sound(Synth *synth, Challenge *challenge, const GameEvents *events, const Camera *camera);
// The same for any game, and any machines of it.
void run_sound_of(Synth *synth, const Machine *const *machines, int count, const Game *game,
                  const GameEvents *events, const Camera *camera);
