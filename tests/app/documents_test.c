// levels, check, run, code and decode, as a shell runs them.

#include "app/shell.h"
#include "base/json.h"
#include "base/text.h"
#include "platform/files.h"
#include "support/check.h"
#include "support/quoted.h"
#include "support/scratch.h"

#include <stdlib.h>

#define SAMPLE(name) "'" TESTS_DIR "/challenge/samples/" name "'"
#define NUDGE SAMPLE("nudge.ctp1.txt")
#define ROVER SAMPLE("ladder-rover.json")
#define PACK SAMPLE("pack-v1.json")

// It exits so, and prints one object that has these members among others.
static void assert_reply(void **folder, const char *line, int status, const char *members) {
    Reply reply = shell(folder, line);
    Json *json = json_parse(reply.out, strlen(reply.out), NULL),
         *expected = quoted("{%s}", members);
    JSON_EACH (member, expected) {
        if (!json_equal(member, json_get(json, json_key(member)))) {
            fail_msg("%s: \"%s\" differs in %s%s", line, json_key(member), reply.out, reply.errors);
        }
    }
    assert_int_equal(reply.status, status);
    assert_string_equal(reply.errors, "");
    json_destroy(json);
    json_destroy(expected);
}

static void assert_bad_input(void **folder, const char *line, const char *message) {
    Reply reply = shell(folder, line);
    assert_contains(reply.errors, message);
    assert_int_equal(reply.status, 2);
    assert_string_equal(reply.out, "");
    assert_string_equal(strchr(reply.errors, '\n'), "\n");
}

static void the_example_machine_wins_the_example_level(void **state) {
    assert_reply(state, "boltyard run " NUDGE " --machine " ROVER " --keys '0:+W 3.2:-W' --json", 0,
                 "'outcome':'won','seed':1,'cost':16,'mass':11.762");
}

static void a_run_that_is_not_won_says_why_and_exits_with_1(void **state) {
    assert_reply(state, "boltyard run " NUDGE " --machine rover --seconds 2 --seed 9 --json", 1,
                 "'outcome':'unfinished','time':2,'ticks':120,'seed':9");
    assert_reply(state, "boltyard run canal-bridge --proof --keys 0:+W --json", 1,
                 "'outcome':'lost','reason':'The machine fell off the course'");
    shell(state,
          "echo '{\"budget\":{\"cost\":9},\"objectives\":[{\"type\":\"survived\",\"seconds\":1}]}' "
          ">poor.json");
    assert_reply(state, "boltyard run poor.json --machine " ROVER " --json", 1,
                 "'outcome':'refused','reason':'The machine costs 16, over the budget of 9'");
    assert_reply(state, "boltyard run poor.json --machine " ROVER " --fun --json", 0,
                 "'outcome':'won'");
    assert_reply(state, "boltyard check " ROVER " --level poor.json --json", 1,
                 "'problems':['The machine costs 16, over the budget of 9']");
}

static void a_proof_is_played_and_either_half_of_it_may_be_replaced(void **state) {
    assert_reply(state, "boltyard run snowball --proof --json", 0, "'outcome':'won'");
    assert_reply(state, "boltyard run snowball --proof --machine " ROVER " --seconds 15 --json", 1,
                 "'outcome':'unfinished','cost':16");
    assert_contains(shell(state, "boltyard run loading-bay --proof").out, "[x] Push the crate");
    assert_bad_input(state, "boltyard run " NUDGE " --proof", "this level has no proof");
    assert_bad_input(state, "boltyard run " NUDGE, "name one with --machine");
}

static void a_supplied_machine_needs_no_flag(void **state) {
    assert_reply(state, "boltyard run " SAMPLE("everything-v1.txt") " --seconds 1 --json", 1,
                 "'outcome':'unfinished','cost':16,'score':1");
}

