#include "base/random.h"
#include "base/text.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

static void cleaning_drops_controls_then_trims_then_cuts(void **state) {
    char out[TEXT_SIZE(8)];
    text_clean(out, sizeof out, " \t\x1b Big\x7f\n lift off ");
    assert_string_equal(out, "Big lift");
    text_clean(out, sizeof out, "Big red one");
    assert_string_equal(out, "Big red");
}

static void length_is_counted_in_utf16_units_and_never_splits_a_character(void **state) {
    char out[TEXT_SIZE(4)];
    text_clean(out, sizeof out, "\u20ac\u20ac\u20ac\u20ac\u20ac");
    assert_string_equal(out, "\u20ac\u20ac\u20ac\u20ac");
    text_clean(out, sizeof out, "a\U0001f697\U0001f697");
    assert_string_equal(out, "a\U0001f697");
    text_copy(out, 6, "\u20ac\u20ac");
    assert_string_equal(out, "\u20ac");
    text_format(out, 6, "%s", "\u20ac\u20ac");
    assert_string_equal(out, "\u20ac");
}

static void ids_lose_what_slugs_turn_into_hyphens(void **state) {
    Id out;
    text_clean_id(out, sizeof out, " Big_Red Crate-2!");
    assert_string_equal(out, "bigredcrate-2");
    text_clean_slug(out, sizeof out, " -Big_Red  Caf\u00e9 2!");
    assert_string_equal(out, "big-red-caf-2");
}

static void numbers_are_written_as_briefly_as_reads_back(void **state) {
    assert_string_equal(text_of_float(0.1f).text, "0.1");
    assert_string_equal(text_of_float(-0.0f).text, "0");
    assert_string_equal(text_of_float(5000).text, "5000");
    for (int whole = -1100; whole <= 1100; whole++) {
        char printed[16];
        int value = whole * whole * whole / 2 + whole;
        text_format(printed, sizeof printed, "%d", value);
        assert_string_equal(text_of_double(value).text, printed);
    }
    assert_string_equal(text_of_double(-0.0).text, "0");
    assert_string_equal(text_of_double(4294967295.0).text, "4294967295");
    Random random = {1};
    for (int i = 0; i < 5000; i++) {
        double value = random_unit(&random) - 0.5;
        value /= random_unit(&random) + 1e-9;
        assert_true(strtod(text_of_double(value).text, NULL) == value);
        assert_true((float)strtod(text_of_float((float)value).text, NULL) == (float)value);
    }
}

static void only_a_whole_finite_decimal_is_a_number(void **state) {
    double value = 0;
    assert_true(text_to_number(" -2.5e1 ", &value));
    assert_near(value, -25, 0);
    const char *const others[] = {"", " ", "1,5", "0x10", "nan", "1e999", "2 m", "1 2"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        assert_false(text_to_number(others[i], &value));
    }
}

static void a_slip_is_matched_and_a_different_word_is_not(void **state) {
    Guess slip = {.typed = "whele"}, other = {.typed = "rocket"};
    const char *const words[] = {"wedge", "wheel", "block"};
    for (int i = 0; i < 3; i++) {
        guess_consider(&slip, words[i]);
        guess_consider(&other, words[i]);
    }
    assert_string_equal(guess_hint(&slip).text, " (did you mean \"wheel\"?)");
    assert_string_equal(guess_hint(&other).text, "");
}

static void text_from_a_terminal_loses_its_escapes_whole(void **state) {
    static const char *const cases[][2] = {
        {"\x1b[32mGreen\x1b[0m crane", "Green crane"},
        {"\x1b[1m\x1b[38;5;208m Crane\x1b(B\x1b[m ", "Crane"},
        {"\x1b]8;;https://example.org\x1b\\Crane\x1b]8;;\a", "Crane"},
        {"Crane [32m]", "Crane [32m]"},
        {"Crane\x1b[3", "Crane[3"},
        {"\x1b]Crane", "]Crane"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char out[TEXT_SIZE(40)];
        text_clean(out, sizeof out, cases[i][0]);
        assert_string_equal(out, cases[i][1]);
    }
}

static void texts_are_alike_as_far_as_asked_whatever_their_capitals(void **state) {
    assert_true(text_alike("Wheel", "wHEELS", 5));
    assert_true(text_alike("Wheel", "wheel", SIZE_MAX));
    assert_false(text_alike("Wheel", "wheels", 6));
    assert_false(text_alike("wheels", "Wheel", SIZE_MAX));
    assert_false(text_alike("[", "{", 1));
}

static void a_word_that_begins_with_a_vowel_takes_an(void **state) {
    assert_string_equal(text_article("orange"), "an");
    assert_string_equal(text_article("Engine"), "an");
    assert_string_equal(text_article("plate"), "a");
    assert_string_equal(text_article(""), "a");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cleaning_drops_controls_then_trims_then_cuts),
        cmocka_unit_test(length_is_counted_in_utf16_units_and_never_splits_a_character),
        cmocka_unit_test(ids_lose_what_slugs_turn_into_hyphens),
        cmocka_unit_test(numbers_are_written_as_briefly_as_reads_back),
        cmocka_unit_test(only_a_whole_finite_decimal_is_a_number),
        cmocka_unit_test(a_slip_is_matched_and_a_different_word_is_not),
        cmocka_unit_test(text_from_a_terminal_loses_its_escapes_whole),
        cmocka_unit_test(texts_are_alike_as_far_as_asked_whatever_their_capitals),
        cmocka_unit_test(a_word_that_begins_with_a_vowel_takes_an),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
