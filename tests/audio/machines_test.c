// Real machines in the real engine, judged by the samples that come out.
#include "audio/ear.h"
#include "base/text.h"
#include "scene/run_sound.h"
#include "support/check.h"
#include "support/trial.h"

#define OPEN_GROUND "'spawn': [0, 0.5, 0]"
#define BALLASTED PART("core", 0, 0, 0, "") PART("ballast", 0, 0, 1, "")

typedef struct {
    Trial trial;
    Synth synth;
    Recording recording; // of the last stretch
    Vec3 aside;          // where the camera looks, from the core
} Listening;

static Listening listening_start(const char *level, const char *parts, const char *keys) {
    Listening listening = {trial_start(&(TrialDef){level, parts, keys}), synth_create()};
    assert_non_null(listening.trial.challenge);
    return listening;
}

static Hearing listen(Listening *listening, float seconds) {
    listening->recording.count = 0;
    for (uint32_t tick = 0; tick < ticks_from_seconds(seconds); tick++) {
        trial_step(&listening->trial);
        Vec3 target = vec3_add(trial_core(&listening->trial), listening->aside);
        Camera camera = {vec3_add(target, vec3(0, 3, -8)), target, 1};
        run_sound(&listening->synth, listening->trial.challenge, &listening->trial.game->events,
                  &camera);
        ear_record(&listening->recording, &listening->synth, seconds_from_ticks(1));
    }
    return ear_hear(&listening->recording);
}

static void listening_end(Listening *listening) {
    ARRAY_FREE(&listening->recording);
    trial_end(&listening->trial);
}

static float shaft_speed(const Listening *listening, int part) {
    const Machine *machine = challenge_machine(listening->trial.challenge);
    return scalar_abs(machine_part_motion(machine, part).speed);
}

// Hz heard for each rad/s of a part's shaft.
static float pitch_a_speed(Listening *listening, int part) {
    listen(listening, 0.125f);
    Recording first = listening->recording;
    float speed = shaft_speed(listening, part);
    listening->recording = (Recording){0};
    listen(listening, 0.125f);
    ARRAY_EACH (sample, &listening->recording) {
        ARRAY_PUSH(&first, *sample);
    }
    float pitch = ear_pitch(&first);
    print_message("%.2f rad/s sounds at %.1f Hz\n", (double)speed, (double)pitch);
    ARRAY_FREE(&first);
    return pitch / speed;
}

static void a_machine_at_rest_is_silent(void **state) {
    const char *const machines[] = {ROVER, JACK};
    for (int i = 0; i < COUNT_OF(machines); i++) {
        Listening listening = listening_start(OPEN_GROUND, machines[i], "");
        listen(&listening, 2.5f);
        assert_near(listen(&listening, 1).peak, 0, 0);
        listening_end(&listening);
    }
}

static void a_rover_s_pitch_follows_its_wheels_as_it_gathers_speed(void **state) {
    Listening listening =
        listening_start(OPEN_GROUND,
                        ROVER PART("ballast", 0, 1, 0, "") PART("ballast", 0, 1, 1, "")
                            PART("ballast", 0, 1, -1, ""),
                        "1:+W");
    listen(&listening, 1.25f);
    float early = shaft_speed(&listening, 2);
    // While it accelerates, the pitch is a few hundredths of a second behind.
    assert_between(pitch_a_speed(&listening, 2), 17, 21);
    listen(&listening, 3);
    assert_near(pitch_a_speed(&listening, 2), 20, 0.4);
    assert_true(shaft_speed(&listening, 2) > 4 * early);
    listening_end(&listening);
}

static void a_turntable_s_pitch_follows_its_speed(void **state) {
    for (int speed = 1; speed <= 4; speed *= 2) {
        char parts[400];
        text_format(parts, sizeof parts,
                    PART("panel", 0, 0, 0, "") PART("core", 2, 0, 0, "")
                        PART("turntable", 0, 1, 0,
                             ",'config':{'spin':%d,'binding':{'mode':'hold','pos':'KeyW'}}"),
                    speed);
        Listening listening = listening_start(OPEN_GROUND, parts, "0:+W");
        listen(&listening, 2);
        assert_near(shaft_speed(&listening, 2), speed, 0.05);
        assert_near(pitch_a_speed(&listening, 2), 130, 2);
        listening_end(&listening);
    }
}

