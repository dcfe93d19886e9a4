// `sweep`, as a shell runs it.
#include "app/shell.h"
#include "base/array.h"
#include "base/json.h"
#include "base/text.h"
#include "support/check.h"
#include "support/scratch.h"

#define SAMPLE(name) "'" TESTS_DIR "/forecast/samples/" name "'"
#define CROSSING SAMPLE("crossing.json") " --machine " SAMPLE("late-starter.json")
#define SWEEP "boltyard sweep " CROSSING

static double number_at(const Json *json, const char *key) {
    double number = -1;
    assert_true(json_number(json_get(json, key), &number));
    return number;
}

static Json *first_line(const char *text) {
    Json *json = json_parse(text, strcspn(text, "\n"), NULL);
    assert_non_null(json);
    return json;
}

static void any_number_of_jobs_gives_the_same_lines_and_totals(void **folder) {
    Reply lines = shell(folder, SWEEP " --seeds 5-15 --jsonl --jobs 1");
    assert_int_equal(lines.status, 1);
    assert_string_equal(lines.errors, "");
    assert_string_equal(shell(folder, SWEEP " --seeds 5-15 --jsonl --jobs 2").out, lines.out);
    assert_string_equal(shell(folder, SWEEP " --seeds 5-15 --jsonl --jobs 64").out, lines.out);

    Json *totals = first_line(shell(folder, SWEEP " --seeds 5-15 --json --jobs 3").out);
    const Json *failed = json_first(json_get(totals, "failed_seeds"));
    int runs = 0, won = 0;
    for (const char *line = lines.out; *line; line = strchr(line, '\n') + 1) {
        Json *run = first_line(line);
        double seed = number_at(run, "seed"), listed = 0;
        assert_near(seed, 5 + runs++, 0);
        if (text_equal(json_text(json_get(run, "outcome")), "won")) {
            won++;
            assert_near(number_at(totals, "median_time"), number_at(run, "time"), 1e-6);
        } else {
            assert_true(json_number(failed, &listed));
            assert_near(listed, seed, 0);
            failed = json_next(failed);
        }
        json_destroy(run);
    }
    assert_null(failed);
    assert_in_range(won, 1, 10);
    assert_near(number_at(totals, "runs"), 11, 0);
    assert_near(number_at(totals, "won"), won, 0);
    json_destroy(totals);
}

static void assert_same_as_run(void **folder, const char *words) {
    char line[1000];
    text_format(line, sizeof line, "boltyard sweep %s --seeds 7 --jsonl", words);
    Reply swept = shell(folder, line);
    text_format(line, sizeof line, "boltyard run %s --seed 7 --json", words);
    Reply ran = shell(folder, line);
    assert_int_equal(swept.status, ran.status);
    Json *brief = first_line(swept.out), *full = first_line(ran.out);
    assert_true(json_count(brief) >= 6);
    JSON_EACH (member, brief) {
        if (!json_equal(member, json_get(full, json_key(member)))) {
            fail_msg("%s\n%s%s", words, swept.out, ran.out);
        }
    }
    json_destroy(brief);
    json_destroy(full);
}

static void a_line_says_what_run_says_with_the_same_flags(void **folder) {
    assert_same_as_run(folder, CROSSING);
    assert_same_as_run(folder, CROSSING " --fun --seconds 6");
    assert_same_as_run(folder, CROSSING " --keys '0:+S 0.5:+A' --seconds 1.5");
    assert_same_as_run(folder, "loading-bay --proof");
    assert_same_as_run(folder, "loading-bay --machine tower-crane"); // refused
    shell(folder, "echo 'press(\"S\") wait(1) finish()' >pilot.lua; "
                  "echo 'wait(1) nothing()' >broken.lua");
    assert_same_as_run(folder, CROSSING " --pilot pilot.lua");
    assert_same_as_run(folder, CROSSING " --pilot broken.lua");
    assert_same_as_run(folder, CROSSING " --program broken.lua");
}

static void each_run_is_recorded_and_traced_under_its_seed(void **folder) {
    Reply reply = shell(folder, SWEEP " --seeds 6-7 --record try.json --trace table; "
                                      "boltyard run " CROSSING " --seed 7 --trace alone; "
                                      "cmp alone table-7 && boltyard verify try-6.json try-7.json");
    assert_string_equal(reply.errors, "");
    assert_int_equal(reply.status, 0);
    reply = shell(folder, SWEEP " --seeds 1-1000 --json --trace nowhere/table.csv");
    assert_int_equal(reply.status, 2);
    assert_string_equal(reply.out, "");
    assert_contains(reply.errors, "nowhere/table-1.csv");
}

