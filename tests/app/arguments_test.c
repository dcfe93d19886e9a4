#include "app/arguments.h"
#include "support/check.h"

static const Command haul = {
    .name = "haul",
    .operands = "LEVEL [M]",
    .options = {{"--seed", "N"}, {"--fun"}, {"--pack", "DOC", .repeats = true}, {"--size", "WxH"}},
};

#define WORDS(...) ((const char *[]){__VA_ARGS__, NULL})

static bool parse(Arguments *out, const Command *command, const char **words, Error *error) {
    int count = 0;
    while (words[count]) {
        count++;
    }
    return arguments_parse(out, command, count, words, error);
}

static Arguments parsed(const char **words) {
    Arguments arguments;
    assert_true(parse(&arguments, &haul, words, NULL));
    return arguments;
}

static void assert_refused(const Command *command, const char **words, const char *message) {
    Arguments arguments;
    Error error;
    assert_false(parse(&arguments, command, words, &error));
    assert_string_equal(error.message, message);
    arguments_destroy(&arguments);
}

static void options_may_stand_anywhere_and_in_either_form(void **state) {
    Arguments arguments =
        parsed(WORDS("--pack=a=b", "-", "--seed", "-3", "--json", "--pack", "c", "--", "--fun"));
    assert_string_equal(arguments_operand(&arguments, 0), "-");
    assert_string_equal(arguments_operand(&arguments, 1), "--fun");
    assert_null(arguments_operand(&arguments, 2));
    assert_string_equal(arguments_text(&arguments, "--seed"), "-3");
    assert_string_equal(arguments_nth(&arguments, "--pack", 0), "a=b");
    assert_string_equal(arguments_nth(&arguments, "--pack", 1), "c");
    assert_true(arguments.json);
    assert_false(arguments_has(&arguments, "--fun"));
    arguments_destroy(&arguments);
}

static void a_slip_is_named(void **state) {
    assert_refused(&haul, WORDS("a", "--sed", "3"),
                   "unknown option \"--sed\" (did you mean \"--seed\"?)");
    assert_refused(&haul, WORDS("a", "--seed", "--fun"), "--seed needs a value: --seed N");
    assert_refused(&haul, WORDS("a", "--fun=1"), "--fun takes no value");
    assert_refused(&haul, WORDS("a", "--seed=1", "--seed=2"), "--seed is given twice");
    assert_refused(&haul, WORDS("--fun"), "LEVEL is missing");
    assert_refused(&haul, WORDS("a", "b", "c"), "\"c\" is one word too many");
    assert_refused(&haul, WORDS("a", "--data-dir="), "--data-dir is empty");

    const Command shot = {.operands = "DOC...", .options = {{"--out", "F", .required = true}}};
    assert_refused(&shot, WORDS("a", "b", "c"), "--out F is missing");
}

static void help_is_given_whatever_else_is_wrong(void **state) {
    Arguments arguments = parsed(WORDS("--nonsense", "--help"));
    assert_true(arguments.help);
    arguments_destroy(&arguments);
}

static void a_whole_number_is_exact_and_in_range(void **state) {
    Arguments arguments = parsed(WORDS("a", "--seed", "9007199254740993"));
    int64_t seed = 1;
    assert_true(arguments_integer(&arguments, "--seed", 0, INT64_MAX, &seed, NULL));
    assert_true(seed == 9007199254740993);
    arguments_destroy(&arguments);

    const char *bad[] = {"", "-1", "101", "1.5", "7x", "99999999999999999999", "+"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        Error error;
        arguments = parsed(WORDS("a", "--seed", bad[i]));
        assert_false(arguments_integer(&arguments, "--seed", 0, 100, &seed, &error));
        assert_contains(error.message, "--seed must be a whole number from 0 to 100, not ");
        arguments_destroy(&arguments);
    }
}

static void a_size_is_read_as_people_type_it(void **state) {
    const char *sizes[] = {"640x360", "640X360", "640×360", "640", "640x", "0x0", "640x9000"};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Arguments arguments = parsed(WORDS("a", "--size", sizes[i]));
        int width = 1, height = 1;
        bool good = i < 3;
        assert_int_equal(arguments_size(&arguments, "--size", &width, &height, NULL), good);
        assert_int_equal(width * 1000 + height, good ? 640360 : 1001);
        arguments_destroy(&arguments);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_may_stand_anywhere_and_in_either_form),
        cmocka_unit_test(a_slip_is_named),
        cmocka_unit_test(help_is_given_whatever_else_is_wrong),
        cmocka_unit_test(a_whole_number_is_exact_and_in_range),
        cmocka_unit_test(a_size_is_read_as_people_type_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
