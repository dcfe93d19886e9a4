// What the player has not finished: levels in the builder, and the text of a parts pack.
#include "profile/drafts.h"
#include "profile/pack_draft.h"
#include "support/check.h"
#include "support/quoted.h"
#include "support/scratch.h"

// Returns its stamp.
static uint64_t put_newer(const Store *store, Shelf shelf, const char *name) {
    Json *later = quoted("{'version': 99, 'finishes': 1, 'text': 'later'}");
    assert_true(store_write(store, shelf, name, later, NULL));
    json_destroy(later);
    return store_stamp(store, shelf, name);
}

static Listing *keep_with_gravity(Profile *profile, DraftHome *home, int gravity) {
    Json *json = quoted("{'gravity': %d}", gravity);
    Level level;
    int listing = -1;
    assert_true(level_read(&level, json, NULL, NULL));
    assert_true(drafts_keep(profile, home, &level, &listing, NULL));
    json_destroy(json);
    return &profile->listings.items[listing];
}

static void a_changed_course_loses_its_bests_but_for_those_of_a_newer_version(void **state) {
    Profile profile = profile_open(*state, NULL);
    const Store *store = &profile.store;
    DraftHome home = {0};
    Listing *draft = keep_with_gravity(&profile, &home, -9);
    ShelfName assisted = listing_record_name(draft, true);
    assert_true(record_add(store, home.name.text, (Record){1, 5}, &draft->record, NULL));
    uint64_t stamp = put_newer(store, SHELF_RECORDS, assisted.text);

    assert_int_equal(keep_with_gravity(&profile, &home, -9)->record.finishes, 1);
    assert_int_equal(keep_with_gravity(&profile, &home, -2)->record.finishes, 0);
    assert_false(store_holds(store, SHELF_RECORDS, home.name.text));
    assert_int_equal(store_stamp(store, SHELF_RECORDS, assisted.text), stamp);
    profile_close(&profile);
}

static void a_pack_s_text_is_kept_and_dropped_but_for_that_of_a_newer_version(void **state) {
    Store store = {path_join(*state, "saves")};
    Bytes text = {0};
    assert_true(pack_draft_keep(&store, "{\"name\": \"Half", NULL));
    assert_true(pack_draft_read(&text, &store, NULL));
    assert_string_equal((const char *)text.data, "{\"name\": \"Half");
    assert_true(pack_draft_keep(&store, NULL, NULL));
    assert_false(pack_draft_read(&text, &store, NULL));

    uint64_t stamp = put_newer(&store, SHELF_SETTINGS, "pack-draft");
    assert_false(pack_draft_keep(&store, "{", NULL));
    assert_true(pack_draft_keep(&store, NULL, NULL));
    assert_int_equal(store_stamp(&store, SHELF_SETTINGS, "pack-draft"), stamp);
    bytes_destroy(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_changed_course_loses_its_bests_but_for_those_of_a_newer_version),
        SCRATCH_TEST(a_pack_s_text_is_kept_and_dropped_but_for_that_of_a_newer_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
