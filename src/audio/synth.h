// All of the game's sound, made from arithmetic. It knows no game and no device: it is told what
// is sounding, and asked for samples.
//
//     Synth synth = synth_create();
//     synth_hum(&synth, HUM_ROTOR, (Tone){.level = 1, .pitch = 130});
//     synth_cue(&synth, CUE_CLICK);
//     synth_render(&synth, 48000, samples, count);
//
// The same calls give the same samples, and none of those reaches ±1.
#pragma once

#include "audio/cue.h"
#include "audio/hum.h"

enum {
    SYNTH_CUES = 16 // at once. One more takes the place of that with the least left to give.
};

typedef struct {
    float volume; // from 0 to 1; set it freely
    Hum hums[HUM_COUNT];
    Cue cues[SYNTH_CUES];
    Random seeds;
    float volume_heard, peak;
    int rate; // of the last samples
} Synth;

Synth synth_create(void); // silent, at full volume; holds no memory

// It goes on until it is set again, or until synth_rest.
void synth_hum(Synth *synth, HumKind kind, Tone tone);
void synth_rest(Synth *synth); // lets every hum fade

void synth_cue(Synth *synth, CueKind kind); // as it is written, in the middle
void synth_cue_as(Synth *synth, CueKind kind, Tone tone);

// Fills `out` with the next `count` samples, at `rate` a second.
void synth_render(Synth *synth, int rate, StereoSample *out, int count);
// For time that nobody hears: forgets the cues, and has the hums start again from silence.
void synth_skip(Synth *synth);