static void a_bad_file_gets_one_line_with_its_name_and_the_cause(void **state) {
    shell(state, "head -c 150 " ROVER " >cut.json; head -c 90 " NUDGE " >cut.txt; : >empty.json");
    static const char *const commands[] = {"check", "code", "decode", "run --machine rover",
                                           "run loading-bay --machine"};
    static const char *const files[][2] = {
        {"gone.json", "gone.json: no such file"},
        {"cut.json", "cut.json: "},
        {"cut.json", "cut short"},
        {"cut.txt", "cut.txt: this code is damaged"},
        {"empty.json", "empty.json: the file is empty"},
        {"snowbal", "snowbal: no such file, and no built-in level or machine has that id (did you "
                    "mean \"snowball\"?)"},
    };
    for (int i = 0; i < COUNT_OF(commands) * COUNT_OF(files); i++) {
        char line[200];
        text_format(line, sizeof line, "boltyard %s %s --json", commands[i / COUNT_OF(files)],
                    files[i % COUNT_OF(files)][0]);
        assert_bad_input(state, line, files[i % COUNT_OF(files)][1]);
    }
    assert_bad_input(state, "boltyard run " ROVER " --machine rover",
                     "ladder-rover.json: this is a machine, not a level");
    assert_bad_input(state, "boltyard run loading-bay --machine " NUDGE,
                     "nudge.ctp1.txt: this is a level, not a machine");
    assert_bad_input(state, "boltyard run loading-bay --proof --keys 0:W", "--keys: \"0:W\"");
}

static void check_counts_what_a_document_holds_and_lists_what_it_changed(void **state) {
    assert_reply(state, "boltyard check \"$(cat " NUDGE ")\" --json", 0,
                 "'kind':'level','problems':[],'pieces':0,'props':1,'zones':1,'objectives':1,'"
                 "skill':'Easy'");
    assert_reply(state, "boltyard check - --json <" ROVER, 0,
                 "'kind':'machine','parts':7,'bodies':5,'cost':16,'mass':11.762,'seized':0,'"
                 "disconnected':0");
    assert_reply(state, "boltyard check '{\"par\":1}' --json", 1,
                 "'problems':['par: 1 is outside 5 to 3600, so it is 5',"
                 "'there are no objectives, so it cannot be won']");
    assert_reply(state, "boltyard check '{\"id\":\"kit\",\"parts\":[{\"id\":\"brick\"}]}' --json",
                 0, "'kind':'pack','parts':1");
}

static void a_level_is_chosen_from_a_pack_by_its_number_or_its_id(void **state) {
    assert_reply(state, "boltyard check " PACK " --json", 0, "'kind':'level-pack','levels':2");
    assert_reply(state, "boltyard decode " PACK "#2 --json", 0, "'name':'Go'");
    assert_reply(state, "boltyard run " PACK "#wait --machine rover --json", 0, "'time':2");
    assert_bad_input(state, "boltyard run " PACK " --machine rover", "add # and a number");
    assert_bad_input(state, "boltyard check " PACK "#3", "numbered 1 to 2");
}

static void every_kind_of_document_comes_back_from_its_code_pasted_in_a_message(void **state) {
    static const char *const documents[] = {
        SAMPLE("everything-v1.json"),
        ROVER,
        PACK,
        "snowball",
        "'{\"id\":\"kit\",\"parts\":[{\"id\":\"brick\"}]}'",
        "'{\"parts\":[{\"id\":\"p1\",\"type\":\"kit:brick\",\"cell\":[0,0,0],\"rot\":0}]}'",
        "'{\"v\":1,\"chunks\":{\"0,0,-1\":[[0,241],[3,2],[0,3853]]}}'",
    };
    for (int i = 0; i < COUNT_OF(documents); i++) {
        char line[1200];
        text_format(
            line, sizeof line,
            "boltyard decode %s >direct && { echo 'Try this: ```'; boltyard code %s | fold -w 50; "
            "echo '``` and tell me'; } | boltyard decode - | cmp - direct",
            documents[i], documents[i]);
        Reply reply = shell(state, line);
        assert_string_equal(reply.errors, "");
        assert_int_equal(reply.status, 0);
    }
}

static void an_older_code_is_written_only_if_it_loses_nothing(void **state) {
    assert_true(text_starts_with(shell(state, "boltyard code --ctp " NUDGE).out, "CTP1z"));
    assert_reply(state, "boltyard code --ctp " NUDGE " | boltyard decode - --json", 0,
                 "'name':'Nudge','par':120");
    assert_bad_input(state, "boltyard code --ctp canal-bridge", "triggers");
    assert_bad_input(state, "boltyard code --ctp rover", "no code for a machine");
}

static void the_levels_are_listed_with_their_rules(void **state) {
    Reply reply = shell(state, "boltyard levels --json");
    assert_int_equal(reply.status, 0);
    assert_contains(reply.out,
                    "{\"id\":\"snowball\",\"name\":\"Snowball\",\"game\":\"challenge\","
                    "\"skill\":\"Medium\",\"budget\":50,\"par\":15,\"bans\":[\"flight\"],"
                    "\"rules\":[\"height-cap\"]}");
}

