// A game that records itself, and can be taken to any tick that it has been at. Its playhead is the
// game's tick. Stepping it anywhere but at the end records over what came later.
//
//     Tape *tape = tape_create(&setup, KEYFRAME_BUDGET, &error);
//     tape_step(tape, &keys);          // for each tick
//     tape_seek(tape, 120);            // the game is now as it was two seconds in
//     tape_step(tape, &other_keys);    // and goes on from there, assisted
//     Replay replay = tape_replay(tape);
#pragma once

#include "replay/keyframes.h"
#include "replay/replay.h"

enum {
    TAPE_PLOT_LIMIT = 3
};

typedef struct Tape Tape;

// Both copy what they are given, and give NULL if the game cannot be made. `budget` is the bytes
// that its keyframes may take.
Tape *tape_create(const Setup *setup, size_t budget, Error *error);
Tape *tape_open(const Replay *replay, size_t budget, Error *error); // to watch: never step it
void tape_destroy(Tape *tape);

Game *tape_game(const Tape *tape);
const Setup *tape_setup(const Tape *tape);
const RunFacts *tape_facts(const Tape *tape);
const Inputs *tape_inputs(const Tape *tape);
const Journal *tape_journal(const Tape *tape); // as far as the run has been played or explored
const Keyframes *tape_keyframes(const Tape *tape);
int tape_ticks_a_frame(const Tape *tape); // see staging_ticks_a_frame
size_t tape_size(const Tape *tape);       // bytes of keyframes, inputs, journal and plots

uint32_t tape_tick(const Tape *tape);
uint32_t tape_length(const Tape *tape);
uint32_t tape_end(const Tape *tape); // where the run was won or lost, or else its length

// ---- Recording

// Records a step. The game's own program, if it has one, adds its writes to `frame`, which may be
// NULL for nothing pressed.
void tape_step(Tape *tape, const InputFrame *frame);
bool tape_fault(const Tape *tape, Error *why); // true if that program has gone wrong

// Recording over anything makes a run assisted. Call this for whatever else does.
void tape_assist(Tape *tape);
bool tape_is_assisted(const Tape *tape);

// The run up to tape_end. The playhead stays where it is.
Replay tape_replay(Tape *tape);

// ---- Playing back

bool tape_play(Tape *tape); // takes the next recorded step; false at the end
void tape_seek(Tape *tape, uint32_t tick);
// The same, but stops after so many steps. True once it is there.
bool tape_seek_within(Tape *tape, uint32_t tick, int most_steps);
Controls tape_controls(Tape *tape); // what was pressed in the step to the playhead

// ---- Plots

typedef struct {
    Channel channel;
    ARRAY(float) values; // one for each tick from 0, as far as it has been explored
} TapePlot;

// Adds that channel's plot, in place of the oldest if there is no room; or takes it away.
void tape_toggle_plot(Tape *tape, const Channel *channel);
const TapePlot *tape_plot(const Tape *tape, int index); // NULL past the last

// Steps a second game, out of sight, through whatever the journal or a plot has not yet seen. True
// once they reach the end.
bool tape_explore(Tape *tape, int most_steps);
