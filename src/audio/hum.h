// Sounds that last as long as their cause: harmonics of one pitch, over noise that may pulse with
// it.
#pragma once

#include "audio/loudness.h"
#include "audio/noise.h"

typedef enum {
    HUM_MOTOR,  // a low, geared drone
    HUM_SERVO,  // a thin whine
    HUM_ROTOR,  // blades chopping air
    HUM_JET,    // a roar, whose pitch is its brightness
    HUM_RUMBLE, // likewise, but dull
    HUM_WIND,   // a narrow band of noise about its pitch
    HUM_BURNER, // a wider one: an engine in a cave
    HUM_COUNT,
} HumKind;

// Zeroed, it is silent.
typedef struct {
    Tone wanted; // it glides there in a few hundredths of a second
    Tone heard;
    float phase; // in turns
    Noise noise;
} Hum;

// Adds `count` samples of it to `out`, at `rate` a second.
void hum_render(Hum *hum, HumKind kind, int rate, StereoSample *out, int count);
