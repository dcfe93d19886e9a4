// A run as a document: its setup and inputs, which are the run; what it claims came of them; and a
// pose track, by which it can be watched whatever the engine has become. docs/replays.md has the
// format. Nothing in one is to be believed until "replay/verify.h" has played it again.
#pragma once

#include "replay/inputs.h"
#include "replay/journal.h"
#include "replay/setup.h"

enum {
    REPLAY_VERSION = 1,
    REPLAY_TICK_LIMIT = 3600 * BY_TICKS_PER_SECOND, // an hour
};

typedef struct {
    Outcome outcome;
    float seconds; // on the game's clock
    int32_t score, cost, parts;
    uint64_t hash; // of the game at the last tick
} RunResult;

// Fingerprints taken as it was recorded. They are no proof, but they tell which part was changed.
typedef enum {
    SEAL_LEVEL,
    SEAL_MACHINE,
    SEAL_PACKS,
    SEAL_CONDITIONS, // the seed, the attempt, Fun mode and whether it was assisted
    SEAL_INPUTS,
    SEAL_COUNT,
} Seal;

// Zeroed, there is none.
typedef struct {
    Setup setup;
    Inputs inputs;
    char engine[24];
    bool assisted;
    RunResult result;
    Checks checks;
    Bytes track; // packed
    uint64_t seals[SEAL_COUNT];
} Replay;

Snippet replay_engine(void);                 // this build's version, as replays name it
bool replay_is_native(const Replay *replay); // it was recorded by that version

// The run up to the game's tick, which `inputs` and `journal` must reach.
Replay replay_make(const Setup *setup, const Inputs *inputs, const Journal *journal, Game *game,
                   bool assisted);
Replay replay_copy(const Replay *replay);
void replay_destroy(Replay *replay);

RunResult replay_result_of(const ReplayKind *kind, Game *game);
uint64_t replay_seal(const Replay *replay, Seal seal); // as it is now
// Its documents' own names for themselves, cleaned; "" if there is no machine.
Snippet replay_level_name(const Replay *replay);
Snippet replay_machine_name(const Replay *replay);

// replay_file.c. Reading steps nothing, so one past the limits is refused at once.
bool replay_read(Replay *out, const Json *json, Error *error);
Json *replay_write(const Replay *replay, Error *error); // NULL if it is too long
// Appends the text of its file. Fails if the game could not open that again.
bool replay_write_text(Bytes *out, const Replay *replay, Error *error);
