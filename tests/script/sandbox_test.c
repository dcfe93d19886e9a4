// What a script may use, and how it is stopped.
#include "script/stand.h"

#define TOO_LONG "steps in one tick"
#define TOO_BIG "MB of memory"

static void a_script_has_no_files_system_bytecode_or_debug(void **state) {
    assert_prints("print(io, os, debug, package, require, load, loadfile, dofile, collectgarbage, "
                  "string.dump, string.pack, ('').dump)",
                  "nil  nil  nil  nil  nil  nil  nil  nil  nil  nil  nil  nil");
    assert_fails("\x1bLuaT", 1, 0, "a script must be text");
    assert_fails("\nsetmetatable({}, {__gc = print})", 1, 2, "cannot have __gc");
    assert_fails("\nsetmetatable({}, {__mode = 'k'})", 1, 2, "cannot have __mode");
}

static void a_table_made_weak_afterwards_still_holds_everything(void **state) {
    assert_prints("local meta = {} local t = setmetatable({}, meta) meta.__mode = 'v'\n"
                  "for i = 1, 20000 do t[i % 10] = {} local waste = {i} end\n"
                  "local count = 0 for _ in pairs(t) do count = count + 1 end\n"
                  "t.first = {} for i = 1, 10 do local waste = ('x'):rep(60):rep(2000) end\n"
                  "print(count, type(t.first))",
                  "10  table");
}

static void a_finaliser_slipped_into_a_vectors_metatable_never_runs(void **state) {
    assert_prints("getmetatable(vec()).__gc = function() print('gone') end\n"
                  "local here = waypoint('pad') here = nil\n"
                  "for i = 1, 20000 do local waste = {i} end print('done')",
                  "done");
}

static void a_tick_may_close_the_plan(void **state) {
    Stand stand = stand_start(
        &(StandDef){"function plan() own = coroutine.running() wait(0.1) print('late') end\n"
                    "function tick() coroutine.close(own) end"});
    stand_run(&stand, 0.5f);
    assert_string_equal(stand_printed(&stand), "");
    stand_end(&stand);
}

static void an_endless_loop_is_stopped_in_its_tick_at_its_line(void **state) {
    static const char *const loops[] = {
        "while true do end",
        "repeat until false",
        "::again:: goto again",
        "for i = 1, math.huge do end",
        "function tick() while true do end end",
        "local function f() return f() end f()",
        "while true do pcall(function() while true do end end) end",
        "xpcall(function() while true do end end, function() while true do end end)",
        "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
        "pcall(function() while true do end end)",
        "local t <close> = setmetatable({}, {__close = function() while true do end end})",
        "print(setmetatable({}, {__tostring = function() while true do end end}))",
        "wait_until(function() while true do end end)",
        "while true do drive_toward('pad') end",
    };
    for (int i = 0; i < COUNT_OF(loops); i++) {
        char script[200];
        text_format(script, sizeof script, "drive(1, 0)\n\n%s", loops[i]);
        assert_fails(script, 1, 3, TOO_LONG);
    }
}

// Each would be within the budget, and many would run for hours, if only Lua's instructions were
// counted.
static void long_work_inside_the_library_counts_too(void **state) {
    static const char *const calls[] = {
        "pcall(string.rep, '', math.maxinteger)",
        "pcall(string.find, ('a'):rep(40), ('a*'):rep(40) .. 'b')",
        "pcall(string.match, long, '.-.-.-b')",
        "pcall(string.gsub, long, ('a?'):rep(30) .. 'b', '')",
        "pcall(string.find, long, long:sub(100000) .. 'b', 1, true)",
        "pcall(string.find, long, '%baz')",
        "pcall(string.find, long, '[' .. ('b'):rep(50000) .. ']')",
        "pcall(string.gsub, long, '', ('%0'):rep(50000))",
        "pcall(table.move, {}, 1, math.maxinteger - 1, 2)",
        "pcall(table.insert, setmetatable({}, {__len = function() return 1 << 60 end}), 1, 0)",
        "pcall(table.sort, setmetatable({}, {__len = function() return 1 << 30 end}), rawequal)",
        "local other = long:sub(2) .. 'a' for i = 1, 1000 do local same = long == other end",
        "local other = long .. 'b' for i = 1, 1000 do local less = long < other end",
        "for i = 1, 1000 do local joined = long .. 'b' end",
        "for i = 1, 1000 do utf8.len(long) end",
        "local t = {long:byte(1, 5000)} for i = 1, 1000 do next(t) end",
        "local t = {long:byte(1, 5000)} for i = 1, 1000 do pairs(t) end",
        "(function(...) for i = 1, 1000 do select('#', ...) end end)(long:byte(1, 5000))",
        "for i = 1, 20000 do for j = 1, '1e300' do break end end",
        "for i = 1, 10000 do local text = ('%99.99f'):format(1e308) end",
        "local t = {} for i = 1, 8000 do t[i * 8191 * 4095] = 1 end",
    };
    for (int i = 0; i < COUNT_OF(calls); i++) {
        char script[300];
        text_format(script, sizeof script, "local long = ('a'):rep(500):rep(400);\n%s", calls[i]);
        assert_fails(script, 1, 2, TOO_LONG);
    }
}

