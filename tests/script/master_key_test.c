// No one machine gets a player far: each proof is tried on every other challenge.

#include "script/tryout.h"
#include "support/check.h"

enum {
    MOST_WINS = 4
};

static void no_proof_wins_more_than_four_challenges(void **state) {
    Levels levels = levels_of_campaign();
    ARRAY_EACH (own, &levels) {
        Bytes won = {0};
        int count = 0;
        ARRAY_EACH (level, &levels) {
            bool skipped = TRYOUT_SAMPLES && level != own && level != own + 1;
            if (!level_is_lesson(level) && !skipped &&
                (level == own || tryout_wins(level, level_proof_machine(own), &own->proof))) {
                bytes_append_text(&won, count++ ? ", " : "");
                bytes_append_text(&won, level->id);
            }
        }
        if (count > MOST_WINS) {
            fail_msg("the proof of %s wins %s", own->id, (const char *)won.data);
        }
        bytes_destroy(&won);
    }
    levels_destroy(&levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_proof_wins_more_than_four_challenges)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
