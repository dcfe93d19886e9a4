#include "audio/loudness.h"

#include "base/scalar.h"

void chorus_add(Chorus *chorus, Tone tone) {
    if (!(tone.level > 0) || !scalar_is_finite(tone.level + tone.pitch + tone.pan)) {
        return;
    }
    float level = scalar_min(tone.level, 100);
    float energy = level * level;
    chorus->energy += energy;
    chorus->pitch += energy * tone.pitch;
    chorus->pan += energy * tone.pan;
}

Tone chorus_tone(const Chorus *chorus) {
    if (chorus->energy < 1e-8f) {
        return (Tone){0};
    }
    return (Tone){loudness_knee(scalar_sqrt(chorus->energy), LOUDNESS_CEILING),
                  chorus->pitch / chorus->energy, chorus->pan / chorus->energy};
}

// value / ⁴√(1 + (value / ceiling)⁴)
float loudness_knee(float value, float ceiling) {
    float squared = (value / ceiling) * (value / ceiling);
    return value / scalar_sqrt(scalar_sqrt(1 + squared * squared));
}

StereoSample loudness_pan(float pan) {
    pan = scalar_clamp(pan, -1, 1);
    return (StereoSample){scalar_sqrt(1 - pan), scalar_sqrt(1 + pan)};
}
