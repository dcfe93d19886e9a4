#include "game/key_script.h"
#include "support/check.h"

// How many of the first 600 ticks the key is down for.
static int ticks_down(const char *text, Key key) {
    KeyScript script;
    Controls controls = {0};
    int count = 0;
    assert_true(key_script_parse(&script, text, NULL));
    for (uint32_t tick = 0; tick < 600; tick++) {
        key_script_apply(&script, tick, &controls);
        count += controls.depth[key] == KEY_FULLY_DOWN;
    }
    ARRAY_FREE(&script);
    return count;
}

static void keys_go_down_and_up_at_their_seconds_however_they_are_typed(void **state) {
    assert_int_equal(ticks_down("0:+W 2.5:+A 3:-A 5:-W", KEY_W), 300);
    assert_int_equal(ticks_down("0:+W 2.5:+A 3:-A 5:-W", KEY_A), 30);
    assert_int_equal(ticks_down(" 5:-w,\r\n.1:+KeyW; ", KEY_W), 294);
    assert_int_equal(ticks_down("1:+Space,2:\u2212Space", KEY_SPACE), 60);
    assert_int_equal(ticks_down("1:+W 1:-W", KEY_W), 0);
    assert_int_equal(ticks_down("", KEY_W), 0);
}

static void every_tenth_of_a_second_is_six_ticks(void **state) {
    for (uint32_t tenths = 0; tenths <= 36000; tenths++) {
        assert_int_equal(ticks_from_seconds((float)(tenths / 10.0)), 6 * tenths);
    }
}

static void a_slip_is_refused_with_the_word_and_the_cause(void **state) {
    static const char *const cases[][2] = {
        {"0:+W W", "\"W\": write a time"},
        {"1:W", "\"1:W\": put + (press)"},
        {"-1:+W", "the time must be"},
        {"2,5:+W", "\"2,5:+W\": the time must be"},
        {"nan:+W", "the time must be"},
        {"0:+Spcae", "no key \"Spcae\" (did you mean \"Space\"?)"},
        {"0:+", "no key \"\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        KeyScript script;
        Error error;
        assert_false(key_script_parse(&script, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_go_down_and_up_at_their_seconds_however_they_are_typed),
        cmocka_unit_test(every_tenth_of_a_second_is_six_ticks),
        cmocka_unit_test(a_slip_is_refused_with_the_word_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
