// `run --record`, `run --trace`, `verify` and `shot` of a replay, as a teacher would script them.
#include "app/csv.h"
#include "app/shell.h"
#include "base/array.h"
#include "base/json.h"
#include "base/text.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdlib.h>

#define RECORD(file) "boltyard run loading-bay --proof --record " file " >/dev/null && "
#define OLD_REPLAY "'" TESTS_DIR "/replay/samples/other-engine-v1.json'"

static void a_recorded_run_verifies_with_the_figures_that_run_gave(void **state) {
    Reply run = shell(state, "boltyard run loading-bay --proof --seed 7 --record r.json --json");
    Reply verify = shell(state, "boltyard code r.json | boltyard verify - --json");
    assert_int_equal(verify.status, 0);
    Json *ran = json_parse(run.out, strlen(run.out), NULL);
    Json *report = json_parse(verify.out, strlen(verify.out), NULL);
    const Json *row = json_first(json_get(report, "results"));
    static const char *const shared[] = {"outcome", "time", "cost", "seed", "hash"};
    for (int i = 0; i < COUNT_OF(shared); i++) {
        assert_true(json_equal(json_get(row, shared[i]), json_get(ran, shared[i])));
    }
    assert_contains(verify.out, "\"verified\":true,\"reason\":\"\",\"level\":\"loading-bay\"");
    assert_contains(verify.out, "\"assisted\":false");
    json_destroy(report);
    json_destroy(ran);
    assert_int_equal(shell(state, "boltyard check r.json").status, 0);
}

static void a_folder_of_hand_ins_is_one_table_in_which_names_stay_text(void **state) {
    Reply reply = shell(
        state,
        "mkdir -p class/group && " RECORD(
            "class/honest.json") "boltyard decode rover | sed 's/\"Rover\"/\"=1+1\"/' > sum.json "
                                 "&& "
                                 "boltyard run loading-bay --machine sum.json --seconds 1 --record "
                                 "class/group/sum.json;"
                                 "sed 's/\"time\": [0-9.]*/\"time\": 1/' class/honest.json > "
                                 "class/quick.json;"
                                 "cp " OLD_REPLAY
                                 " class/old.json; boltyard verify class --csv class/marks.csv");
    assert_int_equal(reply.status, 1);
    assert_contains(reply.out, "2 of 4 verified");
    reply = shell(state, "echo 'Dear teacher' > class/note.txt;"
                         "boltyard verify class --csv class/marks.csv >/dev/null; echo $?;"
                         "cat class/marks.csv");
    assert_contains(reply.out, "2\nfile,verified,reason,level,outcome,time,cost,parts,assisted,");
    assert_contains(
        reply.out,
        "\r\nclass/group/sum.json,true,,loading-bay,unfinished,1,18,9,false,'=1+1,built-in,");
    assert_contains(reply.out, "\r\nclass/honest.json,true,,loading-bay,won,");
    assert_contains(reply.out, "\r\nclass/note.txt,false,");
    assert_contains(reply.out, "\r\nclass/old.json,false,\"It was recorded by engine version 0.1,");
    assert_contains(reply.out, "\r\nclass/quick.json,false,\"It claims a time of 1 s, and that is");
    assert_null(strstr(reply.out, "marks.csv"));
}

