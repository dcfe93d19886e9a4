// Hiss with its top taken off: the raw stuff of air, gravel and thuds.
#pragma once

#include "base/random.h"
#include "base/scalar.h"

typedef struct {
    Random random;
    float once, twice; // the state of two low-pass filters in a row
} Noise;

// Its root mean square is about 0.5 whatever the cutoff, which is in cycles a sample.
static inline float noise_next(Noise *noise, float cutoff) {
    float share = scalar_clamp(2 * PI * cutoff, 1e-3f, 0.7f);
    noise->once += share * (random_between(&noise->random, -1, 1) - noise->once);
    noise->twice += share * (noise->once - noise->twice);
    return noise->twice * 1.6f / scalar_sqrt(share);
}

// Hiss with only a band about `centre` left, by a state-variable filter. The band is 1 /
// `sharpness` of that wide, and the root mean square is again about 0.5. Use one or the other on a
// Noise.
static inline float noise_next_band(Noise *noise, float centre, float sharpness) {
    float share = scalar_clamp(2 * PI * centre, 1e-3f, 0.7f);
    noise->twice += share * noise->once;
    noise->once +=
        share * (random_between(&noise->random, -1, 1) - noise->twice - noise->once / sharpness);
    return noise->once * 1.2f / scalar_sqrt(share * sharpness);
}