static void a_drone_s_pitch_follows_its_rotors_up_into_a_climb(void **state) {
    Listening listening = listening_start(OPEN_GROUND, DRONE, "0:+Space 1:-Space");
    listen(&listening, 5);
    float hovering = shaft_speed(&listening, 4);
    assert_near(pitch_a_speed(&listening, 4), 2.4, 0.05);
    listening_end(&listening);

    listening = listening_start(OPEN_GROUND, BALLASTED PART("propeller", 0, 1, 1, ""), "0:+Space");
    listen(&listening, 0.6f);
    assert_between(shaft_speed(&listening, 2) / hovering, 1.3, 3);
    assert_near(pitch_a_speed(&listening, 2), 2.4, 0.05);
    listening_end(&listening);
}

// A raft of blocks, each with one of these on top at full throttle.
static Hearing hear_a_raft(const char *type, int count) {
    char parts[8000] = PART("core", -1, 0, 0, "");
    for (int i = 0; i < count; i++) {
        size_t used = strlen(parts);
        text_format(parts + used, sizeof parts - used,
                    "{'type':'block','cell':[%d,0,%d]},{'type':'%s','cell':[%d,1,%d]},", i % 7,
                    i / 7, type, i % 7, i / 7);
    }
    TrialDef def = {"'spawn': [0, 100, 0]", parts, "0:+Space 0:+ShiftLeft", .fun = true};
    Listening listening = {trial_start(&def), synth_create()};
    listen(&listening, 0.5f);
    Hearing hearing = listen(&listening, 0.5f);
    print_message("%d × %s: loudness %.3f, peak %.3f\n", count, type, (double)hearing.loudness,
                  (double)hearing.peak);
    listening_end(&listening);
    return hearing;
}

static void four_are_twice_as_loud_as_one_and_forty_do_not_clip(void **state) {
    const char *const types[] = {"propeller", "thruster"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        Hearing one = hear_a_raft(types[i], 1), four = hear_a_raft(types[i], 4);
        Hearing forty = hear_a_raft(types[i], 40);
        assert_between(one.loudness, 0.02, 0.1);
        assert_near(four.loudness / one.loudness, 2, 0.2);
        assert_between(forty.loudness / one.loudness, 2.5, 3.2);
        assert_between(forty.peak, four.peak, 0.9);
    }
}

static void a_harder_landing_is_louder_and_deeper(void **state) {
    const char *const levels[] = {"'spawn': [0, 0.4, 0]", "'spawn': [0, 6, 0]"};
    float peaks[2], pitches[2];
    for (int i = 0; i < 2; i++) {
        Listening listening = listening_start(levels[i], PART("core", 0, 0, 0, ""), "");
        peaks[i] = listen(&listening, 1.6f).peak;
        pitches[i] = ear_pitch(&listening.recording);
        listening_end(&listening);
    }
    assert_between(peaks[0], 0.01, peaks[1] / 1.5f);
    assert_between(pitches[1], 30, pitches[0] / 1.1f);
}

static void a_machine_is_heard_on_its_own_side_and_fainter_from_afar(void **state) {
    Listening listening = listening_start(OPEN_GROUND, ROVER, "0:+W");
    listen(&listening, 3);
    Hearing near = listen(&listening, 0.5f);
    assert_near(near.left / near.right, 1, 0.05);
    listening.aside = vec3(40, 0, 0); // looking along +Z, the right is -X
    listen(&listening, 0.3f);
    Hearing far = listen(&listening, 0.5f);
    assert_between(far.right / far.left, 1.5, 3);
    assert_near(far.loudness / near.loudness, 0.25, 0.03);
    listening_end(&listening);
}

static void a_lost_run_ends_on_a_falling_tune(void **state) {
    Listening listening = listening_start(OPEN_GROUND ", 'deadline': 3", ROVER, "");
    listen(&listening, 2.9f);
    listen(&listening, 0.25f);
    assert_int_equal(game_status(listening.trial.game).outcome, OUTCOME_LOST);
    float first = ear_pitch(&listening.recording);
    listen(&listening, 0.25f);
    assert_between(listen(&listening, 0.25f).loudness, 0.02, 0.2);
    assert_between(ear_pitch(&listening.recording), 200, first * 0.7f);
    listening_end(&listening);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_machine_at_rest_is_silent),
        cmocka_unit_test(a_rover_s_pitch_follows_its_wheels_as_it_gathers_speed),
        cmocka_unit_test(a_turntable_s_pitch_follows_its_speed),
        cmocka_unit_test(a_drone_s_pitch_follows_its_rotors_up_into_a_climb),
        cmocka_unit_test(four_are_twice_as_loud_as_one_and_forty_do_not_clip),
        cmocka_unit_test(a_harder_landing_is_louder_and_deeper),
        cmocka_unit_test(a_machine_is_heard_on_its_own_side_and_fainter_from_afar),
        cmocka_unit_test(a_lost_run_ends_on_a_falling_tune),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
