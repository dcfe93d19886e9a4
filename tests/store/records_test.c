#include "base/text.h"
#include "store/records.h"
#include "support/check.h"
#include "support/scratch.h"

static Store store_in(const char *folder) {
    Store store;
    text_copy(store.folder.text, sizeof store.folder.text, folder);
    return store;
}

static void two_open_games_keep_each_others_bests(void **state) {
    Store store = store_in(*state);
    Record one = {0}, other = {0};
    assert_true(record_add(&store, "yard", (Record){1, 9.5f, 40, 7}, &one, NULL));
    assert_true(record_add(&store, "yard", (Record){1, 12, 16, 9}, &other, NULL));
    Record kept = record_read(&store, "yard", NULL);
    assert_int_equal(kept.finishes, 2);
    assert_near(kept.seconds, 9.5, 0);
    assert_int_equal(kept.cost, 16);
    assert_int_equal(kept.parts, 7);
}

static void a_record_of_the_first_version_is_read(void **state) {
    Store store = store_in(TESTS_DIR "/screens/saves-1");
    Record record = record_read(&store, "loading-bay", NULL);
    assert_int_equal(record.finishes, 1);
    assert_int_equal(record.cost, 18);
}

static void medals_are_for_finishing_for_par_and_for_well_under_it(void **state) {
    assert_int_equal(medal_for(20.01f, 20), MEDAL_BRONZE);
    assert_int_equal(medal_for(20, 20), MEDAL_SILVER);
    assert_int_equal(medal_for(15, 20), MEDAL_GOLD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(two_open_games_keep_each_others_bests, scratch_create,
                                        scratch_remove),
        cmocka_unit_test(a_record_of_the_first_version_is_read),
        cmocka_unit_test(medals_are_for_finishing_for_par_and_for_well_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
