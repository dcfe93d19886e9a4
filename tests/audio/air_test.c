// A flight in a cave, judged by the spectrum of the samples that come out.
#include "audio/ear.h"
#include "scene/run_sound.h"
#include "support/check.h"
#include "support/trial.h"

#include <math.h>

#define ROOM(gravity, height, more)                                                                \
    "'gravity': " #gravity ", 'spawn': [0, " #height ", 30],"                                      \
    "'air': {'pads': [{'id': 'depot', 'pos': [0, 4, 30]}]" more "}"
#define FAN(speed) ", 'vents': [{'pos': [0, 6, 24], 'angle': 0, 'speed': " #speed "}]"

enum {
    WINDOW = 2400, // samples, so that lines are 20 Hz apart
    LINES = 100,
};

typedef struct {
    float loudness;
    float peak;     // Hz
    float in_reach; // the share of the power up to 2 kHz that is within an octave of that
} Spectrum;

// Welch's method, with a Hann window and Goertzel's filter for each line.
static Spectrum spectrum_of(const Recording *recording) {
    double powers[LINES] = {0}, total = 0, near = 0;
    for (int start = 0; start + WINDOW <= recording->count; start += WINDOW / 2) {
        double shaped[WINDOW];
        for (int i = 0; i < WINDOW; i++) {
            shaped[i] = recording->items[start + i].left * (1 - cos(2 * (double)PI * i / WINDOW));
        }
        for (int line = 1; line < LINES; line++) {
            double factor = 2 * cos(2 * (double)PI * line / WINDOW), last = 0, before = 0;
            for (int i = 0; i < WINDOW; i++) {
                double next = shaped[i] + factor * last - before;
                before = last;
                last = next;
            }
            powers[line] += last * last + before * before - factor * last * before;
        }
    }
    int best = 1;
    for (int line = 1; line < LINES; line++) {
        best = powers[line] > powers[best] ? line : best;
    }
    for (int line = 1; line < LINES; line++) {
        total += powers[line];
        near += 2 * line >= best && line <= 2 * best ? powers[line] : 0;
    }
    return (Spectrum){ear_hear(recording).loudness, (float)best * EAR_RATE / WINDOW,
                      (float)(near / fmax(total, 1e-30))};
}

// What the lander sounds like for so many seconds: once it has settled, or else from its crash.
static Spectrum listen(const char *level, const char *keys, float seconds, bool from_crash) {
    Trial trial = trial_start(&(TrialDef){level, .keys = keys, .preset = STOCK_LANDER});
    Synth synth = synth_create();
    Recording recording = {0};
    while ((float)recording.count < seconds * EAR_RATE) {
        trial_step(&trial);
        assert_true(trial.game->tick < 600);
        Camera camera = {vec3_add(trial_core(&trial), vec3(-39, 0, 0)), trial_core(&trial), 1};
        if (from_crash ? challenge_flight(trial.challenge).crashed : trial.game->tick > 60) {
            run_sound(&synth, trial.challenge, &trial.game->events, &camera);
            ear_record(&recording, &synth, seconds_from_ticks(1));
        }
    }
    Spectrum spectrum = spectrum_of(&recording);
    print_message("loudness %.3f, peak at %.0f Hz, %.0f%% within an octave\n",
                  (double)spectrum.loudness, (double)spectrum.peak,
                  100 * (double)spectrum.in_reach);
    ARRAY_FREE(&recording);
    trial_end(&trial);
    return spectrum;
}

static void wind_is_a_band_near_500_hz_that_grows_with_the_air_speed(void **state) {
    Spectrum still = listen(ROOM(-4, 4.3, ""), "", 3, false);
    Spectrum gentle = listen(ROOM(-4, 4.3, FAN(4)), "", 3, false);
    Spectrum strong = listen(ROOM(-4, 4.3, FAN(9)), "", 3, false);
    assert_near(gentle.peak, 500, 100);
    assert_near(strong.peak, 500, 100);
    assert_true(strong.in_reach > 0.8f);
    assert_true(strong.loudness > 1.5f * gentle.loudness);
    assert_true(gentle.loudness > 2 * still.loudness);
}

static void thrust_is_a_band_near_100_hz(void **state) {
    Spectrum burn = listen(ROOM(-9, 4.3, ""), "1:+W", 2, false);
    assert_near(burn.peak, 100, 25);
    assert_true(burn.in_reach > 0.65f && burn.loudness > 0.05f);
}

static void an_explosion_is_a_louder_band_near_100_hz(void **state) {
    Spectrum blast = listen(ROOM(-9, 12, ""), "", 0.6f, true);
    assert_near(blast.peak, 100, 45);
    Spectrum burn = listen(ROOM(-9, 4.3, ""), "1:+W", 1, false);
    assert_true(blast.loudness > 1.2f * burn.loudness);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wind_is_a_band_near_500_hz_that_grows_with_the_air_speed),
        cmocka_unit_test(thrust_is_a_band_near_100_hz),
        cmocka_unit_test(an_explosion_is_a_louder_band_near_100_hz),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
