#include "audio/synth.h"

#include <string.h>

#define OUTPUT_CEILING 0.95f
#define PEAK_SECONDS 0.15f   // for the limiter to let go
#define VOLUME_SECONDS 0.01f // for a change of volume to take

Synth synth_create(void) {
    Synth synth = {.volume = 1, .volume_heard = 1, .rate = 48000};
    for (int kind = 0; kind < HUM_COUNT; kind++) {
        synth.hums[kind].noise.random.state = random_next(&synth.seeds);
    }
    return synth;
}

// Whatever a simulation hands over, no filter may be left holding a NaN.
static Tone sane(Tone tone, float lowest_pitch, float highest_pitch) {
    return (Tone){scalar_clamp(tone.level, 0, LOUDNESS_CEILING),
                  scalar_clamp(tone.pitch, lowest_pitch, highest_pitch),
                  scalar_clamp(tone.pan, -1, 1)};
}

void synth_hum(Synth *synth, HumKind kind, Tone tone) {
    synth->hums[kind].wanted = sane(tone, 20, 4000);
}

void synth_rest(Synth *synth) {
    for (int kind = 0; kind < HUM_COUNT; kind++) {
        synth->hums[kind].wanted.level = 0;
    }
}

void synth_cue(Synth *synth, CueKind kind) {
    synth_cue_as(synth, kind, (Tone){.level = 1, .pitch = 1});
}

void synth_cue_as(Synth *synth, CueKind kind, Tone tone) {
    Cue cue = {.kind = kind, .tone = sane(tone, 0.25f, 4)};
    if (cue.tone.level <= 0) {
        return;
    }
    Cue *weakest = &synth->cues[0];
    for (int i = 0; i < SYNTH_CUES; i++) {
        Cue *other = &synth->cues[i];
        if (other->tone.level > 0 && other->kind == kind && other->age == 0) {
            // Two that start together would be in step, and add as amplitude.
            Chorus both = {0};
            chorus_add(&both, other->tone);
            chorus_add(&both, cue.tone);
            other->tone = chorus_tone(&both);
            return;
        }
        if (cue_remaining(other, synth->rate) < cue_remaining(weakest, synth->rate)) {
            weakest = other;
        }
    }
    cue.noise.random.state = random_next(&synth->seeds);
    *weakest = cue;
}

// Turns everything down by as much as the knee would its recent peak, which keeps the waves' shape.
static void limit(Synth *synth, StereoSample *samples, int count) {
    float step = 1 / (float)synth->rate;
    float volume = scalar_clamp(synth->volume, 0, 1);
    if (synth->volume_heard <= 0) {
        synth->volume_heard = volume; // a fade would swallow the click that turned it on
    }
    for (int i = 0; i < count; i++) {
        float size = scalar_max(scalar_abs(samples[i].left), scalar_abs(samples[i].right));
        float fallen = scalar_max(synth->peak * (1 - step / PEAK_SECONDS), 0.01f);
        synth->peak = scalar_max(size, fallen);
        float most = step / VOLUME_SECONDS;
        synth->volume_heard += scalar_clamp(volume - synth->volume_heard, -most, most);
        float gain = synth->volume_heard * loudness_knee(synth->peak, OUTPUT_CEILING) / synth->peak;
        samples[i].left *= gain;
        samples[i].right *= gain;
    }
}

void synth_render(Synth *synth, int rate, StereoSample *out, int count) {
    synth->rate = rate;
    memset(out, 0, (size_t)count * sizeof *out);
    for (int kind = 0; kind < HUM_COUNT; kind++) {
        hum_render(&synth->hums[kind], (HumKind)kind, rate, out, count);
    }
    for (int i = 0; i < SYNTH_CUES; i++) {
        cue_render(&synth->cues[i], rate, out, count);
    }
    limit(synth, out, count);
}

void synth_skip(Synth *synth) {
    memset(synth->cues, 0, sizeof synth->cues);
    for (int kind = 0; kind < HUM_COUNT; kind++) {
        synth->hums[kind].heard.level = 0;
    }
}
