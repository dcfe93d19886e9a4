// How sounds add up. Unrelated sources add as energy, so four are twice as loud as one; a soft knee
// then keeps any number of them under a ceiling.
#pragma once

#define LOUDNESS_CEILING 3.2f // in lone sources at their loudest

// Like sources, to be heard as one. Zeroed, it is silent.
typedef struct {
    float energy;
    float pitch, pan; // sums, weighted by energy
} Chorus;

typedef struct {
    float level; // 1 is a lone source at its loudest
    float pitch; // Hz for a hum; for a cue, a factor on its own
    float pan;   // from -1, the left, to 1
} Tone;

// A tone that is silent or not finite adds nothing.
void chorus_add(Chorus *chorus, Tone tone);
Tone chorus_tone(const Chorus *chorus);

// Nearly `value` up to about two thirds of `ceiling`, which it then approaches and never passes.
float loudness_knee(float value, float ceiling);

typedef struct {
    float left, right;
} StereoSample;

// The gain of each side: 1 in the middle, and the same energy anywhere.
StereoSample loudness_pan(float pan);
