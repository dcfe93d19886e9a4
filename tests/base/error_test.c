#include "base/error.h"
#include "support/check.h"

#include <string.h>

static void places_stack_up_in_front_of_the_cause(void **state) {
    Error error;
    assert_false(error_set(&error, "unknown type \"%s\"", "100%s"));
    assert_false(error_prefix(&error, "part %d", 12));
    assert_false(error_prefix(&error, "%s", "crane.json"));
    assert_string_equal(error.message, "crane.json: part 12: unknown type \"100%s\"");
}

static void a_caller_may_have_no_use_for_the_words(void **state) {
    assert_false(error_set(NULL, "lost"));
    assert_false(error_prefix(NULL, "lost"));
}

static void a_long_message_is_cut_between_characters(void **state) {
    for (int padding = 0; padding < 3; padding++) {
        Error error;
        error_set(&error, "%*s", padding, "");
        for (int i = 0; i < 200; i++) {
            Error before = error;
            error_set(&error, "%s€", before.message);
        }
        size_t length = strlen(error.message);
        assert_between(length, sizeof error.message - 3, sizeof error.message - 1);
        assert_int_equal((length - (size_t)padding) % strlen("€"), 0);
    }
}

static void a_long_place_does_not_push_the_cause_out(void **state) {
    char folders[600] = {0};
    memset(folders, 'x', sizeof folders - 1);
    Error error;
    error_set(&error, "line 4: a comma is missing");
    error_prefix(&error, "%s/crane.json", folders);
    assert_contains(error.message, "x/crane.json: line 4: a comma is missing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_stack_up_in_front_of_the_cause),
        cmocka_unit_test(a_caller_may_have_no_use_for_the_words),
        cmocka_unit_test(a_long_message_is_cut_between_characters),
        cmocka_unit_test(a_long_place_does_not_push_the_cause_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
