#include "audio/ear.h"
#include "audio/feed.h"
#include "support/check.h"

#include <math.h>

static Hearing listen(Synth *synth, float seconds) {
    Recording recording = {0};
    ear_record(&recording, synth, seconds);
    Hearing hearing = ear_hear(&recording);
    ARRAY_FREE(&recording);
    return hearing;
}

static void every_cue_is_heard_and_then_leaves_silence(void **state) {
    for (int kind = 0; kind < CUE_COUNT; kind++) {
        Synth synth = synth_create();
        synth_cue(&synth, (CueKind)kind);
        assert_between(listen(&synth, 4).peak, 0.04, 0.6);
        assert_near(listen(&synth, 0.1f).peak, 0, 0);
    }
}

static void a_hum_starts_and_stops_without_a_click(void **state) {
    Synth synth = synth_create();
    synth_hum(&synth, HUM_MOTOR, (Tone){3, 100});
    assert_between(listen(&synth, 0.001f).peak, 0, 0.01);
    Recording recording = {0};
    ear_record(&recording, &synth, 0.5025f); // to the top of a wave
    float steepest = ear_hear(&recording).steepest;
    synth_rest(&synth);
    ear_record(&recording, &synth, 0.5f);
    assert_near(ear_hear(&recording).steepest, steepest, 0.002);
    assert_near(listen(&synth, 0.1f).peak, 0, 0);
    ARRAY_FREE(&recording);
}

static void cues_that_start_together_add_as_energy(void **state) {
    Synth one = synth_create(), four = synth_create();
    synth_cue(&one, CUE_ADJUST);
    for (int i = 0; i < 4; i++) {
        synth_cue(&four, CUE_ADJUST);
    }
    assert_between(listen(&four, 0.1f).loudness / listen(&one, 0.1f).loudness, 1.8, 2);
}

static void a_hail_of_knocks_does_not_cut_the_win_short(void **state) {
    Synth synth = synth_create();
    synth_cue(&synth, CUE_WIN);
    for (int i = 0; i < 100; i++) {
        synth_cue(&synth, CUE_IMPACT);
        listen(&synth, 0.002f);
    }
    listen(&synth, 0.6f);
    assert_between(listen(&synth, 0.2f).loudness, 0.02, 0.2);
}

static float any_number(Random *random, float usual) {
    static const float odd[] = {NAN, INFINITY, -INFINITY, 1e30f, -1, 0, 1e-40f};
    return random_below(random, 6) ? random_between(random, 0, usual)
                                   : odd[random_below(random, COUNT_OF(odd))];
}

static void nothing_that_is_asked_for_clips(void **state) {
    for (uint32_t seed = 1; seed <= 6; seed++) {
        Random random = {seed};
        Synth synth = synth_create();
        float peak = 0;
        for (int turn = 0; turn < 200; turn++) {
            Tone tone = {any_number(&random, 8)};
            tone.pitch = any_number(&random, turn % 2 ? 3 : 3000);
            tone.pan = any_number(&random, 2) - 1;
            if (turn % 2) {
                synth_cue_as(&synth, (CueKind)random_below(&random, CUE_COUNT), tone);
            } else {
                synth_hum(&synth, (HumKind)random_below(&random, HUM_COUNT), tone);
            }
            peak = fmaxf(peak, listen(&synth, 0.004f).peak);
        }
        assert_between(peak, 0.8, 0.951);
    }
}

static void the_samples_do_not_depend_on_how_they_are_cut_into_frames(void **state) {
    Synth whole = synth_create();
    synth_hum(&whole, HUM_ROTOR, (Tone){2, 130, 0.3f});
    synth_cue(&whole, CUE_PLACE);
    Synth pieces = whole;
    StereoSample expected[9000], got[COUNT_OF(expected)];
    synth_render(&whole, EAR_RATE, expected, COUNT_OF(expected));
    Random random = {7};
    for (int done = 0; done < COUNT_OF(got);) {
        int count = int_min(random_below(&random, 900), COUNT_OF(got) - done);
        synth_render(&pieces, EAR_RATE, got + done, count);
        done += count;
    }
    assert_memory_equal(got, expected, sizeof got);
}

static void what_nobody_could_hear_is_not_saved_up(void **state) {
    Synth synth = synth_create();
    synth_cue(&synth, CUE_WIN);
    feed_speaker(&(Feed){0}, NULL, &synth, 0.016f);
    assert_near(listen(&synth, 0.5f).peak, 0, 0);
}

static void the_queue_outlasts_uneven_frames_and_shrinks_again(void **state) {
    Feed feed = {0};
    Random random = {3};
    float lead = feed_lead(&feed, 0.1f);
    for (int frame = 0; frame < 500; frame++) {
        float seconds = random_between(&random, 0.05f, 0.1f);
        assert_between(seconds, 0, lead);
        lead = feed_lead(&feed, seconds);
    }
    for (int frame = 0; frame < 300; frame++) {
        lead = feed_lead(&feed, 1 / 60.0f);
    }
    assert_between(lead, 0.034, 0.051);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cue_is_heard_and_then_leaves_silence),
        cmocka_unit_test(a_hum_starts_and_stops_without_a_click),
        cmocka_unit_test(cues_that_start_together_add_as_energy),
        cmocka_unit_test(a_hail_of_knocks_does_not_cut_the_win_short),
        cmocka_unit_test(nothing_that_is_asked_for_clips),
        cmocka_unit_test(the_samples_do_not_depend_on_how_they_are_cut_into_frames),
        cmocka_unit_test(what_nobody_could_hear_is_not_saved_up),
        cmocka_unit_test(the_queue_outlasts_uneven_frames_and_shrinks_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
