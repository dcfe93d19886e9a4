// cmocka, with the assertions that it lacks. Tests include this in place of <cmocka.h>.
//
// The build defines TESTS_DIR, the path of tests/, and BOLTYARD_PROGRAM, that of the game.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Each of these fails on NaN, which cmocka 1.1's assert_float_equal lets through.
#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_between(actual, low, high)                                                          \
    check_between(actual, low, high, #actual, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

#undef assert_float_equal
#define assert_float_equal assert_near

#ifdef __clang_analyzer__
// cmocka does not declare that a failed assertion never returns.
#undef assert_true
#undef assert_non_null
#define assert_true(condition) ((condition) ? (void)0 : __builtin_trap())
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#endif

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);
void check_between(double actual, double low, double high, const char *what, const char *file,
                   int line);
void check_contains(const char *text, const char *part, const char *file, int line);
