// Keeps a speaker supplied from a synth, a frame at a time and on the frame's own thread. It queues
// enough to outlast the longest recent frame and no more, so that sound lags as little as it can.
#pragma once

#include "audio/synth.h"
#include "platform/speaker.h"

// Zeroed, it is ready.
typedef struct {
    float longest_frame; // seconds
} Feed;

// Call once a frame, with how long the last one took. `speaker` may be NULL.
void feed_speaker(Feed *feed, Speaker *speaker, Synth *synth, float seconds);
// Its arithmetic: how many seconds of sound should be waiting once this frame has fed it.
float feed_lead(Feed *feed, float seconds);
