#include "profile/known_hosts.h"
#include "support/check.h"
#include "support/quoted.h"
#include "support/scratch.h"

#include <sys/stat.h>

static void hosts_that_the_first_version_remembered_are_still_known(void **state) {
    KnownHosts known = known_hosts_read(&(Store){path_join(TESTS_DIR, "stored/hosts-1")}, NULL);
    KnownHost host = known_hosts_find(&known, "https://example.org/town/");
    assert_string_equal(host.world, "Commons");
    assert_string_equal(host.name, "Ada");
    assert_string_equal(host.password, "open sesame");
    assert_string_equal(host.secret, "sample");
    assert_string_equal(host.token, "0123456789abcdef0123456789abcdef");
    assert_string_equal(known_hosts_find(&known, "shed").name, "Ada L");
    known_hosts_destroy(&known);
}

static void a_token_is_offered_only_to_its_own_host_and_under_its_own_name(void **state) {
    Store store = {path_join(TESTS_DIR, "stored/hosts-1")};
    KnownHost same = {"https://example.org/town/", " Ada "};
    assert_string_equal(known_hosts_with_token(&store, same, NULL).name, "Ada");
    assert_string_equal(known_hosts_with_token(&store, same, NULL).token,
                        "0123456789abcdef0123456789abcdef");
    KnownHost renamed = {"https://example.org/town/", "Bea", .token = "left over"};
    assert_string_equal(known_hosts_with_token(&store, renamed, NULL).token, "");
    KnownHost elsewhere = {"https://example.org/port/", "Ada", .token = "left over"};
    assert_string_equal(known_hosts_with_token(&store, elsewhere, NULL).token, "");
}

static void hosts_of_a_newer_version_are_refused_by_name_and_left_whole(void **state) {
    Store store = {path_join(*state, "saves")};
    Json *later = quoted("{'version': 99, 'name': 'Ada'}");
    assert_true(store_write(&store, SHELF_SETTINGS, "hosts", later, NULL));
    json_destroy(later);
    uint64_t stamp = store_stamp(&store, SHELF_SETTINGS, "hosts");

    Problems problems = {0};
    KnownHosts known = known_hosts_read(&store, &problems);
    assert_string_equal(known.name, "");
    assert_int_equal(problems.count, 1);
    assert_contains(problems.items[0].message, "(version 99) is from a newer version");
    assert_false(known_hosts_note(&store, &(KnownHost){.address = "shed"}, NULL));
    assert_int_equal(store_stamp(&store, SHELF_SETTINGS, "hosts"), stamp);
    known_hosts_destroy(&known);
    problems_destroy(&problems);
}

static void no_other_user_can_read_a_password_even_in_a_file_that_they_could(void **state) {
    Store store = {path_join(*state, "saves")};
    Path file = path_join(store.folder.text, "settings/hosts.json");
    for (int i = 0; i < 2; i++) {
        KnownHost host = {.address = "shed", .password = "open sesame"};
        assert_true(known_hosts_note(&store, &host, NULL));
        struct stat status;
        assert_int_equal(stat(file.text, &status), 0);
        assert_int_equal(status.st_mode & 0777, 0600);
        assert_int_equal(chmod(file.text, 0644), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_token_is_offered_only_to_its_own_host_and_under_its_own_name),
        cmocka_unit_test(hosts_that_the_first_version_remembered_are_still_known),
        SCRATCH_TEST(hosts_of_a_newer_version_are_refused_by_name_and_left_whole),
        SCRATCH_TEST(no_other_user_can_read_a_password_even_in_a_file_that_they_could),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
