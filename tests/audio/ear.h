// Measures rendered sound.
#pragma once

#include "audio/synth.h"
#include "base/array.h"

#define EAR_RATE 48000

typedef ARRAY(StereoSample) Recording;

// Adds so many seconds of the synth to the recording.
void ear_record(Recording *recording, Synth *synth, float seconds);

typedef struct {
    float loudness; // root mean square, of both sides
    float left, right;
    float peak;
    float steepest; // the largest step from one sample to the next
} Hearing;

Hearing ear_hear(const Recording *recording); // fails the test on a sample that is not finite
// The strongest frequency from 30 to 1000 Hz, to half a percent.
float ear_pitch(const Recording *recording);