static void people_are_told_why_seeds_failed_and_see_progress_only_beside_that(void **folder) {
    Reply reply = shell(folder, SWEEP " --seeds 6-8 --progress");
    assert_contains(reply.out, "Crossing: won 1 of 3, in a median of");
    assert_contains(reply.out, "bumped into something");
    assert_contains(reply.out, "seeds 7, 8\n");
    assert_contains(reply.errors, "##] 3 of 3, 1 won");
    assert_null(strchr(reply.out, '#'));
    assert_contains(shell(folder, SWEEP " --seeds 7 --json").out, "\"median_time\":null");
    assert_int_equal(shell(folder, SWEEP " --seeds 1-2").status, 0);
}

static void a_proof_that_was_recorded_is_swept_as_it_is_run(void **folder) {
#define FORD "'" TESTS_DIR "/challenge/samples/proved-v1.json' --proof"
    Json *run = first_line(shell(folder, "boltyard run " FORD " --json").out);
    Reply swept = shell(folder, "boltyard sweep " FORD " --seeds 4000000000 --jsonl");
    assert_int_equal(swept.status, 0);
    assert_contains(swept.out, json_text(json_get(run, "hash")));
    json_destroy(run);
}

static void a_range_may_be_typed_as_people_type_it(void **folder) {
    const char *const ranges[] = {"3-5", "3..5", "' 3 - 5 '", "3–5", "003-5"};
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        char line[1000];
        text_format(line, sizeof line, SWEEP " --seconds 0 --json --seeds %s", ranges[i]);
        assert_contains(shell(folder, line).out, "\"failed_seeds\":[3,4,5]");
    }
    assert_contains(shell(folder, SWEEP " --seconds 0 --json --seeds 4294967294-4294967295").out,
                    "[4294967294,4294967295]");
}

static void bad_usage_is_refused_by_name_before_anything_runs(void **folder) {
    static const char *const cases[][2] = {
        {"", "--seeds"},
        {"--seeds 9-2", "did you mean 2-9"},
        {"--seeds 1-", "not a range"},
        {"--seeds=-4", "not a range"},
        {"--seeds 1-2-3", "not a range"},
        {"--seeds 1.5", "not a range"},
        {"--seeds 1-4294967296", "within 0-4294967295"},
        {"--seeds 0-4294967295", "up to 1000000 seeds"},
        {"--seeds 1 --jobs 0", "--jobs"},
        {"--seeds 1 --json --jsonl", "choose one"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char line[1000];
        text_format(line, sizeof line, SWEEP " %s", cases[i][0]);
        Reply reply = shell(folder, line);
        assert_int_equal(reply.status, 2);
        assert_string_equal(reply.out, "");
        assert_contains(reply.errors, cases[i][1]);
    }
    assert_contains(shell(folder, "boltyard sweep loading-bay --seeds 1").errors, "--machine");
}

// Runs the example as it stands in the manual, on a level that is soon over.
static void the_manuals_shards_under_gnu_parallel_join_up_into_one_sweep(void **folder) {
    Reply reply =
        shell(folder, "export HOME=$PWD PATH=$(dirname '" BOLTYARD_PROGRAM "'):$PATH; "
                      "sed 's/\"pos\": .0, 1, 6./\"pos\": [0, 1, 0]/; s/\"deadline\": "
                      "8/\"deadline\": 1/' " SAMPLE("crossing.json") " >level.json; cp " SAMPLE(
                          "late-starter.json") " machine.json; "
                                               "sed -n '/^seq .* | parallel/,/^```/p' '" TESTS_DIR
                                               "/../docs/forecasts.md' | "
                                               "grep -v '```' >example; sh example; "
                                               "boltyard sweep level.json --machine machine.json "
                                               "--seeds 1-200 --jsonl | "
                                               "cmp - runs.jsonl && wc -l <runs.jsonl");
    assert_string_equal(reply.errors, "");
    assert_int_equal(reply.status, 0);
    assert_contains(reply.out, "200");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(any_number_of_jobs_gives_the_same_lines_and_totals),
        SCRATCH_TEST(a_line_says_what_run_says_with_the_same_flags),
        SCRATCH_TEST(each_run_is_recorded_and_traced_under_its_seed),
        SCRATCH_TEST(people_are_told_why_seeds_failed_and_see_progress_only_beside_that),
        SCRATCH_TEST(a_proof_that_was_recorded_is_swept_as_it_is_run),
        SCRATCH_TEST(a_range_may_be_typed_as_people_type_it),
        SCRATCH_TEST(bad_usage_is_refused_by_name_before_anything_runs),
        SCRATCH_TEST(the_manuals_shards_under_gnu_parallel_join_up_into_one_sweep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
