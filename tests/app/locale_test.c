// No result depends on the locale. German writes 1,5 for 1.5, and Turkish has its own small I.
#define _XOPEN_SOURCE 700
#include "app/shell.h"
#include "base/array.h"
#include "base/text.h"
#include "platform/files.h"
#include "support/check.h"
#include "support/scratch.h"

#define LEVEL "'" TESTS_DIR "/challenge/samples/everything-v1.json'"

// Reads and writes numbers in documents, flags, key scripts, Lua, CSV and, with a window open,
// saves.
static const char script[] =
    "mkdir \"$1\"; cd \"$1\"\n"
    "boltyard decode " LEVEL "; boltyard check " LEVEL " --json; boltyard code " LEVEL "\n"
    "boltyard decode '" TESTS_DIR "/world/samples/every-field-1.json'\n"
    "echo '{\"par\": \"7.5\", \"mood\": \"ICE\", \"id\": \"PIT\", \"gravity\": -99.5}' | boltyard "
    "decode -\n"
    "echo 'error(string.format(\"%.2f %s %s\", tonumber(\"1.25\"), 0.5, (\"I\"):lower())"
    " .. tostring(\"a\" < \"B\"))' >say.lua\n"
    "boltyard run loading-bay --machine rover --pilot say.lua\n"
    "boltyard run loading-bay --machine rover --keys '0.5:+W' --seconds 1.5 --trace trace.csv "
    "--record run.json\n"
    "boltyard verify run.json\n"
    "boltyard ui '" TESTS_DIR "/screens/made-and-won.ui' --data-dir saves\n";

static void run_in(void **folder, const char *locale) {
    char line[400];
    text_format(
        line, sizeof line,
        "(export LOCPATH=$PWD/locales LC_ALL=%s; set -- %s; . ./script) >said 2>&1; mv said %s",
        locale, locale, locale);
    assert_int_equal(shell(folder, line).status, 0);
}

static void all_that_is_printed_and_saved_is_the_same_in_german_and_turkish(void **folder) {
    if (!file_exists("/usr/share/i18n/locales/de_DE")) {
        skip(); // tools/set-up installs it wherever it may use apt
    }
    assert_true(file_write(path_join(*folder, "script").text, script, sizeof script - 1, NULL));
    run_in(folder, "C");
    Reply said = shell(folder, "tail -n 20 C/said; ls C/saves/records");
    assert_contains(said.out, "1.25 0.5 ifalse");
    assert_contains(said.out, "draft-0001.json");

    const char *const locales[] = {"de_DE", "tr_TR"};
    for (int i = 0; i < COUNT_OF(locales); i++) {
        char line[400];
        text_format(line, sizeof line,
                    "name=%s; mkdir -p locales; localedef -i $name -f ISO-8859-9 locales/$name;"
                    "LOCPATH=$PWD/locales LC_ALL=$name locale decimal_point",
                    locales[i]);
        assert_string_equal(shell(folder, line).out, ",\n");
        run_in(folder, locales[i]);
        text_format(line, sizeof line, "diff -r C %s", locales[i]);
        assert_string_equal(shell(folder, line).out, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            all_that_is_printed_and_saved_is_the_same_in_german_and_turkish, scratch_create,
            scratch_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
