// Plays a replay again from its documents, with its machine's script run afresh, and holds all that
// it claims to what happens. A verdict's figures are those that were measured.
#pragma once

#include "replay/replay.h"

typedef struct {
    bool verified;
    // Why not, as a sentence with no stop. If it is verified, what a judge should know, or "".
    char reason[REASON_SIZE];
    Origin origin;
    bool played; // to its end: the rest means nothing unless it was
    RunResult result;
    bool is_scored;
} Judgement;

Judgement replay_verify(const Replay *replay);

// The same, a little at a time.
typedef struct Verifier Verifier;

Verifier *verifier_create(const Replay *replay); // which must outlive it
// Does a frame's worth. NULL until there is a judgement, which lasts as long as the verifier.
const Judgement *verifier_advance(Verifier *verifier);
void verifier_destroy(Verifier *verifier);

const char *origin_name(Origin origin); // "custom", "built-in" or "altered"
