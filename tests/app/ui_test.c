// `boltyard ui`: its scripts, and what it says of bad ones.
#define _POSIX_C_SOURCE 200809L

#include "app/command_line.h"
#include "base/text.h"
#include "platform/files.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdio.h>

static ExitStatus run_file(const char *folder, const char *script, Error *error) {
    const char *words[] = {"ui", script, "--data-dir", folder, "--size", "640x360"};
    *error = (Error){0};
    return command_line_run(COUNT_OF(words), words, error);
}

static ExitStatus run_text(const char *folder, const char *text, Error *error) {
    Path script = path_join(folder, "steps.ui");
    assert_true(file_write(script.text, text, strlen(text), NULL));
    return run_file(folder, script.text, error);
}

static void a_rover_built_in_at_most_ten_clicks_reaches_the_win_card(void **state) {
    const char *path = TESTS_DIR "/screens/first-win.ui";
    Error error;
    ExitStatus status = run_file(*state, path, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(status, STATUS_FINE);
    assert_true(file_exists(path_join(*state, "records/loading-bay.json").text));

    Bytes script = {0};
    assert_true(file_read(path, &script, NULL));
    int clicks = 0;
    const char *in_studio = strstr((const char *)script.data, "level.loading-bay");
    for (const char *at = strchr(in_studio, '\n'); at; at = strchr(at + 1, '\n')) {
        clicks += text_starts_with(at, "\nclick") || text_starts_with(at, "\ndrag");
    }
    assert_in_range(clicks, 1, 10);
    bytes_destroy(&script);
}

static void a_script_saved_on_windows_runs_and_its_picture_is_a_png(void **state) {
    char text[2000];
    Path picture = path_join(*state, "my shot.png");
    text_format(text, sizeof text,
                "\xef\xbb\xbf# a note\r\n\r\n  click\tsettings \r\nshot %s\r\nexpect Picture",
                picture.text);
    Error error;
    assert_int_equal(run_text(*state, text, &error), STATUS_FINE);
    Bytes png = {0};
    assert_true(file_read(picture.text, &png, NULL));
    assert_memory_equal(png.data + 16, "\0\0\x02\x80\0\0\x01\x68", 8); // 640 by 360
    bytes_destroy(&png);
}

static void each_fault_is_named_with_its_line(void **state) {
    static const struct {
        const char *script, *message;
        ExitStatus status;
    } cases[] = {
        {"wait 1\nclik yard", "steps.ui: line 2: unknown step \"clik\" (did you mean \"click\"?)",
         STATUS_BAD_INPUT},
        {"# old line ends\rwait\u00a01\r\rexpect Nothing", "line 4: \"Nothing\"", STATUS_FAILED},
        {"wait 1\r\n\r\nexpect Nothing", "line 3:", STATUS_FAILED},
        {"drag 1 2", "write it as: drag X1 Y1 X2 Y2", STATUS_BAD_INPUT},
        {"wait 1e9", "not a number from 0 to 3600", STATUS_BAD_INPUT},
        {"key Ctrl+Banana", "unknown key \"Banana\"", STATUS_BAD_INPUT},
        {"click-at 5 5 rigth", "did you mean \"right\"", STATUS_BAD_INPUT},
        {"drop nowhere.json", "nowhere.json: no such file", STATUS_BAD_INPUT},
        {"click chalenges", "did you mean \"challenges\"", STATUS_FAILED},
        {"expect Solved", "line 1: \"Solved\" is not on the screen", STATUS_FAILED},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_int_equal(run_text(*state, cases[i].script, &error), cases[i].status);
        assert_contains(error.message, cases[i].message);
    }
}

static void a_dump_from_standard_input_lists_the_widgets_in_pixels(void **state) {
    char command[3000];
    text_format(command, sizeof command,
                "printf 'click yard\\ndump\\n' | '%s' ui - --size 2560x1440 --data-dir '%s'",
                BOLTYARD_PROGRAM, (const char *)*state);
    FILE *program = popen(command, "r");
    assert_non_null(program);
    char line[20000] = {0};
    assert_non_null(fgets(line, sizeof line, program));
    assert_int_equal(pclose(program), 0);
    assert_true(text_starts_with(line, "{\"screen\":\"studio\",\"widgets\":["));
    assert_contains(
        line, "{\"id\":\"back\",\"label\":\"Leave\",\"rect\":[44,44,72,72],\"enabled\":true}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_rover_built_in_at_most_ten_clicks_reaches_the_win_card),
        SCRATCH_TEST(a_script_saved_on_windows_runs_and_its_picture_is_a_png),
        SCRATCH_TEST(each_fault_is_named_with_its_line),
        SCRATCH_TEST(a_dump_from_standard_input_lists_the_widgets_in_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