static void no_text_becomes_a_formula_or_another_cell(void **state) {
    static const char *const cases[][2] = {
        {"=1+1", "'=1+1"},         {"+1", "'+1"},         {"-1", "'-1"},
        {"@SUM(A1)", "'@SUM(A1)"}, {"  =1", "'  =1"},     {"\t=1", "\"'\t=1\""},
        {"a,=1", "\"a,=1\""},      {"a;=1", "\"a;'=1\""}, {"say \"hi\"", "\"say \"\"hi\"\"\""},
        {"a\nb", "\"a\nb\""},      {"mark-2", "mark-2"},  {"", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Bytes row = {0};
        csv_text(&row, cases[i][0]);
        row.data[row.size - 1] = 0;
        assert_string_equal(row.data, cases[i][1]);
        bytes_destroy(&row);
    }
}

static void an_altered_built_in_level_and_a_year_of_ticks_are_refused(void **state) {
    Reply reply = shell(
        state, "boltyard decode loading-bay | sed 's/\"par\": [0-9]*/\"par\": 99/' > easy.json;"
               "boltyard run easy.json --proof --record r.json >/dev/null;"
               "boltyard verify r.json --json");
    assert_int_equal(reply.status, 1);
    assert_contains(reply.out, "it differs from loading-bay in par");
    assert_contains(reply.out, "\"level\":\"loading-bay (altered)\"");

    reply = shell(state, "sed 's/\"ticks\": [0-9]*/\"ticks\": 1892160000/' r.json > year.json;"
                         "boltyard verify year.json");
    assert_int_equal(reply.status, 2);
    assert_contains(reply.errors, "year.json: ticks: it claims 8760 hours");
    reply = shell(state, "boltyard run loading-bay --proof --seconds 4000 --record long.json");
    assert_int_equal(reply.status, 2);
    assert_contains(reply.errors, "a replay holds an hour");
    assert_int_equal(shell(state, "boltyard run loading-bay --proof --record no/where.json").status,
                     2);
}

static void a_trace_has_a_row_a_tick_and_ends_where_the_run_does(void **state) {
    Reply run = shell(state, "boltyard run loading-bay --machine rover --keys 0:+W --seconds 2 "
                             "--trace t.csv --json");
    Json *ran = json_parse(run.out, strlen(run.out), NULL);
    Reply trace = shell(state, "wc -l < t.csv; head -1 t.csv");
    assert_int_equal(strtol(trace.out, NULL, 10), 121);
    assert_contains(trace.out, "\ntime,hash,x,y,z,vx,vy,vz,crate.x,crate.y,crate.z,crate.vx,");
    assert_contains(trace.out, ",p6.spin,");

    Bytes expected = {0};
    text_append(&expected, "2,%s", json_text(json_get(ran, "hash")));
    JSON_EACH (axis, json_get(json_get(ran, "core"), "position")) {
        bytes_append_text(&expected, ",");
        json_write(&expected, axis, JSON_COMPACT);
    }
    assert_contains(shell(state, "tail -1 t.csv").out, (const char *)expected.data);
    bytes_destroy(&expected);
    json_destroy(ran);
}

#define SMALL " --size 96x54 --quality low"

static void shot_makes_a_still_a_gif_or_a_folder_of_frames_of_a_replay(void **state) {
    Reply reply = shell(
        state, RECORD("r.json") "boltyard shot r.json --out a.gif --from 1 --to 1.2 --json" SMALL
                                " && head -c 6 a.gif");
    assert_contains(reply.out, "\"frames\":5}\nGIF89a");
    reply = shell(
        state, "boltyard shot r.json --out frames --from 1 --to 2 --fps 1" SMALL
               " && boltyard shot r.json --out still.png --at 1" SMALL " && ls frames && "
               "cmp still.png frames/frame-00001.png && ! cmp -s still.png frames/frame-00002.png");
    assert_int_equal(reply.status, 0);
    assert_contains(reply.out, "frame-00001.png\nframe-00002.png\n");
    reply = shell(state, "boltyard shot " OLD_REPLAY " --out old.png --at 2" SMALL);
    assert_int_equal(reply.status, 0);
    assert_contains(reply.errors, "drawn from its pose track");

    static const char *const misfits[][2] = {
        {"boltyard shot r.json --out a.gif --from 99", "--from 99 is past the end of this replay"},
        {"boltyard shot r.json --out a.gif --from 2 --to 1", "--to must come after --from"},
        {"boltyard shot r.json --out a.png --to 1", "--to is for a .gif or a folder"},
        {"boltyard shot r.json --out a.jpg", "a .png, a .gif or a folder"},
        {"boltyard shot r.json --out a.png --proof", "this is a replay, and --proof needs a level"},
        {"boltyard shot loading-bay --out a.gif", "a GIF needs a replay"},
    };
    for (int i = 0; i < COUNT_OF(misfits); i++) {
        reply = shell(state, misfits[i][0]);
        assert_int_equal(reply.status, 2);
        assert_contains(reply.errors, misfits[i][1]);
    }
}

static void the_benchmark_records_the_same_run_as_it_plays_unrecorded(void **state) {
    Reply reply = shell(state, "boltyard bench replay 100 seconds=2 reps=2");
    assert_contains(reply.out, "\"n\":100,\"bodies\":31,");
    assert_contains(reply.out, "\"same_as_unrecorded\":true");
    assert_int_equal(shell(state, "boltyard bench replay 3").status, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_recorded_run_verifies_with_the_figures_that_run_gave),
        SCRATCH_TEST(a_folder_of_hand_ins_is_one_table_in_which_names_stay_text),
        cmocka_unit_test(no_text_becomes_a_formula_or_another_cell),
        SCRATCH_TEST(an_altered_built_in_level_and_a_year_of_ticks_are_refused),
        SCRATCH_TEST(a_trace_has_a_row_a_tick_and_ends_where_the_run_does),
        SCRATCH_TEST(shot_makes_a_still_a_gif_or_a_folder_of_frames_of_a_replay),
        SCRATCH_TEST(the_benchmark_records_the_same_run_as_it_plays_unrecorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
