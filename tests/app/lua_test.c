// run --pilot and run --program.
#include "app/shell.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdio.h>

#define ON_THE_ROVER "boltyard run dead-stop --machine sensor-rover --seconds 20 "
#define STOPS_SHORT "function tick() drive(0.12 * eye.distance - 0.17, 0) end"

static void a_program_takes_the_place_of_the_machines_own(void **state) {
    Reply reply = shell(state, "echo 'drive(1, 0) print(eye.distance)' >a.lua; " ON_THE_ROVER
                               "--program a.lua");
    assert_int_equal(reply.status, 1);
    assert_contains(reply.out, "bumped into something");
    assert_string_equal(reply.errors, "   0.00 s  9.0\n");
}

static void a_script_reads_the_same_however_it_was_saved(void **state) {
    Reply plain = shell(state, "echo '" STOPS_SHORT "' >a.lua; " ON_THE_ROVER "--program a.lua");
    assert_int_equal(plain.status, 0);
    static const char *const savings[] = {
        "printf '\\357\\273\\277-- note\\r\\n%s\\r\\n' \"$(cat a.lua)\"",
        "printf -- '-- note\\r%s' \"$(cat a.lua)\"",
        "printf '#!/usr/bin/lua\\n\\302\\240%s' \"$(cat a.lua)\"",
        "iconv -t UTF-16 a.lua",
    };
    for (size_t i = 0; i < sizeof savings / sizeof *savings; i++) {
        char line[300];
        snprintf(line, sizeof line, "%s >b.lua; " ON_THE_ROVER "--program b.lua", savings[i]);
        assert_string_equal(shell(state, line).out, plain.out);
    }
}

static void assert_refused(void **state, const char *line, const char *words) {
    Reply reply = shell(state, line);
    assert_int_equal(reply.status, 2);
    assert_contains(reply.errors, words);
}

static void what_is_not_a_script_is_refused_with_its_name_and_line(void **state) {
    assert_refused(state, "printf 'x = 1\\nif x then' >a.lua; " ON_THE_ROVER "--pilot a.lua",
                   "a.lua: line 2: `end` is missing");
    assert_refused(state, ON_THE_ROVER "--program gone.lua", "gone.lua: no such file");
    assert_refused(state, "yes 'x = 1' | head -c 100001 >a.lua; " ON_THE_ROVER "--program a.lua",
                   "a.lua: a script may be 100000 bytes long");
    assert_refused(state, "printf '\\033LuaT' >a.lua; " ON_THE_ROVER "--program a.lua",
                   "a.lua: this is compiled Lua");
    assert_refused(state, ": >a.lua; boltyard run loading-bay --machine rover --program a.lua",
                   "\"Rover\" has no Computer");
}

static void an_error_stops_the_run_and_is_in_its_json(void **state) {
    Reply reply = shell(state, "printf 'wait(1)\\npress(\"Gas\")' >a.lua; "
                               "boltyard run loading-bay --machine rover --pilot a.lua --json");
    assert_int_equal(reply.status, 1);
    assert_contains(reply.out, "The pilot stopped at line 2: there is no key called \\\"Gas\\\"");
    assert_contains(reply.out, "\"ticks\":60,");
    assert_contains(reply.out, "\"error\":{\"in\":\"pilot\",\"line\":2,");
}

static void a_run_that_a_script_finished_is_recorded_and_verified(void **state) {
    Reply reply = shell(state, "echo 'drive(0.2, 0) wait(1) finish()' >a.lua; " ON_THE_ROVER
                               "--program a.lua --record r.json; rm a.lua; boltyard verify r.json");
    assert_contains(reply.out, "The script finished");
    assert_int_equal(reply.status, 0);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, scratch_create, scratch_remove)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_program_takes_the_place_of_the_machines_own),
        TEST(a_script_reads_the_same_however_it_was_saved),
        TEST(what_is_not_a_script_is_refused_with_its_name_and_line),
        TEST(an_error_stops_the_run_and_is_in_its_json),
        TEST(a_run_that_a_script_finished_is_recorded_and_verified),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
