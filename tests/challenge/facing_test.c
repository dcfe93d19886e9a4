// A start and crates that are turned about the upright.
#include "base/random.h"
#include "support/check.h"
#include "support/quoted.h"
#include "support/trial.h"

// Where the keys take a machine in two seconds, as its start sees it.
static Vec3 journey(const char *parts, const char *keys, float facing, bool respawns) {
    char level[80];
    text_format(level, sizeof level, "'spawn': [3, 1, -5], 'facing': %s",
                text_of_float(facing).text);
    Trial trial = trial_start(&(TrialDef){level, parts, keys});
    if (respawns) {
        trial_run(&trial, 1);
        trial_respawn(&trial);
    }
    trial_run(&trial, 2);
    Vec3 way = vec3_sub(trial_core(&trial), vec3(3, 1, -5));
    trial_end(&trial);
    return quat_unrotate(quat_about(vec3_axis(1), facing), way);
}

static void a_rover_and_a_drone_go_the_way_that_the_start_faces(void **state) {
    static const char *const machines[][2] = {{ROVER, "0:+W"}, {DRONE, "0:+Space 0:+W"}};
    Random random = {1};
    for (int i = 0; i < COUNT_OF(machines); i++) {
        Vec3 unturned = journey(machines[i][0], machines[i][1], 0, false);
        assert_true(unturned.z > 2);
        for (int trial = 0; trial < 8; trial++) {
            float facing = (2 * random_unit(&random) - 1) * 2 * PI;
            Vec3 turned = journey(machines[i][0], machines[i][1], facing, trial % 2);
            assert_near(vec3_distance(turned, unturned), 0, 0.05);
        }
    }
}

static void a_turned_plank_lies_across_the_way_and_does_again_after_a_respawn(void **state) {
#define PLANK "'props': [{'id': 'plank', 'pos': [4, 0.5, 0], 'size': [1, 1, 12], 'mass': 2000"
    Trial trial = trial_start(&(TrialDef){PLANK "}]", ROVER, "0:+W"});
    trial_run(&trial, 4);
    assert_true(trial_core(&trial).z > 3);
    trial_end(&trial);
    trial = trial_start(&(TrialDef){PLANK ", 'rotY': 1.5}]", ROVER, "0:+W"});
    for (int attempt = 0; attempt < 2; attempt++) {
        trial_run(&trial, 3);
        assert_between(trial_core(&trial).z, -3, -0.5);
        trial_respawn(&trial);
    }
    trial_end(&trial);
}

static void only_a_level_with_a_turn_is_written_as_version_3(void **state) {
    static const struct {
        const char *members;
        int version;
        const char *change, *misfit;
    } cases[] = {
        {"'facing': 0, 'props': [{'rotY': 0}]", 1},
        {"'facing': -1, 'props': [{}]", 3, .misfit = "facing"},
        {"'props': [{'rotY': 1}]", 3, .misfit = "prop 1: rotY"},
        {"'air': {}, 'facing': 1, 'props': [{}]", 2, "spawn: a cave is seen from the side"},
        {"'air': {}, 'props': [{'rotY': 1}]", 2, "prop 1: a cave is seen from the side"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Json *json = quoted("{%s}", cases[i].members);
        Level level;
        Problems changes = {0}, misfits = {0};
        assert_true(level_read(&level, json, &changes, NULL));
        assert_int_equal(changes.count, cases[i].change != NULL);
        if (cases[i].change) {
            assert_contains(changes.items[0].message, cases[i].change);
        }
        json_destroy(json);

        json = level_write_full(&level);
        Bytes text = {0};
        json_write(&text, json, JSON_COMPACT);
        double version = 0;
        assert_true(json_number(json_get(json, "version"), &version));
        assert_int_equal(version, cases[i].version);
        assert_int_equal(json_get(json, "facing") != NULL, version == 3);
        assert_int_equal(strstr((const char *)text.data, "rotY") != NULL, version == 3);
        if (cases[i].misfit) {
            json_destroy(level_write_portable(&level, &misfits));
            assert_string_equal(misfits.items[0].message, cases[i].misfit);
        }
        bytes_destroy(&text);
        json_destroy(json);
        problems_destroy(&changes);
        problems_destroy(&misfits);
        level_destroy(&level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rover_and_a_drone_go_the_way_that_the_start_faces),
        cmocka_unit_test(a_turned_plank_lies_across_the_way_and_does_again_after_a_respawn),
        cmocka_unit_test(only_a_level_with_a_turn_is_written_as_version_3),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
