#include "maze/series.h"
#include "profile/archive.h"
#include "profile/drafts.h"
#include "profile/maze_bests.h"
#include "support/check.h"
#include "support/quoted.h"
#include "support/scratch.h"

static const Listing *listing_of(const Profile *profile, const char *name) {
    int listing = drafts_find(profile, name);
    assert_true(listing >= 0);
    return &profile->listings.items[listing];
}

static void assert_has_the_released_bests(const Profile *profile) {
    Recipe first = series_level(0);
    assert_near(maze_best(profile, &first, false, NULL).seconds, 1.5, 0);
    assert_near(maze_best(profile, &first, true, NULL).seconds, 1.25, 0);
    assert_int_equal(maze_best(profile, NULL, false, NULL).score, 4);
    assert_near(listing_of(profile, "slung-parcel")->record.seconds, 23.25, 0);
    assert_near(listing_of(profile, "loading-bay")->assisted.seconds, 4.5, 0);
    assert_int_equal(listing_of(profile, "loading-bay")->record.finishes, 0);
    Collection rack = collection_of_shelf(profile, SHELF_ASSEMBLIES, SERIES_MACHINE, NULL);
    assert_int_equal(rack.count, 1);
    ARRAY_EACH (assembly, &rack) {
        assert_string_equal(assembly->blueprint.name, "Axle");
        assert_int_equal(assembly->blueprint.parts.count, 2);
    }
    collection_destroy(&rack);
}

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

static void released_bests_and_assemblies_open_and_travel_in_a_profile(void **state) {
    Problems problems = {0};
    Profile released = profile_open(TESTS_DIR "/stored/bests-1", &problems);
    assert_has_the_released_bests(&released);
    Json *root = archive_write(&released, &(Job){0}, &problems);

    Profile fresh = profile_open(*state, &problems);
    Arrivals arrivals;
    assert_true(archive_merge(&fresh, root, &arrivals, &problems, NULL));
    assert_has_the_released_bests(&fresh);
    assert_int_equal(problems.count, 0);
    json_destroy(root);
    profile_close(&fresh);
    profile_close(&released);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_best_in_a_maze_counts_once_towards_the_limit),
        SCRATCH_TEST(released_bests_and_assemblies_open_and_travel_in_a_profile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
