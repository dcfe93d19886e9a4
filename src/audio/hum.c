#include "audio/hum.h"

#include <math.h>

#define HARMONICS 6
#define GLIDE_SECONDS 0.035f // long enough to hide the steps from one frame to the next
#define INAUDIBLE 1e-4f

typedef struct {
    float gain;
    float harmonics[HARMONICS];
    float noise;
    float brightness; // the noise's cutoff, as a multiple of the pitch
    float chop;       // how deeply the noise pulses at the pitch
    float sharpness;  // if set, the noise is a band about the cutoff: see noise_next_band
} Timbre;

static const Timbre timbres[HUM_COUNT] = {
    [HUM_MOTOR] = {0.045f, {1, 0.55f, 0.38f, 0.12f, 0.16f, 0.07f}, 0.25f, 5, 0.5f},
    [HUM_SERVO] = {0.04f, {1, 0.2f, 0.45f, 0.08f, 0.22f, 0.03f}, 0.15f, 6, 0},
    [HUM_ROTOR] = {0.05f, {1, 0.6f, 0.35f, 0.22f, 0.12f, 0.06f}, 0.7f, 12, 0.9f},
    [HUM_JET] = {0.1f, {0}, 1, 1, 0},
    [HUM_RUMBLE] = {0.035f, {0}, 1, 1, 0},
    [HUM_WIND] = {0.11f, {0}, 1, 1, 0, 3},
    [HUM_BURNER] = {0.14f, {0}, 1, 1, 0, 1.6f},
};

// sin (n + 1)x = 2 cos x sin nx - sin (n - 1)x
static float sum_harmonics(const Timbre *timbre, float sine, float cosine) {
    float sum = 0;
    float before = 0;
    for (int i = 0; i < HARMONICS; i++) {
        sum += timbre->harmonics[i] * sine;
        float next = 2 * cosine * sine - before;
        before = sine;
        sine = next;
    }
    return sum;
}

void hum_render(Hum *hum, HumKind kind, int rate, StereoSample *out, int count) {
    const Timbre *timbre = &timbres[kind];
    Tone *heard = &hum->heard;
    Tone wanted = hum->wanted;
    // The top harmonic must stay below half the rate, or it would fold back out of tune.
    wanted.pitch = scalar_clamp(wanted.pitch, 0, (float)rate / (2 * HARMONICS));
    if (wanted.level < INAUDIBLE) {
        wanted = (Tone){0, heard->pitch, heard->pan}; // it fades where it is
    } else if (heard->level < INAUDIBLE) {
        *heard = (Tone){0, wanted.pitch, wanted.pan};
    }
    float step = 1 / (float)rate;
    float glide = step / GLIDE_SECONDS;
    for (int i = 0; i < count && heard->level + wanted.level >= INAUDIBLE; i++) {
        heard->level = scalar_lerp(heard->level, wanted.level, glide);
        heard->pitch = scalar_lerp(heard->pitch, wanted.pitch, glide);
        heard->pan = scalar_lerp(heard->pan, wanted.pan, glide);
        hum->phase += heard->pitch * step;
        hum->phase -= floorf(hum->phase);

        float cosine = cosf(2 * PI * hum->phase);
        float cutoff = heard->pitch * timbre->brightness * step;
        float air = timbre->sharpness > 0 ? noise_next_band(&hum->noise, cutoff, timbre->sharpness)
                                          : noise_next(&hum->noise, cutoff);
        float sample = sum_harmonics(timbre, sinf(2 * PI * hum->phase), cosine) +
                       air * timbre->noise * (1 + timbre->chop * cosine);
        sample *= timbre->gain * heard->level;
        StereoSample sides = loudness_pan(heard->pan);
        out[i].left += sample * sides.left;
        out[i].right += sample * sides.right;
    }
}