static void a_world_is_checked_and_comes_back_from_either_kind_of_code(void **state) {
#define OLD_TOWN "'" TESTS_DIR "/world/samples/older-format.json'"
    const char *facts = "'kind':'world','blocks':258,'machines':1,'problems':[]";
    assert_reply(state, "boltyard check " OLD_TOWN " --json", 0, facts);
    assert_reply(state, "boltyard code " OLD_TOWN " | boltyard check - --json", 0, facts);
    assert_reply(state, "boltyard code " OLD_TOWN " --ctp | boltyard decode - --json", 0,
                 "'name':'Old town','ground':120,'seed':4294967295,'online':{'authority':'open'}");
    assert_bad_input(state, "boltyard code harbour --ctp", "crates: 8; markers: 6");
}

static void no_command_writes_over_a_file_that_it_reads(void **state) {
    shell(state, "cp " ROVER " rover.json; cp " PACK " pack.json; echo 'wait(1)' >pilot.lua;"
                 "boltyard run loading-bay --proof --record run.json; cksum *.* >sums");
    const char *const lines[] = {
        "boltyard run loading-bay --machine rover.json --record ./rover.json",
        "boltyard run pack.json#1 --machine rover --record pack.json",
        "boltyard run loading-bay --proof --pilot pilot.lua --trace=pilot.lua",
        "boltyard verify run.json --csv run.json",
        "boltyard shot rover.json --out rover.json",
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_bad_input(state, lines[i], "would write over");
    }
    assert_int_equal(shell(state, "cksum *.* | cmp - sums").status, 0);
    assert_int_equal(shell(state, "boltyard run loading-bay --proof --record run.json").status, 0);
}

static void check_finds_lua_that_cannot_run_wherever_it_is_kept(void **state) {
#define SLIPPED                                                                                    \
    "{'parts': [{'type': 'core', 'cell': [0, 0, 0]}, {'type': 'computer', 'cell': [0, 1, 0], "     \
    "'config': {'program': {'source': ['wait(1)', 'x = = 1']}}}]}"
    static const char *const cases[][2] = {
        {SLIPPED, "  script: line 2: "},
        {"{'par': 9, 'machine': " SLIPPED "}", "  machine: script: line 2: "},
        {"{'par': 9, 'proof': {'machine': " SLIPPED "}}", "  proof: machine: script: line 2: "},
        {"{'par': 9, 'proof': {'pilot': 'go(1,'}}", "  proof: pilot: line "},
        {"{'vehicles': [{'name': 'Tug', 'blueprint': " SLIPPED "}]}", "  Tug: script: line 2: "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char line[600];
        text_format(line, sizeof line, "echo \"%s\" | tr \"'\" '\"' | boltyard check -",
                    cases[i][0]);
        Reply reply = shell(state, line);
        assert_contains(reply.out, cases[i][1]);
        assert_int_equal(reply.status, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_example_machine_wins_the_example_level, scratch_create,
                                        scratch_remove),
        cmocka_unit_test_setup_teardown(a_run_that_is_not_won_says_why_and_exits_with_1,
                                        scratch_create, scratch_remove),
        cmocka_unit_test_setup_teardown(a_proof_is_played_and_either_half_of_it_may_be_replaced,
                                        scratch_create, scratch_remove),
        cmocka_unit_test_setup_teardown(a_supplied_machine_needs_no_flag, scratch_create,
                                        scratch_remove),
        cmocka_unit_test_setup_teardown(a_bad_file_gets_one_line_with_its_name_and_the_cause,
                                        scratch_create, scratch_remove),
        cmocka_unit_test_setup_teardown(
            check_counts_what_a_document_holds_and_lists_what_it_changed, scratch_create,
            scratch_remove),
        cmocka_unit_test_setup_teardown(a_level_is_chosen_from_a_pack_by_its_number_or_its_id,
                                        scratch_create, scratch_remove),
        cmocka_unit_test_setup_teardown(
            every_kind_of_document_comes_back_from_its_code_pasted_in_a_message, scratch_create,
            scratch_remove),
        cmocka_unit_test_setup_teardown(an_older_code_is_written_only_if_it_loses_nothing,
                                        scratch_create, scratch_remove),
        cmocka_unit_test_setup_teardown(a_world_is_checked_and_comes_back_from_either_kind_of_code,
                                        scratch_create, scratch_remove),
        cmocka_unit_test_setup_teardown(the_levels_are_listed_with_their_rules, scratch_create,
                                        scratch_remove),
        SCRATCH_TEST(no_command_writes_over_a_file_that_it_reads),
        SCRATCH_TEST(check_finds_lua_that_cannot_run_wherever_it_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
