#define _XOPEN_SOURCE 700
#include "platform/files.h"
#include "support/check.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEST(name) cmocka_unit_test_setup_teardown(name, scratch_create, scratch_remove)

static Path write_text(const char *folder, const char *name, const char *text) {
    Path path = path_join(folder, name);
    assert_true(file_write(path.text, text, strlen(text), NULL));
    return path;
}

static void assert_holds(const char *path, const char *text) {
    Bytes content = {0};
    assert_true(file_read(path, &content, NULL));
    assert_string_equal((char *)content.data, text);
    bytes_destroy(&content);
}

static void assert_unreadable(const char *path, const char *words) {
    Bytes content = {0};
    Error error;
    assert_false(file_read(path, &content, &error));
    assert_contains(error.message, words);
    bytes_destroy(&content);
}

static void a_file_is_written_replaced_renamed_and_removed(void **state) {
    write_text(*state, "grúa 1.json", "a longer first draft");
    Path path = write_text(*state, "grúa 1.json", "");
    assert_holds(path.text, "");
    write_text(*state, "grúa 1.json", "second");

    Path renamed = path_join(*state, "crane.json");
    assert_true(file_rename(path.text, renamed.text, NULL));
    assert_false(file_exists(path.text));
    assert_holds(renamed.text, "second");
    assert_true(file_remove(renamed.text, NULL));
    assert_int_equal(rmdir(*state), 0); // no draft is left behind
    assert_true(folder_create(*state, NULL));
}

static void a_write_that_fails_half_way_leaves_the_old_content(void **state) {
    Path path = write_text(*state, "save.json", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    Error error;
    bool written = file_write(path.text, "new and longer", 14, &error);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(written);
    assert_contains(error.message, "save.json: ");
    assert_holds(path.text, "old");
}

static void saving_keeps_a_link_and_the_permissions(void **state) {
    Path real = write_text(*state, "real.json", "old");
    assert_int_equal(chmod(real.text, 0600), 0);
    assert_int_equal(symlink("real.json", path_join(*state, "link.json").text), 0);
    write_text(*state, "link.json", "new");

    assert_holds(real.text, "new");
    struct stat status;
    assert_int_equal(stat(real.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void every_failure_names_the_path_and_the_cause(void **state) {
    assert_unreadable(path_join(*state, "gone.json").text, "/gone.json: no such file or folder");
    assert_unreadable(*state, ": this is a folder, not a file");

    Path file = write_text(*state, "file", "");
    Error error;
    assert_false(folder_create(path_join(file.text, "below").text, &error));
    assert_contains(error.message, "/file: a file stands where the path needs a folder");
    assert_false(file_write(path_join(*state, "gone/a.json").text, "", 0, &error));
    assert_contains(error.message, "/gone/a.json: no such file or folder");

    char long_name[2000] = {0};
    memset(long_name, 'x', sizeof long_name - 1);
    assert_unreadable(path_join(*state, long_name).text, "xxx: the path is too long");
}

static void a_file_past_the_limit_is_refused(void **state) {
    Path path = write_text(*state, "huge.json", "");
    assert_int_equal(truncate(path.text, FILE_SIZE_LIMIT + 1), 0);
    assert_unreadable(path.text, "huge.json: larger than the limit of 64 MB");
}

static void a_folder_is_listed_in_order_without_hidden_files(void **state) {
    Path folder = path_join(*state, "a/b/");
    Paths names = {0};
    assert_true(folder_list(folder.text, &names, NULL));
    assert_int_equal(names.count, 0);

    assert_true(folder_create(folder.text, NULL));
    assert_true(folder_create(folder.text, NULL));
    write_text(folder.text, "wheel", "");
    write_text(folder.text, ".hidden", "");
    write_text(folder.text, "beam", "");
    assert_true(folder_list(folder.text, &names, NULL));
    assert_int_equal(names.count, 2);
    assert_string_equal(names.items[0].text, "beam");
    assert_string_equal(names.items[1].text, "wheel");
    ARRAY_FREE(&names);
}

static void saves_go_where_the_desktop_says(void **state) {
    setenv("HOME", "/home/player", true);
    setenv("XDG_DATA_HOME", "/disk/data/", true);
    assert_string_equal(folder_for_data().text, "/disk/data/boltyard");
    setenv("XDG_DATA_HOME", "", true);
    assert_string_equal(folder_for_data().text, "/home/player/.local/share/boltyard");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_file_is_written_replaced_renamed_and_removed),
        TEST(a_write_that_fails_half_way_leaves_the_old_content),
        TEST(saving_keeps_a_link_and_the_permissions),
        TEST(every_failure_names_the_path_and_the_cause),
        TEST(a_file_past_the_limit_is_refused),
        TEST(a_folder_is_listed_in_order_without_hidden_files),
        TEST(saves_go_where_the_desktop_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
