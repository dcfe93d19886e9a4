// The levels that ship, as documents. They are played in tests/script/.

#include "challenge/campaign.h"
#include "machine/blueprint_file.h"
#include "support/check.h"

#include <stdlib.h>

enum {
    LEAST_SCENERY = 8
};

static void every_level_reads_cleanly_is_found_by_its_id_and_follows_its_chapter(void **state) {
    Chapter last = CHAPTER_LESSONS;
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        Problems problems = {0};
        Json *json = json_parse(campaign_file(i)->data, campaign_file(i)->size, NULL);
        assert_true(level_read(&level, json, &problems, NULL));
        level_check(&level, &problems);
        if (problems.count > 0) {
            fail_msg("%s: %s", level.id, problems.items[0].message);
        }
        assert_int_equal(campaign_find(level.id), i);
        assert_int_equal(strtol(strrchr(campaign_file(i)->path, '/') + 1, NULL, 10) / 10,
                         level.chapter);
        assert_true(level.chapter >= last);
        last = level.chapter;
        level_destroy(&level);
        json_destroy(json);
    }
    assert_int_equal(campaign_find("loading"), -1);
}

static void every_challenge_has_two_hints_and_scenery(void **state) {
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        campaign_level(&level, i);
        if (!chapter_info(level.chapter)->teaches && (!level.hint[0] || !level.second_hint[0] ||
                                                      level.layout.scenery.count < LEAST_SCENERY)) {
            fail_msg("%s is bare", level.id);
        }
        level_destroy(&level);
    }
}

// These are in files, and nowhere in the studio.
static void hints_call_parts_and_settings_what_the_studio_calls_them(void **state) {
    static const char *const ids[] = {"power",    "stroke",  "propeller",
                                      "thruster", "grabber", "positioner"};
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        campaign_level(&level, i);
        for (int id = 0; id < COUNT_OF(ids); id++) {
            if (strstr(level.hint, ids[id]) || strstr(level.second_hint, ids[id])) {
                fail_msg("a hint of %s says \"%s\"", level.id, ids[id]);
            }
        }
        level_destroy(&level);
    }
}

// The same parts in the same places, whatever their settings.
static bool are_built_alike(const Blueprint *a, const Blueprint *b) {
    int shared = 0;
    ARRAY_EACH (part, &a->parts) {
        ARRAY_EACH (other, &b->parts) {
            shared += part->type == other->type && cell_equal(part->cell, other->cell);
        }
    }
    return shared == a->parts.count && shared == b->parts.count;
}

static void fifty_six_challenges_are_proved_by_thirty_different_machines(void **state) {
    Catalogue *catalogue = catalogue_create();
    ARRAY(Blueprint) machines = {0};
    int different = 0;
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        campaign_level(&level, i);
        if (!chapter_info(level.chapter)->teaches) {
            Blueprint machine;
            assert_true(blueprint_read(&machine,
                                       level.proof.machine ? level.proof.machine : level.machine,
                                       catalogue, NULL, NULL));
            bool is_new = true;
            ARRAY_EACH (earlier, &machines) {
                is_new = is_new && !are_built_alike(earlier, &machine);
            }
            different += is_new;
            ARRAY_PUSH(&machines, machine);
        }
        level_destroy(&level);
    }
    assert_true(machines.count >= 56);
    assert_true(different >= 30);
    ARRAY_EACH (machine, &machines) {
        blueprint_destroy(machine);
    }
    ARRAY_FREE(&machines);
    catalogue_destroy(catalogue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_reads_cleanly_is_found_by_its_id_and_follows_its_chapter),
        cmocka_unit_test(hints_call_parts_and_settings_what_the_studio_calls_them),
        cmocka_unit_test(every_challenge_has_two_hints_and_scenery),
        cmocka_unit_test(fifty_six_challenges_are_proved_by_thirty_different_machines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
