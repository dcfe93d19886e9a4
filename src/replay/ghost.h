// A replay to be seen beside another run, or in place of one that cannot be played. It is drawn
// from the pose track, so it costs no physics and works whatever engine recorded it.
#pragma once

#include "replay/replay.h"

// Zeroed, there is none.
typedef struct {
    const ReplayKind *kind;
    Staging staging; // never stepped: it says what the poses are of
    RunFacts facts;
    Track track;
    RunResult result;
    uint32_t start;    // the tick at which the attempt that ended it began
    ARRAY(Pose) poses; // the game's, as ghost_place left them
} Ghost;

bool ghost_create(Ghost *out, const Replay *replay, Error *error);
void ghost_destroy(Ghost *ghost);

void ghost_place(Ghost *ghost, double tick);
Vec3 ghost_position(const Ghost *ghost); // of its subject

// By how many seconds a run whose subject is at `position` at the ghost's `tick` is behind it;
// negative if it is ahead. False if the ghost was nowhere near there about then.
bool ghost_lead(const Ghost *ghost, uint32_t tick, Vec3 position, float *seconds);
