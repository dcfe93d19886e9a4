// Whatever level the reader accepts, its code holds all of it.

#include "base/code.h"
#include "challenge/level.h"
#include "challenge/random_level.h"
#include "support/alike.h"
#include "support/check.h"

enum {
    LEVEL_COUNT = 200
};

static Level level_from(Json *json, Problems *problems) {
    Level level;
    assert_true(level_read(&level, json, problems, NULL));
    json_destroy(json);
    return level;
}

// Takes `json` over.
static void assert_comes_back(const Level *level, Json *json, bool older, uint32_t seed) {
    Bytes code = {0};
    Document document;
    Problems problems = {0};
    assert_true((older ? code_write_ctp : code_write)(&code, DOCUMENT_LEVEL, json, NULL));
    assert_true(document_parse(&document, code.data, code.size, NULL));
    assert_int_equal(document.kind, DOCUMENT_LEVEL);
    Level back = level_from(document.root, &problems);
    if (problems.count > 0) {
        fail_msg("seed %u: %s", (unsigned)seed, problems.items[0].message);
    }
    Json *before = level_write_full(level), *after = level_write_full(&back);
    if (!json_equal(before, after) || !fields_equal(&level_table, level, &back)) {
        fail_msg("seed %u comes back changed", (unsigned)seed);
    }
    json_destroy(before);
    json_destroy(after);
    json_destroy(json);
    level_destroy(&back);
    bytes_destroy(&code);
}

static void any_level_comes_back_from_its_code_identical_and_with_nothing_to_fix(void **state) {
    int objectives = 0, triggers = 0;
    for (uint32_t seed = 0; seed < LEVEL_COUNT; seed++) {
        Level level = level_from(random_level(seed), NULL);
        assert_comes_back(&level, seed % 2 ? level_write(&level) : level_write_full(&level), false,
                          seed);
        objectives += level.objectives.count;
        triggers += level.triggers.count;
        level_destroy(&level);
    }
    // Enough of the random references hold for those to have been tried too.
    assert_in_range(objectives, 40, 800);
    assert_in_range(triggers, 40, 800);
}

static void any_level_that_fits_the_older_code_comes_back_from_it_identical(void **state) {
    for (uint32_t seed = 0; seed < LEVEL_COUNT; seed++) {
        Level whole = level_from(random_level(seed), NULL);
        Level level = level_from(level_write_portable(&whole, NULL), NULL);
        Problems misfits = {0};
        Json *json = level_write_portable(&level, &misfits);
        assert_string_equal(misfits.count ? misfits.items[0].message : "", "");
        assert_comes_back(&level, json, true, seed);
        level_destroy(&whole);
        level_destroy(&level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_level_comes_back_from_its_code_identical_and_with_nothing_to_fix),
        cmocka_unit_test(any_level_that_fits_the_older_code_comes_back_from_it_identical),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
