// Looking back into a run of a script.
#include "base/random.h"
#include "script/debugger.h"
#include "script/stand.h"

static const char script[] = "local laps = 0\n"                   // 1
                             "function plan()\n"                  // 2
                             "  for lap = 1, 2 do\n"              // 3
                             "    laps = lap\n"                   // 4
                             "    print('lap', lap)\n"            // 5
                             "    wait(0.5)\n"                    // 6
                             "  end\n"                            // 7
                             "end\n"                              // 8
                             "function tick()\n"                  // 9
                             "  local here = gps.position\n"      // 10
                             "  total = (total or 0) + here.z\n"  // 11
                             "  if laps == 2 then\n"              // 12
                             "    drive(1, 0)\n"                  // 13
                             "  end\n"                            // 14
                             "  shown = ('%.5g'):format(total)\n" // 15
                             "  print(shown)\n"                   // 16
                             "end\n";                             // 17

typedef struct {
    Stand stand;
    Logbook logbook;
    Debugger *debugger;
} Past;

static Past live(const char *source, int ticks, int respawn_at) {
    Past past = {stand_start(&(StandDef){source})};
    for (int tick = 0; tick <= ticks; tick++) {
        Bytes note = {0};
        logbook_write_note(past.stand.scripted, &note);
        logbook_add(&past.logbook, (ByteReader){note.data, note.size});
        bytes_destroy(&note);
        if (tick < ticks) {
            stand_step(&past.stand, &(InputFrame){.respawn = tick == respawn_at});
        }
    }
    past.debugger =
        debugger_create(source, machine_blueprint(challenge_machine(past.stand.challenge)));
    return past;
}

static void forget(Past *past) {
    debugger_destroy(past->debugger);
    logbook_destroy(&past->logbook);
    stand_end(&past->stand);
}

// A little at a time, as the screen does.
static const Inspection *inspect(Past *past, LineStep at) {
    const Inspection *seen = NULL;
    for (int frame = 0; frame < 1000 && !seen; frame++) {
        seen = debugger_inspect(past->debugger, &past->logbook, at, 2000);
    }
    assert_non_null(seen);
    return seen;
}

static const char *value_of(const Inspection *seen, const char *name) {
    ARRAY_EACH (variable, &seen->variables) {
        if (text_equal(variable->name, name)) {
            return variable->value;
        }
    }
    return "absent";
}

static void lines_are_counted_up_to_any_tick(void **state) {
    Past past = live(script, 90, -1);
    Logbook *logbook = &past.logbook;
    assert_int_equal(logbook_count_until(logbook, 90, 10), 90);
    assert_int_equal(logbook_count_until(logbook, 90, 13), 60);
    assert_int_equal(logbook_count_until(logbook, 30, 4), 1);
    assert_int_equal(logbook_count_until(logbook, 31, 4), 2);
    assert_int_equal(logbook_count_until(logbook, 40, 17), 40);
    assert_int_equal(logbook_count_until(logbook, 0, 1), 0);
    assert_false(logbook_fired(logbook, 30, 13));
    assert_true(logbook_fired(logbook, 31, 13));
    assert_true(logbook_fired(logbook, 45, 6)); // it is waiting there
    assert_false(logbook_fired(logbook, 62, 6));
    assert_int_equal(logbook_printed_until(logbook, 31), 33);
    forget(&past);
}

static void stepping_visits_each_line_as_it_ran_both_ways(void **state) {
    const int lines[] = {1, 2, 9, 3, 4, 5, 6, 10, 11, 12, 15, 16, 17, 10, 11};
    Past past = live(script, 5, -1);
    LineStep at = logbook_last_step(&past.logbook, 0);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_true(logbook_step(&past.logbook, &at, true));
        assert_int_equal(inspect(&past, at)->line, lines[i]);
    }
    assert_int_equal(at.tick, 2);
    for (int i = COUNT_OF(lines) - 2; i >= 0; i--) {
        assert_true(logbook_step(&past.logbook, &at, false));
        assert_int_equal(inspect(&past, at)->line, lines[i]);
    }
    assert_false(logbook_step(&past.logbook, &at, false));
    forget(&past);
}

static void a_step_passes_over_the_ticks_in_which_a_plan_only_waits(void **state) {
    Past past = live("local x = 1\nwait(1)\nx = {2, a = vec(), w = wheel}\nwait(1)", 90, -1);
    LineStep at = logbook_last_step(&past.logbook, 30);
    const Inspection *seen = inspect(&past, at);
    assert_true(seen->is_waiting && seen->line == 2);
    assert_string_equal(value_of(seen, "x"), "1");
    assert_true(logbook_step(&past.logbook, &at, true));
    assert_int_equal(at.tick, 61);
    assert_string_equal(value_of(inspect(&past, at), "x"), "1");
    assert_true(logbook_step(&past.logbook, &at, true));
    assert_string_equal(value_of(inspect(&past, at), "x"),
                        "{2, a = (0.00, 0.00, 0.00), w = part p3}");
    assert_int_equal(inspect(&past, at)->variables.count, 1);
    forget(&past);
}

static void variables_at_any_tick_are_what_the_script_saw_there(void **state) {
    Past past = live(script, 200, 120);
    Random random = {3};
    for (int i = 0; i < 40; i++) {
        uint32_t tick = 1 + (uint32_t)random_below(&random, 200);
        const Inspection *seen = inspect(&past, logbook_last_step(&past.logbook, tick));
        PrintedLine last =
            past.logbook.printed.items[logbook_printed_until(&past.logbook, tick) - 1];
        char printed[40];
        text_format(printed, sizeof printed, "%.*s", last.size,
                    past.logbook.text.data + last.start);
        assert_string_equal(value_of(seen, "total"), printed);
    }
    const Inspection *seen = inspect(&past, logbook_last_step(&past.logbook, 40));
    assert_string_equal(value_of(seen, "lap"), "2");
    assert_string_equal(value_of(seen, "wheel.throttle"), "1.00");
    assert_string_equal(value_of(seen, "gps.position"), value_of(seen, "here"));
    forget(&past);
}

static void being_watched_changes_nothing(void **state) {
    Past watched = live(script, 120, -1);
    Stand alone = stand_start(&(StandDef){script});
    stand_run(&alone, 2);
    assert_int_equal(game_hash(alone.game), game_hash(watched.stand.game));
    assert_int_equal(script_steps_used(scripted_script(alone.scripted)),
                     script_steps_used(scripted_script(watched.stand.scripted)));
    stand_end(&alone);
    forget(&watched);
}

static void an_endless_loop_can_be_looked_into(void **state) {
    Past past = live("wait(0.1)\nlocal n = 0\nwhile true do n = n + 1 end", 20, -1);
    assert_int_equal(past.logbook.fault.line, 3);
    assert_int_equal(past.logbook.fault.tick, 7);
    assert_string_equal(value_of(inspect(&past, (LineStep){7, 1001}), "n"), "1000");
    assert_int_equal(inspect(&past, logbook_last_step(&past.logbook, 15))->line, 0);
    forget(&past);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_counted_up_to_any_tick),
        cmocka_unit_test(stepping_visits_each_line_as_it_ran_both_ways),
        cmocka_unit_test(a_step_passes_over_the_ticks_in_which_a_plan_only_waits),
        cmocka_unit_test(variables_at_any_tick_are_what_the_script_saw_there),
        cmocka_unit_test(being_watched_changes_nothing),
        cmocka_unit_test(an_endless_loop_can_be_looked_into),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
