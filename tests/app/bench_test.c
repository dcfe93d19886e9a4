// The `bench` command hands each scene its own keys, and names them when it is given another.
#include "app/shell.h"

#include "base/array.h"
#include "base/json.h"
#include "base/text.h"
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
        {"boltyard bench fluid 31", "N must be from 32 to 2048"},
        {"boltyard bench cavity 9", "N must be from 10 to"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Reply reply = shell(state, cases[i][0]);
        assert_int_equal(reply.status, 2);
        assert_contains(reply.errors, cases[i][1]);
    }
}

static double figure(const Json *json, const char *key) {
    double number = 0;
    assert_true(json_number(json_get(json, key), &number));
    return number;
}

// With the members that every scene of air has.
static Json *figures_of(void **state, const char *scene, int size) {
    char line[80];
    text_format(line, sizeof line, "boltyard bench %s %d", scene, size);
    Reply reply = shell(state, line);
    assert_int_equal(reply.status, 0);
    Json *json = json_parse(reply.out, strlen(reply.out), NULL);
    assert_non_null(json);
    assert_string_equal(json_text(json_get(json, "scene")), scene);
    assert_near(figure(json, "n"), size, 0);
    assert_true(figure(json, "ms_per_step") >= 0);
    assert_int_equal(strspn(json_text(json_get(json, "hash")), "0123456789abcdef"), 16);
    return json;
}

static void the_fluid_scene_prints_its_figures_beside_the_plain_solver_s(void **state) {
    Json *json = figures_of(state, "fluid", 32);
    assert_true(figure(json, "baseline_ms_per_step") >= 0);
    assert_true(figure(json, "divergence") >= 0 && figure(json, "baseline_divergence") > 0);
    json_destroy(json);
}

static void the_cavity_scene_prints_the_air_s_speed_from_the_floor_to_the_lid(void **state) {
    Json *json = figures_of(state, "cavity", 10);
    bool is_steady = false;
    assert_true(json_flag(json_get(json, "steady"), &is_steady) && is_steady);
    assert_true(figure(json, "steps") > 0);
    int count = 0;
    double pair[2] = {0}, least = 0;
    JSON_EACH (point, json_get(json, "u")) {
        int length = 0;
        JSON_EACH (number, point) {
            assert_true(length < 2 && json_number(number, &pair[length++]));
        }
        assert_int_equal(length, 2);
        assert_near(pair[0], count++ / 128.0, 1e-4);
        least = pair[1] < least ? pair[1] : least;
    }
    assert_int_equal(count, 129);
    assert_near(pair[1], 1, 0);
    assert_between(least, -1, -0.1); // it comes back along the floor
    json_destroy(json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_scene_prints_the_keys_that_it_was_given),
        SCRATCH_TEST(a_wrong_word_is_refused_by_name),
        SCRATCH_TEST(the_fluid_scene_prints_its_figures_beside_the_plain_solver_s),
        SCRATCH_TEST(the_cavity_scene_prints_the_air_s_speed_from_the_floor_to_the_lid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
