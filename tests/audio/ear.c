#include "audio/ear.h"

#include "support/check.h"

#include <math.h>

void ear_record(Recording *recording, Synth *synth, float seconds) {
    int start = recording->count, count = scalar_to_int(seconds * EAR_RATE + 0.5f);
    ARRAY_RESIZE(recording, start + count);
    synth_render(synth, EAR_RATE, recording->items + start, count);
}

Hearing ear_hear(const Recording *recording) {
    Hearing hearing = {0};
    double left = 0, right = 0;
    for (int i = 0; i < recording->count; i++) {
        StereoSample now = recording->items[i], before = recording->items[int_max(i - 1, 0)];
        left += (double)(now.left * now.left) / recording->count;
        right += (double)(now.right * now.right) / recording->count;
        hearing.peak = fmaxf(hearing.peak, fmaxf(fabsf(now.left), fabsf(now.right)));
        hearing.steepest = fmaxf(hearing.steepest, fabsf(now.left - before.left));
    }
    assert_true(isfinite(left + right));
    hearing.left = (float)sqrt(left);
    hearing.right = (float)sqrt(right);
    hearing.loudness = (float)sqrt((left + right) / 2);
    return hearing;
}

// Goertzel's recurrence, under a triangular window.
static double power_at(const Recording *recording, double hertz) {
    double factor = 2 * cos(2 * (double)PI * hertz / EAR_RATE), last = 0, earlier = 0;
    for (int i = 0; i < recording->count; i++) {
        double window = int_min(i, recording->count - i);
        double next = window * (double)recording->items[i].left + factor * last - earlier;
        earlier = last;
        last = next;
    }
    return last * last + earlier * earlier - factor * last * earlier;
}

float ear_pitch(const Recording *recording) {
    double best = 0, strongest = 0;
    for (int step = 0; step < 704; step++) {
        double hertz = 30 * pow(1.005, step), power = power_at(recording, hertz);
        if (power > strongest) {
            strongest = power;
            best = hertz;
        }
    }
    return (float)best;
}
