// Every level that ships can be won, and its medals ask for what its proof does.

#include "script/tryout.h"
#include "support/check.h"

#include <stdlib.h>

enum {
    SEEDS = 20,
    SHORT_PAR = 20, // seconds: a level may allow this much however quick its proof is
};

static int by_size(const void *a, const void *b) {
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

// `middle` is the median of the proof's times, or of its scores.
static int count_medal_faults(const Level *level, float middle) {
    if (level->is_scored) {
        float gold = (float)level->scoring.gold;
        bool fits = gold <= middle && gold >= middle * 0.75f;
        if (!fits) {
            print_error("%s: gold is %g, and its proof scores %g\n", level->id, gold, middle);
        }
        return !fits;
    }
    bool earns_gold = middle <= scalar_floor(0.75f * level->par);
    bool fits = earns_gold && level->par <= scalar_max(1.25f * proof_par(middle), SHORT_PAR);
    if (!fits) {
        print_error("%s: par is %g, and its proof's %.1f s make it %g\n", level->id, level->par,
                    middle, proof_par(middle));
    }
    return !fits;
}

static int count_faults(const Level *level) {
    float results[SEEDS];
    bool sampled = TRYOUT_SAMPLES && level_has_draws(level);
    int seeds = level_has_draws(level) && !sampled ? SEEDS : 1, wins = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        GameStatus status = tryout_play(&(Tryout){level, level_proof_machine(level), &level->proof,
                                                  (uint32_t)seed, 3 * level->par});
        if (status.outcome == OUTCOME_WON) {
            results[wins++] =
                level->is_scored ? (float)status.score : seconds_from_ticks(status.clock);
        } else {
            print_error("%s, seed %d: %s. %s\n", level->id, seed, outcome_name(status.outcome),
                        status.reason);
        }
        // The first seed is the one that a player is shown.
        if (wins == 0 || seed - wins > 1) {
            return 1;
        }
    }
    qsort(results, (size_t)wins, sizeof *results, by_size);
    return level_is_lesson(level) || sampled ? 0 : count_medal_faults(level, results[wins / 2]);
}

static void each_proof_wins_on_nineteen_seeds_of_twenty_and_earns_gold(void **state) {
    Levels levels = levels_of_campaign();
    int faults = 0;
    ARRAY_EACH (level, &levels) {
        assert_true(level->has_proof);
        faults += count_faults(level);
    }
    levels_destroy(&levels);
    assert_int_equal(faults, 0);
}

static void no_challenge_is_proved_by_keys_against_the_clock(void **state) {
    Levels levels = levels_of_campaign();
    ARRAY_EACH (level, &levels) {
        if (!level_is_lesson(level) && (level->proof.keys[0] || level->proof.recording)) {
            fail_msg("%s needs a pilot or a program", level->id);
        }
    }
    levels_destroy(&levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_proof_wins_on_nineteen_seeds_of_twenty_and_earns_gold),
        cmocka_unit_test(no_challenge_is_proved_by_keys_against_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