static void runaway_recursion_is_stopped_at_its_line(void **state) {
    assert_fails("local function f()\n  return 1 + f()\nend\nf()", 1, 2, "too deeply");
    assert_fails(
        "\nlocal t = setmetatable({}, {__index = function(t, k) return t[k] end})\nx = t.a", 1, 2,
        "too deeply");
    assert_fails("\nlocal function f() string.gsub('a', 'a', f) end\nf()", 1, 2, "too deeply");
    assert_fails("\nlocal function f() coroutine.wrap(f)() end\nf()", 1, 2, "too deeply");
    assert_fails("\nlocal function f() pcall(f) pcall(f) end\nf()", 1, 2, TOO_LONG);
}

static void a_memory_hog_is_stopped_at_its_line(void **state) {
    assert_fails("local s = 'x'\nwhile true do s = s .. s end", 1, 2, TOO_BIG);
    assert_fails("\nlocal s = ('x'):rep(1e9)", 1, 2, TOO_BIG);
    assert_fails("\nlocal s = ('x'):rep(1e15)", 1, 2, TOO_BIG);
    assert_fails("\nfor i = 1, 3 do pcall(string.rep, 'x', 1e9) end\nprint('on')", 1, 2, TOO_BIG);
    assert_fails("local t = {}\nfunction tick() for i = 1, 5000 do t[#t + 1] = {i} end end", 60, 2,
                 TOO_BIG);
    assert_fails("\nfunction tick() for i = 1, 500 do c = {c, coroutine.create(print)} end end", 60,
                 2, TOO_BIG);
}

// Tables grow with no collection, so the limit is met while a stack is being moved.
static void memory_may_run_out_in_the_middle_of_a_call(void **state) {
    assert_fails("local lists, stacks = {}, {} for i = 1, 30 do lists[i] = {} end\n"
                 "local function deep(n) if n > 0 then deep(n - 1) else wait() end end "
                 "for i = 1, 30 do stacks[i] = coroutine.wrap(deep) end "
                 "for _, list in ipairs(lists) do for i = 1, 16000 do list[i] = i end wait() end "
                 "for _, stack in ipairs(stacks) do stack(3000) end",
                 60, 2, TOO_BIG);
}

static void garbage_is_collected_before_a_large_block_is_refused(void **state) {
    Stand stand = stand_start(&(StandDef){
        "local kilobyte, held = ('x'):rep(1000), {}\n"
        "for round = 1, 12 do\n"
        "  for i = 1, 37 do held[i] = kilobyte:rep(100) end wait()\n"
        "  for i = 1, 2 * round do local waste = kilobyte:rep(100) end held = {} wait()\n"
        "  assert(#kilobyte:rep(1900) > 0) wait()\n"
        "end print('done')"});
    stand_run(&stand, 1);
    assert_string_equal(stand_printed(&stand), "done\n");
    stand_end(&stand);
}

static void a_script_within_its_budgets_runs_for_ever_however_much_garbage_it_makes(void **state) {
    Stand stand = stand_start(
        &(StandDef){"local kept = {} for i = 1, 30 do kept[i] = ('x'):rep(1000):rep(100) end\n"
                    "function tick() assert(#kept > 0)\n"
                    "  for i = 1, 30000 do local waste = {i, i} end end"});
    stand_run(&stand, 1);
    assert_between(script_steps_used(scripted_script(stand.scripted)), 150000, SCRIPT_STEP_LIMIT);
    stand_end(&stand);
}

static void the_budget_is_exact(void **state) {
    const Blueprint nothing = {0};
    ScriptDef def = {"local sum = 0 for i = 1, 1000 do sum = sum + i end", &nothing};
    Script *script = script_create(&def);
    assert_true(script_tick(script));
    int needed = script_steps_used(script);
    script_destroy(script);
    assert_between(needed, 2000, 2100);
    for (int short_by = 0; short_by < 2; short_by++) {
        def.steps = needed - short_by;
        script = script_create(&def);
        assert_int_equal(script_tick(script), short_by == 0);
        script_destroy(script);
    }
}

