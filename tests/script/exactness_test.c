// A script sees nothing that differs between runs or platforms. tests/wasm/ holds the two builds to
// that.
#include "base/random.h"
#include "script/interpreter/real.h"
#include "script/stand.h"

#include <math.h>

static void pairs_and_next_keep_one_order(void **state) {
    assert_prints("local old, new = {}, function() end\n"
                  "local t = {[new] = 9, b = 5, [true] = 7, [2] = 3, [old] = 8, ab = 4, [-1] = 1,\n"
                  "           [false] = 6, [1.5] = 2}\n"
                  "local seen = '' for _, v in pairs(t) do seen = seen .. v end\n"
                  "for _, v in next, t do seen = seen .. v end print(seen)",
                  "123456789123456789");
}

static void a_loop_may_remove_what_it_has_yet_to_visit(void **state) {
    assert_prints("for _, walk in ipairs({pairs, function(t) return next, t end}) do\n"
                  "  local t = {a = 1, b = 2, c = 3}\n"
                  "  for k in walk(t) do print(k) t[k], t.b = nil, nil end\n"
                  "  print(next(t))\n"
                  "end",
                  "a\nc\nnil\na\nc\nnil");
}

static Bytes printed_by(const char *script, uint32_t seed) {
    Stand stand = stand_start(&(StandDef){script, .seed = seed});
    stand_run(&stand, 0.01f);
    Bytes printed = {0};
    text_append(&printed, "%s%d", stand_printed(&stand),
                script_steps_used(scripted_script(stand.scripted)));
    stand_end(&stand);
    return printed;
}

// The first run's memory is kept in use, so that the second's lies elsewhere.
static void addresses_never_show_and_random_numbers_follow_the_seed(void **state) {
    const char *script = "local t = {}\n"
                         "for i = 1, 3000 do t[{}] = i t[math.random(200)] = i % 3 > 0 or nil end\n"
                         "print({}, print, coroutine.running(), ('%p'):format(t), #t)\n"
                         "math.randomseed() print(math.random(1000000))";
    Bytes first = printed_by(script, 5);
    Stand between = stand_start(&(StandDef){script});
    stand_run(&between, 0.01f);
    Bytes again = printed_by(script, 5);
    Bytes other = printed_by("print(math.random(1000000))", 6);
    Bytes another = printed_by("print(math.random(1000000))", 7);
    assert_string_equal(first.data, again.data);
    assert_string_not_equal(other.data, another.data);
    stand_end(&between);
    bytes_destroy(&first);
    bytes_destroy(&again);
    bytes_destroy(&other);
    bytes_destroy(&another);
}

static void round_numbers_come_out_round_and_a_nan_has_no_sign(void **state) {
    assert_prints("print(2^10, 10^15 == 1e15, 10^-3 == 0.001, 9^0.5, (-2)^3, 0^0, 2^-1074 > 0)",
                  "1024.0  true  true  3.0  -8.0  1.0  true");
    assert_prints("print(math.log(8, 2), math.log(1000, 10) == 3, math.exp(0), math.cos(0), "
                  "math.sin(math.pi / 2), math.atan(0, -1) == math.pi, math.log(0), 2^2000)",
                  "3.0  true  1.0  1.0  1.0  true  -inf  inf");
    assert_prints(
        "print(0/0, -(0/0), ('%f %g %a'):format(0/0, -(0/0), 0/0), (-8)^0.5, math.asin(2))",
        "nan  nan  nan nan nan  nan  nan");
}

static void assert_close(double ours, double theirs, double share) {
    assert_near(ours, theirs, share * fabs(theirs));
}

static void our_maths_agrees_with_the_c_librarys(void **state) {
    Random random = {9};
    for (int i = 0; i < 20000; i++) {
        double unit = 2 * random_unit(&random) - 1;
        double other = 2 * random_unit(&random) - 1;
        double wide = unit * pow(10, 5 * other);
        assert_near(real_sin(wide), sin(wide), 3e-16);
        assert_near(real_cos(wide), cos(wide), 3e-16);
        assert_close(real_tan(unit), tan(unit), 1e-15);
        assert_close(real_asin(unit), asin(unit), 1e-15);
        assert_close(real_acos(unit), acos(unit), 1e-15);
        assert_close(real_atan2(wide, other), atan2(wide, other), 1e-15);
        assert_close(real_exp(700 * unit), exp(700 * unit), 1e-15);
        assert_close(real_log(fabs(wide)), log(fabs(wide)), 1e-15);
        assert_close(real_log10(fabs(wide)), log10(fabs(wide)), 1e-15);
        assert_close(real_pow(fabs(wide), 4 * other), pow(fabs(wide), 4 * other), 2e-14);
        assert_close(real_pow(wide, i % 21 - 10), pow(wide, i % 21 - 10), 2e-15);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_and_next_keep_one_order),
        cmocka_unit_test(a_loop_may_remove_what_it_has_yet_to_visit),
        cmocka_unit_test(addresses_never_show_and_random_numbers_follow_the_seed),
        cmocka_unit_test(round_numbers_come_out_round_and_a_nan_has_no_sign),
        cmocka_unit_test(our_maths_agrees_with_the_c_librarys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
