// Sounds that are set off and die away. Each is a row of a few notes in cue.c.
#pragma once

#include "audio/loudness.h"
#include "audio/noise.h"

typedef enum {
    CUE_CLICK,
    CUE_PLACE,
    CUE_REMOVE,
    CUE_ADJUST,
    CUE_REFUSE,
    CUE_IMPACT,
    CUE_LATCH,
    CUE_UNLATCH,
    CUE_POP,
    CUE_APPEAR,
    CUE_GOAL,
    CUE_GOAL_LOST,
    CUE_WIN,
    CUE_LOSE,
    CUE_DRIP,
    CUE_BLAST,
    CUE_COUNT,
} CueKind;

// Zeroed, it is over.
typedef struct {
    CueKind kind;
    Tone tone;
    int age; // in samples
    Noise noise;
} Cue;

// Adds `count` samples of it to `out`, at `rate` a second. Once it is over, its level is zero.
void cue_render(Cue *cue, int rate, StereoSample *out, int count);
// About how loud it still is, to compare with another.
float cue_remaining(const Cue *cue, int rate);