static void printing_is_cut_short_and_holds_no_control_characters(void **state) {
    assert_prints("print('a\\27[2J\\255b\\tc')", "a\xef\xbf\xbd"
                                                 "b c");
    Stand stand = stand_start(&(StandDef){"for i = 1, 5000 do print('line', i) end"});
    stand_run(&stand, 0.01f);
    assert_between(stand.printed.size, 2000, 2010);
    assert_contains(stand_printed(&stand), "…\n");
    stand_end(&stand);
}

static void errors_are_told_in_plain_words_at_their_line(void **state) {
    static const struct {
        const char *script;
        int line;
        const char *words;
    } cases[] = {
        {"function tick()\n  if true then\n    drive(1)\nend\n\n", 1,
         "the `function` on line 1 has no `end`"},
        {"x = 1\nend", 2, "this `end` has nothing to close"},
        {"\nif x = 1 then end", 2, "compare with `==`"},
        {"\nif x != 1 then end", 2, "`~=`"},
        {"x = 1\nx += 1", 2, "Lua has no `+=`"},
        {"\nif x > 1\n  y = 2 end", 3, "`then` is missing before `y`"},
        {"\nprint('a)\n", 2, "no closing quote"},
        {"\nprint(\xe2\x80\x9c"
         "a\xe2\x80\x9d)",
         2, "curly quote"},
        {"// note", 1, "a comment begins with `--`"},
        {"\ndrive(1", 2, "`)` is missing at the end"},
        {"\nflyto('pad')", 2, "there is no function called `flyto`"},
        {"\nx = speed + 1", 2, "`speed` has no value, so it cannot be used in a sum"},
        {"\nx = gyro.pitch", 2, "`gyro` has no value"},
        {"\nif limit > 2 then end", 2, "compared here has no value"},
        {"\nx = 1 // 0", 2, "cannot be divided by zero"},
        {"\nx = 1 % 0", 2, "cannot be divided by zero"},
        {"\nx = 'a' + 1", 2, "join text with `..`"},
        {"\nx = math.abs()", 2, "`abs` needs a number as argument 1"},
        {"\nwheel.throtle = 1", 2, "the Wheel has no port `throtle` (did you mean \"throttle\"?)"},
        {"\nx = sensor.colour", 2, "it has distance, tripped, tag"},
        {"\ngps.speed = 1", 2, "`speed` can be read, but not set"},
        {"\nwheel.throttle = 'fast'", 2, "`throttle` takes a number, not a string"},
        {"\nwheel.throttle = 0 / 0", 2, "not a number"},
        {"\nparts.nose.active = true", 2, "the machine has no part \"nose\""},
        {"\ndrive_to('pud')", 2, "there is no place called \"pud\""},
        {"\ndrive_to(pad)", 2, "a place is a name in quotes"},
        {"\ndrive_to({0, 0, 5})", 2, "a place is a name in quotes"},
        {"\nfly_to('pad')", 2, "this needs a Flight Controller on the machine"},
        {"\nwait_until(sensor.tripped)", 2, "wait_until needs a function"},
        {"\nwait('long')", 2, "wait needs a number of seconds"},
        {"function tick()\n  wait(1)\nend", 2, "move this into plan()"},
        {"wait(0.1)\nerror('out of \\27luck')", 2, "out of luck"},
        {"\nerror({})", 2, "an error with no text"},
        {"local f = coroutine.wrap(function()\n  x = y + 1\nend)\nf()", 2, "`y` has no value"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_fails(cases[i].script, 10, cases[i].line, cases[i].words);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_has_no_files_system_bytecode_or_debug),
        cmocka_unit_test(a_table_made_weak_afterwards_still_holds_everything),
        cmocka_unit_test(a_finaliser_slipped_into_a_vectors_metatable_never_runs),
        cmocka_unit_test(a_tick_may_close_the_plan),
        cmocka_unit_test(an_endless_loop_is_stopped_in_its_tick_at_its_line),
        cmocka_unit_test(long_work_inside_the_library_counts_too),
        cmocka_unit_test(runaway_recursion_is_stopped_at_its_line),
        cmocka_unit_test(a_memory_hog_is_stopped_at_its_line),
        cmocka_unit_test(memory_may_run_out_in_the_middle_of_a_call),
        cmocka_unit_test(garbage_is_collected_before_a_large_block_is_refused),
        cmocka_unit_test(a_script_within_its_budgets_runs_for_ever_however_much_garbage_it_makes),
        cmocka_unit_test(the_budget_is_exact),
        cmocka_unit_test(printing_is_cut_short_and_holds_no_control_characters),
        cmocka_unit_test(errors_are_told_in_plain_words_at_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
