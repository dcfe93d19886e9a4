// What every command has in common.
#include "app/arguments.h"
#include "app/command_line.h"
#include "base/text.h"
#include "support/check.h"

static void assert_bad_usage(const char *first, const char *second, const char *message) {
    Error error = {0};
    const char *words[] = {first, second};
    assert_int_equal(command_line_run(second ? 2 : 1, words, &error), STATUS_BAD_INPUT);
    assert_contains(error.message, message);
}

// Splits an example in place, as a shell would, as far as a pipe or a redirection.
static int split(char *line, const char **words, int limit) {
    int count = 0;
    while (*line && !strchr("|<>", *line) && count < limit) {
        const char *ends = *line == '"' ? "\"" : *line == '\'' ? "'" : " ";
        line += *ends != ' ';
        words[count++] = line;
        line += strcspn(line, ends);
        if (*line) {
            *line++ = '\0';
        }
        line += strspn(line, " ");
    }
    return count;
}

static void every_command_has_an_example_that_it_accepts(void **state) {
    for (int i = 0; commands[i]; i++) {
        const Command *command = commands[i];
        assert_non_null(command->summary);
        assert_non_null(command->example);
        char line[400];
        const char *words[32] = {0};
        assert_contains(command->example, "boltyard");
        text_copy(line, sizeof line, strstr(command->example, "boltyard"));
        int count = split(line, words, COUNT_OF(words));
        int first = text_equal(words[1], command->name) ? 2 : 1; // the game needs no name

        Arguments arguments;
        Error error = {0};
        arguments_parse(&arguments, command, count - first, words + first, &error);
        assert_string_equal(error.message, "");
        arguments_destroy(&arguments);
    }
}

static void every_command_refuses_an_unknown_option_and_points_to_its_help(void **state) {
    for (int i = 0; commands[i]; i++) {
        char message[100];
        text_format(message, sizeof message, "\"--zzzzzz\". See boltyard %s --help",
                    commands[i]->name);
        assert_bad_usage(commands[i]->name, "--zzzzzz", message);
    }
}

static void a_misspelt_command_is_not_taken_for_a_missing_file(void **state) {
    assert_bad_usage("halp", NULL, "unknown command \"halp\" (did you mean \"help\"?)");
    assert_bad_usage("help", "halp", "(did you mean \"help\"?)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_an_example_that_it_accepts),
        cmocka_unit_test(every_command_refuses_an_unknown_option_and_points_to_its_help),
        cmocka_unit_test(a_misspelt_command_is_not_taken_for_a_missing_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
