#include "audio/cue.h"

#include <math.h>

#define CUE_NOTES 6
#define ATTACK_SECONDS 0.002f
#define DECAYS_HEARD 8 // after which a note is 70 dB down

typedef struct {
    float start; // seconds
    float pitch; // Hz; of noise, the cutoff
    float decay; // seconds to fall to 1/e
    float level;
    float bend;   // the pitch heads for (1 + bend) times itself as the note decays
    float bright; // the share of overtones
    bool noisy;
    float sharpness; // if set, the noise is a band about the pitch
} Note;

// The tunes are in C major.
#define C4 261.63f
#define E4 329.63f
#define G4 392.00f

static const Note scores[CUE_COUNT][CUE_NOTES] = {
    [CUE_CLICK] = {{0, 1250, 0.009f, 0.13f, -0.3f}, {0, 4000, 0.003f, 0.06f, .noisy = true}},
    [CUE_PLACE] = {{0, 260, 0.035f, 0.26f, -0.4f, 0.3f},
                   {0, 2400, 0.008f, 0.14f, .noisy = true},
                   {0.045f, 1900, 0.012f, 0.07f}},
    [CUE_REMOVE] = {{0, 300, 0.035f, 0.2f, 1.1f}, {0, 1500, 0.012f, 0.07f, .noisy = true}},
    [CUE_ADJUST] = {{0, 820, 0.008f, 0.08f, 0, 0.4f}},
    [CUE_REFUSE] = {{0, 196, 0.04f, 0.13f, 0, 0.8f}, {0.1f, 156, 0.06f, 0.13f, 0, 0.8f}},
    [CUE_IMPACT] = {{0, 150, 0.05f, 0.16f, -0.45f, 0.3f},
                    {0, 1100, 0.022f, 0.13f, .noisy = true},
                    {0, 587, 0.04f, 0.03f},
                    {0, 941, 0.025f, 0.02f}},
    [CUE_LATCH] = {{0, 3000, 0.006f, 0.12f, .noisy = true},
                   {0, 420, 0.02f, 0.1f, 0, 0.5f},
                   {0.05f, 700, 0.03f, 0.12f, 0, 0.5f}},
    [CUE_UNLATCH] = {{0, 700, 0.015f, 0.1f, 0, 0.5f},
                     {0.04f, 380, 0.03f, 0.1f, 0, 0.5f},
                     {0.04f, 3500, 0.03f, 0.04f, .noisy = true}},
    [CUE_POP] = {{0, 220, 0.05f, 0.22f, -0.7f}, {0, 2600, 0.08f, 0.12f, .noisy = true}},
    [CUE_APPEAR] = {{0, 280, 0.09f, 0.13f, 1.8f, 0.2f}},
    [CUE_DRIP] = {{0, 520, 0.03f, 0.17f, 1.3f}, {0.05f, 900, 0.018f, 0.05f, 0.9f}},
    [CUE_BLAST] = {{0, 100, 0.45f, 0.36f, .noisy = true, .sharpness = 1}},
    [CUE_GOAL] = {{0, 2 * G4, 0.08f, 0.14f, 0, 0.25f}, {0.08f, 4 * C4, 0.16f, 0.14f, 0, 0.25f}},
    [CUE_GOAL_LOST] = {{0, 2 * C4, 0.06f, 0.1f, 0, 0.25f}, {0.08f, G4, 0.1f, 0.1f, 0, 0.25f}},
    [CUE_WIN] = {{0, 2 * C4, 0.14f, 0.17f, 0, 0.4f},
                 {0.11f, 2 * E4, 0.14f, 0.17f, 0, 0.4f},
                 {0.22f, 2 * G4, 0.14f, 0.17f, 0, 0.4f},
                 {0.36f, 4 * C4, 0.4f, 0.17f, 0, 0.3f},
                 {0.36f, 2 * E4, 0.4f, 0.09f, 0, 0.3f},
                 {0.36f, C4, 0.4f, 0.11f, 0, 0.5f}},
    [CUE_LOSE] = {{0, G4, 0.11f, 0.15f, 0, 0.6f},
                  {0.17f, E4, 0.11f, 0.15f, 0, 0.6f},
                  {0.34f, C4, 0.28f, 0.17f, -0.12f, 0.6f}},
};

static float length_of(CueKind kind) {
    float seconds = 0;
    for (int i = 0; i < CUE_NOTES; i++) {
        const Note *note = &scores[kind][i];
        seconds = scalar_max(seconds, note->start + note->decay * DECAYS_HEARD);
    }
    return seconds;
}

static float note_sample(const Note *note, Cue *cue, float seconds, float step) {
    if (seconds < 0 || seconds >= note->decay * DECAYS_HEARD) {
        return 0;
    }
    float pitch = note->pitch * cue->tone.pitch;
    float left = expf(-seconds / note->decay);
    float level = note->level * left * scalar_min(seconds / ATTACK_SECONDS, 1);
    if (note->sharpness > 0) {
        return level * noise_next_band(&cue->noise, pitch * step, note->sharpness);
    }
    if (note->noisy) {
        return level * noise_next(&cue->noise, pitch * step);
    }
    // The integral of pitch × (1 + bend × (1 - left)).
    float angle = 2 * PI * pitch * (seconds + note->bend * (seconds - note->decay * (1 - left)));
    float sine = sinf(angle);
    float second = 2 * sine * cosf(angle), third = sine * (3 - 4 * sine * sine);
    return level * (sine + note->bright * left * (0.6f * second + 0.4f * third));
}

void cue_render(Cue *cue, int rate, StereoSample *out, int count) {
    float step = 1 / (float)rate;
    int length = scalar_to_int(length_of(cue->kind) * (float)rate);
    StereoSample sides = loudness_pan(cue->tone.pan);
    for (int i = 0; i < count && cue->tone.level > 0; i++) {
        float sample = 0;
        for (int n = 0; n < CUE_NOTES; n++) {
            const Note *note = &scores[cue->kind][n];
            sample += note_sample(note, cue, (float)cue->age * step - note->start, step);
        }
        out[i].left += sample * cue->tone.level * sides.left;
        out[i].right += sample * cue->tone.level * sides.right;
        if (++cue->age >= length) {
            cue->tone.level = 0;
        }
    }
}

float cue_remaining(const Cue *cue, int rate) {
    float length = length_of(cue->kind);
    return cue->tone.level * scalar_max(length - (float)cue->age / (float)rate, 0);
}
