// Levels with air, as files.

#include "challenge/sample.h"
#include "support/alike.h"
#include "support/caves.h"
#include "support/check.h"
#include "support/quoted.h"
#include "support/trial.h"

#define OPEN_14 CAVE_OPEN_7 CAVE_OPEN_7
#define LAST "'################################'"

static Error refusal_of(const char *cave) {
    Level level;
    Error error = {""};
    Json *json = quoted("{'air':{'cave':%s}}", cave);
    assert_false(level_read(&level, json, NULL, &error));
    json_destroy(json);
    return error;
}

static Level level_of(const char *members) {
    Level level;
    Json *json = quoted("{%s}", members);
    assert_true(level_read(&level, json, NULL, NULL));
    json_destroy(json);
    return level;
}

// Of reading it and checking it: there must be just one.
static Error problem_of(const char *members) {
    Level level;
    Problems problems = {0};
    Json *json = quoted("{%s}", members);
    assert_true(level_read(&level, json, &problems, NULL));
    level_check(&level, &problems);
    assert_int_equal(problems.count, 1);
    Error problem = problems.items[0];
    problems_destroy(&problems);
    level_destroy(&level);
    json_destroy(json);
    return problem;
}

static void a_bitmap_that_is_not_whole_is_refused_with_its_row(void **state) {
    static const char *const cases[][2] = {
        {"[" CAVE_ROCK CAVE_OPEN "'...'," OPEN_14 LAST "]",
         "air: cave: row 3 has 3 tiles, where every row needs 32"},
        {"[" OPEN_14 "'.................................'," CAVE_ROCK LAST "]",
         "row 15 has 33 tiles"},
        {"[" OPEN_14 CAVE_ROCK LAST "]", "row 17 is missing"},
        {"[" OPEN_14 CAVE_ROCK CAVE_ROCK CAVE_ROCK LAST "]", "row 18 is one too many"},
        {"[" CAVE_ROCK "'....é']", "row 2: tile 5 is neither # for rock nor . for air"},
        {"[" CAVE_ROCK "7]", "row 2 is a number"},
        {"[]", "row 1 is missing"},
        {"{}", "row 1 is an object"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(refusal_of(cases[i][0]).message, cases[i][1]);
    }
}

static void a_bitmap_pasted_as_one_text_in_other_marks_reads_the_same(void **state) {
    Bytes text = {0};
    text_append(&text, "'air':{'cave':'\\r\\n");
    for (int row = 0; row < CAVE_ROWS; row++) {
        text_append(&text, "\\t%s \\r\\n",
                    row == 0 || row > 14 ? "********************************"
                                         : "--------------------------------");
    }
    text_append(&text, "'}");
    Level pasted = level_of((const char *)text.data), clean = level_of("'air':{" TUNNEL "}");
    assert_true(fields_equal(&level_table, &pasted, &clean));
    assert_true(slice_is_rock(&clean.layout.slice, 3, 15) &&
                !slice_is_rock(&clean.layout.slice, 3, 14));
    level_destroy(&pasted);
    level_destroy(&clean);
    bytes_destroy(&text);
}

static void a_blocked_start_is_refused_with_the_place(void **state) {
    const char *buried = CAVERN(FROM(1, 11), "", LAND_ON("home"));
    assert_contains(
        problem_of(buried).message,
        "spawn: the start is blocked: the machine would be in the rock at row 17, tile 6");
    // Only one foot is in the wall.
    const char *tight = CAVERN(FROM(16, 2.8), ",'roughness':0", LAND_ON("home"));
    assert_contains(problem_of(tight).message, "row 9, tile 1");
    Trial trial = trial_start(&(TrialDef){tight, .preset = "lander"});
    assert_null(trial.challenge);
    assert_contains(trial.refusal.message,
                    "The start is blocked: the Truss would be in the rock at row 9, tile 1");
    trial_end(&trial);
}

static void what_cannot_work_in_a_cave_is_named(void **state) {
    static const char *const cases[][2] = {
        {CAVERN(FROM(24, 32), ",'cave':[" CAVE_OPEN_7 CAVE_ROCK CAVE_ROCK CAVE_OPEN_7 LAST "]",
                LAND_ON("home")),
         "rock walls it off from the pad \"home\""},
        {CAVERN(FROM(8, -8), "", LAND_ON("home")), "outside the cave"},
        {CAVERN("'gravity':-4,'spawn':[3,8,32]", "", LAND_ON("home")),
         "spawn: the air lies in the plane X = 0"},
        {CAVERN(ON_PAD, ",'breeze':3", LAND_ON("home")), "the left edge is all rock"},
        {CAVERN(ON_PAD, ",'sling':'parcel'", LAND_ON("home")),
         "sling: there is no prop \"parcel\""},
        {CAVERN(ON_PAD, ",'vents':[{'pos':[0,0,9]}]", LAND_ON("home")), "vent 1: it is buried"},
        {CAVERN(ON_PAD, ",'vents':[{'pos':[0,9,9],'waits':true}]", LAND_ON("home")),
         "no trigger starts it"},
        {CAVERN(ON_PAD, "", ",'props':[{'pos':[0,1,9]}]" LAND_ON("home")),
         "prop 1: it starts in the rock"},
        {CAVERN(ON_PAD, "", ",'objectives':[{'type':'survived'},{'type':'landed','pad':'hone'}]"),
         "there is no pad \"hone\" (did you mean \"home\"?)"},
        {"'objectives':[{'type':'survived'},{'type':'landed','pad':'home'}]", "there is no pad"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(problem_of(cases[i][0]).message, cases[i][1]);
    }
}

static double version_written(const Level *level) {
    double version = 0;
    Json *json = level_write(level);
    json_number(json_get(json, "version"), &version);
    json_destroy(json);
    return version;
}

static void only_a_level_with_air_is_written_so_that_an_older_game_refuses_it(void **state) {
    Level level = level_of("'version':1,'air':{}");
    assert_near(version_written(&level), 2, 0);
    Problems misfits = {0};
    json_destroy(level_write_portable(&level, &misfits));
    assert_int_equal(misfits.count, 1);
    assert_string_equal(misfits.items[0].message, "air");
    problems_destroy(&misfits);
    level.layout.has_air = false;
    assert_near(version_written(&level), 1, 0);
    level_destroy(&level);
}

static void the_sample_of_version_2_opens_whole_and_is_written_back_as_it_came(void **state) {
    Document sample = sample_open("air-v2.json");
    Level level;
    Problems problems = {0};
    assert_true(level_read(&level, sample.root, &problems, NULL));
    level_check(&level, &problems);
    assert_int_equal(problems.count, 0);
    Json *written = level_write(&level);
    Bytes text = {0};
    json_write(&text, written, JSON_COMPACT);
    Json *again = json_parse(text.data, text.size, NULL);
    assert_true(json_equal(json_get(again, "air"), json_get(sample.root, "air")));
    assert_int_equal(json_count(json_get(again, "air")), slice_table.count);
    json_destroy(again);
    json_destroy(written);
    bytes_destroy(&text);
    level_destroy(&level);
    document_destroy(&sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bitmap_that_is_not_whole_is_refused_with_its_row),
        cmocka_unit_test(a_bitmap_pasted_as_one_text_in_other_marks_reads_the_same),
        cmocka_unit_test(a_blocked_start_is_refused_with_the_place),
        cmocka_unit_test(what_cannot_work_in_a_cave_is_named),
        cmocka_unit_test(only_a_level_with_air_is_written_so_that_an_older_game_refuses_it),
        cmocka_unit_test(the_sample_of_version_2_opens_whole_and_is_written_back_as_it_came),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
