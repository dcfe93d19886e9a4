#include "profile/archive.h"
#include "support/check.h"
#include "support/quoted.h"
#include "support/scratch.h"

static void each_best_in_a_maze_counts_once_towards_the_limit(void **state) {
    Profile profile = profile_open(*state, NULL);
    Json *root = quoted("{'kind': 'save', 'mazeRecords': {}}");
    Json *bests = json_set(root, "mazeRecords", json_new_object());
    for (int i = 0; i <= ARCHIVE_ENTRY_LIMIT; i++) {
        json_set(bests, text_numbered("best", i).text, json_new_object());
    }
    Arrivals arrivals;
    Error error;
    assert_false(archive_merge(&profile, root, &arrivals, NULL, &error));
    assert_contains(error.message, "may hold 2000 things, and this has 2001");
    json_remove(bests, text_numbered("best", 0).text);
    assert_true(archive_merge(&profile, root, &arrivals, NULL, &error));
    json_destroy(root);
    profile_close(&profile);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_best_in_a_maze_counts_once_towards_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
