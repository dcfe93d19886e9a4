// A level's way from its author's hands to another player's, all through the command line.
#include "app/command_line.h"
#include "base/document.h"
#include "base/text.h"
#include "challenge/level.h"
#include "platform/files.h"
#include "support/alike.h"
#include "support/check.h"
#include "support/scratch.h"

static void run_ui(const char *folder, const char *profile, const Bytes *steps) {
    Path script = path_join(folder, "steps.ui"), data = path_join(folder, profile);
    assert_true(file_write(script.text, steps->data, steps->size, NULL));
    const char *words[] = {"ui", script.text, "--data-dir", data.text};
    Error error = {0};
    ExitStatus status = command_line_run(COUNT_OF(words), words, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(status, STATUS_FINE);
}

static Level level_in(Path file) {
    Bytes text = {0};
    Document document = {0};
    Level level;
    Problems problems = {0};
    assert_true(file_read(file.text, &text, NULL));
    assert_true(document_parse(&document, text.data, text.size, NULL));
    assert_true(level_read(&level, document.root, &problems, NULL));
    level_check(&level, &problems);
    assert_int_equal(problems.count, 0);
    document_destroy(&document);
    bytes_destroy(&text);
    return level;
}

static void a_level_is_built_won_copied_and_pasted_into_a_fresh_profile(void **state) {
    const char *folder = *state;
    Path code_file = path_join(folder, "code.txt"), back_file = path_join(folder, "back.txt");
    Bytes steps = {0}, code = {0};
    assert_true(file_read(TESTS_DIR "/screens/made-and-won.ui", &steps, NULL));
    text_append(&steps, "clipboard %s\nclick back\nclick challenges\nexpect 0 /\n", code_file.text);
    run_ui(folder, "author", &steps);

    // The friend wins it too, and has still solved none of the campaign.
    assert_true(file_read(code_file.text, &code, NULL));
    steps.size = 0;
    text_append(&steps,
                "paste %.*s\nexpect Opened Crate Expectations\nwait 0.6\nclick machines\nwait 0.2\n"
                "click machines.presets\nclick preset.rover\nwait 0.3\nkey Tab\ndown W\n"
                "until Solved!\nup W\nclick ending.challenges\nexpect 0 /\n"
                "key Esc\nclick builder\npaste %.*s\nexpect Proven\nclick share\nwait 0.2\n"
                "click share.code\nclipboard %s\n",
                (int)code.size, (const char *)code.data, (int)code.size, (const char *)code.data,
                back_file.text);
    run_ui(folder, "friend", &steps);

    Level made = level_in(path_join(folder, "author/levels/draft-0001.json"));
    assert_int_equal(made.layout.pieces.count + made.layout.props.count + made.layout.zones.count,
                     3);
    assert_int_equal(made.rules.budget.cost, 25);
    assert_between(made.par, 5, 15);
    assert_non_null(made.proof.recording);
    Paths kept = {0};
    assert_true(folder_list(path_join(folder, "friend/levels").text, &kept, NULL));
    assert_int_equal(kept.count, 1);
    const Path copies[] = {code_file, back_file,
                           path_join(path_join(folder, "friend/levels").text, kept.items[0].text)};
    for (int i = 0; i < COUNT_OF(copies); i++) {
        Level copy = level_in(copies[i]);
        assert_true(fields_equal(&level_table, &made, &copy));
        level_destroy(&copy);
    }
    const char *proving[] = {"run", code_file.text, "--proof", "--seconds", "30"};
    assert_int_equal(command_line_run(COUNT_OF(proving), proving, NULL), STATUS_FINE);
    ARRAY_FREE(&kept);
    level_destroy(&made);
    bytes_destroy(&steps);
    bytes_destroy(&code);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_level_is_built_won_copied_and_pasted_into_a_fresh_profile,
                                        scratch_create, scratch_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
