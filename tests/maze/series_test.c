// The thirty levels, the daily maze and the endless run.
#include "base/hash.h"
#include "maze/endless.h"
#include "maze/handling.h"
#include "maze/series.h"

static Puzzle level_at(int index) {
    Recipe recipe = series_level(index);
    assert_int_equal(series_find(recipe.id), index);
    assert_int_equal(series_place_of(&recipe), index);
    return puzzle_of(recipe.size, recipe.seed, recipe.mechanisms);
}

static void the_levels_only_get_harder_and_none_is_won_by_doing_nothing(void **state) {
    (void)state;
    int rating = 0;
    for (int index = 0; index < MAZE_LEVEL_COUNT; index++) {
        Puzzle puzzle = level_at(index);
        assert_true(puzzle.rating > rating);
        rating = puzzle.rating;
        Maze *idle = maze_create(&puzzle), *solved = maze_create(&puzzle);
        press(idle, "", puzzle.limit);
        assert_int_equal(maze_state(idle)->outcome, OUTCOME_LOST);
        assert_string_equal(game_status(maze_game(idle)).reason, "The time ran out");
        assert_int_equal(play_solution(solved), OUTCOME_WON);
        game_destroy(maze_game(idle));
        game_destroy(maze_game(solved));
    }
    assert_int_equal(level_at(0).recipe.size, MAZE_LEAST_SIZE);
    assert_int_equal(level_at(MAZE_LEVEL_COUNT - 1).recipe.size, MAZE_SIZE_LIMIT);
}

static void nothing_is_needed_before_the_level_that_teaches_it(void **state) {
    (void)state;
    for (int index = 0; index < MAZE_LEVEL_COUNT; index++) {
        Puzzle puzzle = level_at(index);
        for (Topic topic = TOPIC_DECOYS; topic < TOPIC_COUNT; topic++) {
            int first = series_level_teaching(topic);
            assert_true(first > series_level_teaching((Topic)(topic - 1)));
            assert_true(index > first || series_needs(&puzzle, topic) == (index == first));
        }
    }
}

static void an_endless_run_never_gets_easier_and_adds_one_mechanism_at_a_time(void **state) {
    (void)state;
    for (uint32_t run = 0; run < 12; run++) {
        Puzzle last = {0};
        for (int cleared = 0; cleared < (run ? 15 : 32); cleared++) {
            Puzzle puzzle;
            puzzle_pick(&puzzle, endless_pick((EndlessRun){run, cleared, last.rating}));
            assert_true(puzzle.rating >= int_min(last.rating, ENDLESS_TOP_RATING));
            assert_true(__builtin_popcount(puzzle.recipe.mechanisms ^ last.recipe.mechanisms) <= 1);
            last = puzzle;
        }
        assert_int_equal(last.recipe.mechanisms, (1 << MECHANISM_COUNT) - 1);
    }
}

static void each_day_has_its_own_maze_of_about_the_same_rating(void **state) {
    (void)state;
    int first = series_day("2028-02-14");
    uint32_t seed = 0;
    for (int day = first; day < first + 28; day++) {
        Puzzle puzzle;
        series_daily(&puzzle, day);
        assert_between(puzzle.rating, 50, 75);
        assert_int_not_equal(puzzle.recipe.seed, seed);
        seed = puzzle.recipe.seed;
    }
    assert_int_equal(series_day("1970-01-01"), 0);
    assert_int_equal(series_day("2000-03-01"), 11017);
    assert_string_equal(series_date(first + 15).text, "2028-02-29");
    assert_string_equal(series_date(series_day_at(1798761599999)).text, "2026-12-31");
    assert_true(series_day("2199-12-31") > 0);
    assert_int_equal(series_day("2100-02-29"), -1);
    assert_int_equal(series_day("soon"), -1);
}

// A code holds only a recipe, so a change that moves this needs a new MAZE_VERSION beside the old.
static void a_recipe_gives_the_maze_that_it_always_has(void **state) {
    (void)state;
    uint64_t hash = 0;
    for (int number = 0; number < 176; number++) {
        Puzzle puzzle = puzzle_numbered(number);
        hash =
            hash_mix(hash_bytes(hash, &puzzle.pipes, sizeof puzzle.pipes), (uint64_t)puzzle.limit);
    }
    assert_int_equal(hash, 0x2dd0298706556c17U);
}

static void
past_the_top_rating_an_endless_run_allows_ever_less_time_and_can_still_be_won(void **state) {
    (void)state;
    Puzzle puzzle;
    puzzle_pick(&puzzle, endless_pick((EndlessRun){3, 30}));
    assert_int_equal(puzzle.recipe.haste, 0);
    Recipe recipe = puzzle.recipe;
    for (int cleared = 31; cleared <= 130; cleared += cleared < 34 ? 1 : 16) {
        float limit = puzzle.limit;
        recipe.haste = endless_pick((EndlessRun){3, cleared}).recipe.haste;
        Json *json = recipe_write(&recipe);
        assert_true(recipe_read(&recipe, json, NULL, NULL));
        json_destroy(json);
        assert_true(puzzle_generate(&puzzle, &recipe, NULL));
        assert_true(puzzle.limit < limit);
    }
    Maze *maze = maze_create(&puzzle);
    assert_int_equal(play_solution(maze), OUTCOME_WON);
    game_destroy(maze_game(maze));
}

static void an_endless_maze_picked_in_slices_is_the_one_picked_at_once(void **state) {
    (void)state;
    for (int cleared = 1; cleared < 20; cleared += 3) {
        EndlessRun run = {5, cleared, 12};
        Puzzle puzzle;
        puzzle_pick(&puzzle, endless_pick(run));
        Bytes message = {0};
        void *work = endless_work.begin(&(ByteReader){(const uint8_t *)&run, sizeof run});
        while (endless_work.advance(work, &message)) {
            assert_int_equal(message.size, 0);
        }
        endless_work.end(work);
        Recipe recipe;
        assert_int_equal(message.size, sizeof recipe);
        memcpy(&recipe, message.data, sizeof recipe);
        assert_true(recipe_same_maze(&recipe, &puzzle.recipe));
        bytes_destroy(&message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_levels_only_get_harder_and_none_is_won_by_doing_nothing),
        cmocka_unit_test(nothing_is_needed_before_the_level_that_teaches_it),
        cmocka_unit_test(an_endless_run_never_gets_easier_and_adds_one_mechanism_at_a_time),
        cmocka_unit_test(each_day_has_its_own_maze_of_about_the_same_rating),
        cmocka_unit_test(a_recipe_gives_the_maze_that_it_always_has),
        cmocka_unit_test(
            past_the_top_rating_an_endless_run_allows_ever_less_time_and_can_still_be_won),
        cmocka_unit_test(an_endless_maze_picked_in_slices_is_the_one_picked_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
