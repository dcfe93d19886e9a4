// No challenge gives itself away.

#include "script/tryout.h"
#include "support/check.h"
#include "support/quoted.h"

enum {
    OPENERS = 2, // the first challenges, which may be won by holding W
};

// A core between two beams, with a wheel on each end of those.
static Json *plain_rover(const char *wheel, int half_base) {
    Json *rover = json_new_object();
    Json *parts = json_set(rover, "parts", json_new_list());
    for (int z = -half_base; z <= half_base; z++) {
        if (z == half_base || z == -half_base) {
            json_push(parts, quoted("{'type': 'beam', 'cell': [0, 0, %d]}", z));
            json_push(parts, quoted("{'type': '%s', 'cell': [2, 0, %d]}", wheel, z));
            json_push(parts, quoted("{'type': '%s', 'cell': [-2, 0, %d], 'rot': 4}", wheel, z));
        } else {
            json_push(parts, quoted("{'type': '%s', 'cell': [0, 0, %d]}", z ? "block" : "core", z));
        }
    }
    return rover;
}

static void past_the_first_two_none_is_won_by_waiting_or_by_holding_w(void **state) {
    Levels levels = levels_of_campaign();
    Json *small = plain_rover("wheel", 1), *big = plain_rover("atv", 2);
    Json *core = quoted("{'parts': [{'type': 'core', 'cell': [0, 0, 0]}]}");
    const Proof nothing = {0}, forward = {.keys = "0:+W"};
    int seen = 0, faults = 0;
    ARRAY_EACH (level, &levels) {
        if (level_is_lesson(level) || ++seen <= OPENERS) {
            continue;
        }
        const struct {
            const char *how;
            const Json *machine;
            const Proof *driver;
        } tries[] = {
            {"a core that does nothing", core, &nothing},
            {"a rover that does nothing", small, &nothing},
            {"its own machine doing nothing", level->machine, &nothing},
            {"holding W on wheels", small, &forward},
            {"holding W on big wheels", big, &forward},
        };
        for (int i = 0; i < COUNT_OF(tries); i++) {
            if (tries[i].machine && tryout_wins(level, tries[i].machine, tries[i].driver)) {
                print_error("%s is won by %s\n", level->id, tries[i].how);
                faults++;
            }
        }
    }
    // The rovers are sound: given the money, both win the first.
    Level *first = &levels.items[campaign_find("loading-bay")];
    first->rules.budget.cost = 100;
    assert_true(tryout_wins(first, small, &forward));
    assert_true(tryout_wins(first, big, &forward));
    json_destroy(small);
    json_destroy(big);
    json_destroy(core);
    levels_destroy(&levels);
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(past_the_first_two_none_is_won_by_waiting_or_by_holding_w),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
