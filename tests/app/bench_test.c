// The `bench` command hands each scene its own keys, and names them when it is given another.
#include "app/shell.h"

#include "base/array.h"
#include "support/check.h"
#include "support/scratch.h"

static void a_scene_prints_the_keys_that_it_was_given(void **state) {
    Reply reply = shell(state, "boltyard bench tower 2 reps=2 narrow=1");
    assert_int_equal(reply.status, 0);
    assert_contains(reply.out, "\"reps=2 narrow=1\"");
    assert_contains(reply.out, "\"ms_per_step\"");
}

static void a_wrong_word_is_refused_by_name(void **state) {
    static const char *const cases[][2] = {
        {"boltyard bench tower 2 seconds=1", "\"seconds=1\" is none of reps=, merged=,"},
        {"boltyard bench town 2 reps", "blocks= and parked="},
        {"boltyard bench forecast 2 gain=1", "\"gain=1\" is neither reps= nor machine="},
        {"boltyard bench forecast 2 machine=dodgem", "dodgem"},
        {"boltyard bench replay 20 seconds=x", "\"seconds=x\" needs a number"},
        {"boltyard bench maze 8 reps=3", "this scene takes no keys"},
        {"boltyard bench tower 1.5", "N must be a whole number"},
        {"boltyard bench towel 1", "no scene called \"towel\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Reply reply = shell(state, cases[i][0]);
        assert_int_equal(reply.status, 2);
        assert_contains(reply.errors, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_scene_prints_the_keys_that_it_was_given),
        SCRATCH_TEST(a_wrong_word_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
