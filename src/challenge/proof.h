// A level's evidence that it can be won: a machine, and whatever drives it. That is a pilot, which
// watches the run and presses keys; or keys against the clock; or the recording of a player's win;
// or nothing, if the machine has a program of its own.
#pragma once

#include "base/fields.h"
#include "game/input.h"

enum {
    PROOF_RECORDING_LIMIT = 50000, // changes
    PROOF_PILOT_LIMIT = 64000,     // bytes
};

typedef struct {
    Json *machine; // NULL if the level supplies it
    char keys[TEXT_SIZE(1000)];
    Json *pilot;     // Lua, as a list of lines; or NULL
    Json *recording; // a list of [tick, key, depth from 0 to 255], in order; or NULL
    Json *seed;      // see proof_seed
} Proof;

extern const FieldTable proof_table;

// Splits a pilot given as one text into lines, and drops what cannot be played.
void proof_tidy(Proof *proof, Problems *problems);
void proof_destroy(Proof *proof); // leaves it empty

// The pilot's source, which ends with a zero byte. Its size is 0 if there is no pilot.
Bytes proof_pilot_text(const Proof *proof);

// The seed on which it was won; 1 unless it says.
uint32_t proof_seed(const Proof *proof);
void proof_set_seed(Proof *proof, uint32_t seed);

// Adds to the recording what differs between the controls of the step before and the input of the
// step taken at `tick`. False once it is full.
bool proof_record(Proof *proof, uint32_t tick, const Controls *before, const InputFrame *input);

// A place in a recording. Start it as {json_first(proof->recording)}.
typedef struct {
    const Json *next;
} ProofPlayback;

// Makes the changes that are due in the step taken at `tick`. Call it for every tick in turn.
void proof_play(ProofPlayback *playback, uint32_t tick, InputFrame *input);

// The par of a level whose proof takes this long: the proof earns gold, with a tenth to spare.
float proof_par(float seconds);
