// The generator's mazes, the solver's proofs and its hints, all through the real simulation.
#include "base/random.h"
#include "maze/handling.h"

static void the_solvers_turns_win_a_thousand_mazes_in_gold_time(void **state) {
    (void)state;
    for (int number = 0; number < 1000; number++) {
        Puzzle puzzle = puzzle_numbered(number);
        Maze *maze = maze_create(&puzzle);
        if (play_solution(maze) != OUTCOME_WON) {
            fail_msg("maze %d: %s", number, game_status(maze_game(maze)).reason);
        }
        assert_between(seconds_from_ticks(maze_state(maze)->clock), 0.5, puzzle.par / 2);
        assert_true(puzzle.par < puzzle.limit);
        game_destroy(maze_game(maze));
    }
}

// Marks what pipes join to `from`, and returns how many cells that is, less its pipes.
static int flood(const Pipes *pipes, int from, bool through_gate, bool *seen) {
    int queue[MAZE_CELL_LIMIT] = {from}, count = 1, ends = 0;
    seen[from] = true;
    for (int i = 0; i < count; i++) {
        for (Way way = WAY_RIGHT; way < WAY_COUNT; way++) {
            Fitting fitting = pipes->fittings[queue[i]];
            if (!(pipes->links[queue[i]] >> way & 1) ||
                (!through_gate && fitting.kind == FITTING_GATE && fitting.way == way)) {
                continue;
            }
            int next = pipes_neighbour(pipes, queue[i], way);
            assert_true(next >= 0 && pipes->links[next] >> way_opposite(way) & 1);
            ends++;
            if (!seen[next]) {
                seen[next] = true;
                queue[count++] = next;
            }
        }
    }
    return count - ends / 2;
}

static void a_maze_has_loops_decoys_and_just_the_mechanisms_asked_for(void **state) {
    (void)state;
    for (int number = 0; number < 200; number++) {
        Puzzle puzzle = puzzle_numbered(number);
        const Pipes *pipes = &puzzle.pipes;
        bool joined[MAZE_CELL_LIMIT] = {0}, before_gate[MAZE_CELL_LIMIT] = {0}, has_decoy = false;
        bool has_loop = flood(pipes, pipes->starts[0], true, joined) < 1;
        flood(pipes, pipes->starts[0], false, before_gate);
        for (int cell = 0; cell < pipes_cell_count(pipes); cell++) {
            has_decoy |= pipes->links[cell] && !joined[cell];
        }
        assert_int_equal(has_loop, pipes->size > 2);
        assert_int_equal(has_decoy, pipes->size > 2);
        const Recipe *recipe = &puzzle.recipe;
        assert_int_equal(pipes_find(pipes, FITTING_INLET) >= 0,
                         recipe_has(recipe, MECHANISM_VALVES));
        assert_int_equal(pipes_find(pipes, FITTING_DRAIN) >= 0,
                         recipe_has(recipe, MECHANISM_DRAINS));
        assert_int_equal(pipes->drop_count, 2 + recipe_has(recipe, MECHANISM_THIRD_DROP));
        assert_int_equal(!before_gate[pipes->starts[1]], recipe_has(recipe, MECHANISM_GATE));
    }
}

static void a_side_branch_takes_a_lean_and_is_rated_for_it(void **state) {
    (void)state;
    Puzzle puzzle = puzzle_empty(cell_at(0, 3, 0), cell_at(2, 1, 2));
    lay(&puzzle, cell_at(0, 3, 0), "RRRR");
    lay(&puzzle, cell_at(2, 3, 0), "DD");
    lay(&puzzle, cell_at(2, 1, 0), "NN");
    puzzle.pipes.fittings[cell_at(2, 1, 1)] = (Fitting){FITTING_INLET, WAY_NEAR};
    puzzle.pipes.fittings[cell_at(2, 1, 2)] = (Fitting){FITTING_OUTLET, WAY_FAR};
    Solution *solution = &puzzle.solution;
    assert_int_equal(solver_solve(solution, &puzzle.pipes, position_at_start(&puzzle.pipes), 1000),
                     SOLVER_SOLVED);
    assert_int_equal(solution->turns, 2);
    assert_int_equal(solution->leans, 1);
    assert_int_equal(solution->junctions, 1);
    assert_int_equal(solution_rating(solution), 9);
    Maze *maze = maze_create(&puzzle);
    assert_int_equal(play_solution(maze), OUTCOME_WON);
    game_destroy(maze_game(maze));
}

static void drops_in_pipes_that_do_not_meet_have_no_solution(void **state) {
    (void)state;
    Puzzle puzzle = puzzle_empty(cell_at(0, 0, 0), cell_at(0, 1, 0));
    lay(&puzzle, cell_at(0, 0, 0), "RRN");
    lay(&puzzle, cell_at(0, 1, 0), "RRN");
    assert_int_equal(
        solver_solve(&puzzle.solution, &puzzle.pipes, position_at_start(&puzzle.pipes), 1000),
        SOLVER_NO_WAY);
}

static void obey(Maze *maze, const Hint *hint) {
    bool leans = hint->solution.moves[0].leans;
    char keys[80] = "";
    if (hint->key) {
        text_format(keys, sizeof keys, leans ? "0:+%s 0:+Space 9:-%s 9:-Space" : "0:+%s 0.1:-%s",
                    key_code(hint->key), key_code(hint->key));
    }
    press(maze, keys, leans ? 10 : 5);
}

static void hints_lead_home_from_wherever_a_player_has_blundered_to(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 60; seed++) {
        Puzzle puzzle = puzzle_of(4 + (int)seed % 4, seed, seed % 8);
        puzzle.limit = 3000;
        Maze *maze = maze_create(&puzzle);
        Random random = {seed};
        for (int blunder = 0; blunder < 12; blunder++) {
            char keys[8];
            text_format(keys, sizeof keys, "0:+%c", "WASDQE"[random_below(&random, 6)]);
            press(maze, keys, random_between(&random, 0.1f, 0.9f));
        }
        press(maze, "", 6);
        Hint hint = {0};
        for (int turn = 0; turn < 80 && maze_state(maze)->outcome == OUTCOME_UNFINISHED; turn++) {
            hint_update(&hint, maze);
            assert_int_equal(hint.result, SOLVER_SOLVED);
            obey(maze, &hint);
        }
        assert_int_equal(maze_state(maze)->outcome, OUTCOME_WON);
        game_destroy(maze_game(maze));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solvers_turns_win_a_thousand_mazes_in_gold_time),
        cmocka_unit_test(a_maze_has_loops_decoys_and_just_the_mechanisms_asked_for),
        cmocka_unit_test(a_side_branch_takes_a_lean_and_is_rated_for_it),
        cmocka_unit_test(drops_in_pipes_that_do_not_meet_have_no_solution),
        cmocka_unit_test(hints_lead_home_from_wherever_a_player_has_blundered_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
