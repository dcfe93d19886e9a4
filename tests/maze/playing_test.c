// How the cube turns and the drops run.
#include "base/random.h"
#include "maze/handling.h"

static int cell_of(const Maze *maze, int drop) {
    return maze_state(maze)->flow.drops[drop].cell;
}

static float tilt_from(const Maze *maze, Way way) {
    Vec3 down = cube_down(&maze_state(maze)->cube), along = way_vector(way);
    return scalar_atan2(vec3_length(vec3_cross(down, along)), vec3_dot(down, along)) *
           DEGREES_PER_RADIAN;
}

// The second drop is out of the way, in a pipe of its own.
static Puzzle lone_drop(int start) {
    Puzzle puzzle = puzzle_empty(start, cell_at(5, 5, 5));
    lay(&puzzle, cell_at(5, 5, 5), "L");
    return puzzle;
}

static void each_way_of_pressing_brings_the_right_side_down(void **state) {
    (void)state;
    static const struct {
        const char *keys;
        Way down;
    } cases[] = {
        {"0:+S 0.02:-S", WAY_NEAR},
        {"0:+Up 0.2:-Up", WAY_FAR},
        {"0:+S 0.3:-S", WAY_NEAR},
        {"0:+S 0.6:-S", WAY_NEAR},
        {"0:+S 1:-S", WAY_UP},
        {"0:+S 0.08:-S 0.16:+S 0.24:-S", WAY_UP},
        {"0:+D 0.1:-D", WAY_DOWN},
        {"0:+E 0.1:-E", WAY_RIGHT},
        {"0:+ShiftLeft 0.2:+A 0.3:-A 0.4:-ShiftLeft", WAY_LEFT},
        {"0:+Right 0.05:+ShiftRight 0.15:-Right 0.2:-ShiftRight", WAY_RIGHT},
        {"0:+ShiftLeft 0.1:+D 0.15:-ShiftLeft 0.2:-D", WAY_RIGHT},
        {"0:+D 0.1:-D 0.7:+S 0.8:-S", WAY_LEFT},
        {"0:+Space 0.1:+S 1:-Space 1.3:-S", WAY_DOWN},
        {"0:+S 0.05:+Space 1:-S 1.1:-Space", WAY_DOWN},
    };
    Puzzle puzzle = lone_drop(0);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Maze *maze = maze_create(&puzzle);
        press(maze, cases[i].keys, 4);
        if (tilt_from(maze, cases[i].down) > 0.1f || !vec3_is_zero(maze_state(maze)->cube.spin)) {
            fail_msg("%s: %.1f° off", cases[i].keys, (double)tilt_from(maze, cases[i].down));
        }
        game_destroy(maze_game(maze));
    }
}

static void the_cube_has_weight_and_settles_unless_it_is_left_loose(void **state) {
    (void)state;
    Puzzle puzzle = lone_drop(0);
    Maze *maze = maze_create(&puzzle);
    press(maze, "0:+S 0:+F", 0.05f);
    assert_between(maze_state(maze)->cube.spin.x, 0.5, 1.5);
    press(maze, "0:+S 0:+F", 0.1f);
    float let_go_at = tilt_from(maze, WAY_DOWN);
    press(maze, "0:+F", 3);
    assert_between(tilt_from(maze, WAY_DOWN), let_go_at + 5, 44);
    press(maze, "", 2);
    assert_near(tilt_from(maze, WAY_DOWN), 0, 0.1);
    press(maze, "0:+Space 0:+W", 2);
    assert_near(tilt_from(maze, WAY_DOWN), 35, 0.1);
    game_destroy(maze_game(maze));
}

static void a_drop_takes_a_branch_only_when_it_points_down(void **state) {
    (void)state;
    Puzzle puzzle = lone_drop(cell_at(0, 3, 0));
    int end = lay(&puzzle, cell_at(0, 3, 0), "RRRR"), below = lay(&puzzle, cell_at(1, 3, 0), "DD");
    Maze *turned = maze_create(&puzzle), *leant = maze_create(&puzzle);
    press(turned, "0:+E 0.1:-E", 3);
    press(leant, "0:+Space 0:+D", 3);
    assert_int_equal(cell_of(turned, 0), end);
    assert_int_equal(cell_of(leant, 0), below);
    game_destroy(maze_game(turned));
    game_destroy(maze_game(leant));
}

static void a_valve_passes_a_drop_one_way_and_a_drain_loses_the_run(void **state) {
    (void)state;
    Puzzle puzzle = lone_drop(0);
    int end = lay(&puzzle, 0, "RRR"), drain = lay(&puzzle, 2, "N");
    puzzle.pipes.fittings[1] = (Fitting){FITTING_INLET, WAY_RIGHT};
    puzzle.pipes.fittings[2] = (Fitting){FITTING_OUTLET, WAY_LEFT};
    puzzle.pipes.fittings[drain] = (Fitting){FITTING_DRAIN, WAY_FAR};
    Maze *maze = maze_create(&puzzle);
    press(maze, "0:+Space 0:+E", 3);
    assert_int_equal(cell_of(maze, 0), end);
    press(maze, "0:+Space 0:+Q", 3);
    assert_int_equal(cell_of(maze, 0), 2);
    press(maze, "1:+S 1.1:-S", 3);
    assert_int_equal(maze_state(maze)->outcome, OUTCOME_LOST);
    assert_string_equal(game_status(maze_game(maze)).reason, "A drop went down a drain");
    game_destroy(maze_game(maze));
}

static void a_gate_holds_until_a_drop_reaches_its_switch(void **state) {
    (void)state;
    Puzzle puzzle = puzzle_empty(1, 4);
    lay(&puzzle, 0, "RRRR");
    puzzle.pipes.fittings[0] = (Fitting){FITTING_SWITCH, WAY_RIGHT};
    puzzle.pipes.fittings[2] = (Fitting){FITTING_GATE, WAY_RIGHT};
    puzzle.pipes.fittings[3] = (Fitting){FITTING_GATE, WAY_LEFT};
    Maze *maze = maze_create(&puzzle);
    press(maze, "0:+Space 0:+E", 4);
    assert_int_equal(cell_of(maze, 0), 2);
    assert_int_equal(maze_state(maze)->outcome, OUTCOME_UNFINISHED);
    press(maze, "0:+Space 0:+Q", 5);
    assert_int_equal(maze_state(maze)->outcome, OUTCOME_WON);
    game_destroy(maze_game(maze));
}

// ---- Under random turning, judged from positions alone

typedef struct {
    Random random;
    InputFrame frame;
    Grip grip;
} Fidget;

static const InputFrame *fidget(Fidget *hands) {
    static const Key keys[] = {KEY_W, KEY_A,     KEY_S, KEY_D,         KEY_Q,
                               KEY_E, KEY_SPACE, KEY_F, KEY_SHIFT_LEFT};
    Random *random = &hands->random;
    if (random_below(random, 30) == 0) {
        hands->frame = (InputFrame){0};
        for (int count = random_below(random, 3); count > 0; count--) {
            Key key = keys[random_below(random, COUNT_OF(keys))];
            hands->frame.controls.depth[key] = (uint8_t)int_min(random_below(random, 600), 255);
        }
        for (int axis = 0; axis < 3; axis++) {
            hands->grip.spin[axis] = (int16_t)(random_below(random, 12000) - 6000);
        }
        hands->frame.orders = (const uint8_t *)&hands->grip;
        hands->frame.orders_size = random_below(random, 4) ? 0 : sizeof hands->grip;
    }
    return &hands->frame;
}

// The pipe that a point is in, as its nearest cell and the way from that; it fails if in none.
static Way assert_in_a_pipe(const Pipes *pipes, Vec3 at, int *cell) {
    Vec3 whole = {scalar_round(at.x), scalar_round(at.y), scalar_round(at.z)};
    assert_true(bounds_hold((Bounds){vec3_all(0), vec3_all((float)pipes->size - 1)}, at));
    *cell = (int)whole.x + pipes->size * ((int)whole.y + pipes->size * (int)whole.z);
    Vec3 off = vec3_sub(at, whole);
    Way way = vec3_is_zero(off) ? WAY_NONE : way_nearest(off);
    assert_true((off.x != 0) + (off.y != 0) + (off.z != 0) <= 1);
    assert_true(way == WAY_NONE ? pipes->links[*cell] != 0 : pipes->links[*cell] >> way & 1);
    return way;
}

static void assert_lawful(const Pipes *pipes, Vec3 from, Vec3 to, bool gate_is_open) {
    int before = 0, after = 0;
    assert_in_a_pipe(pipes, from, &before);
    Way way = assert_in_a_pipe(pipes, to, &after);
    assert_true(vec3_distance(from, to) < 0.1f);
    Fitting fitting = pipes->fittings[after];
    assert_true(gate_is_open || fitting.kind != FITTING_GATE || fitting.way != way);
    if (before != after) {
        Way crossed = pipes_way_between(pipes, before, after);
        assert_int_not_equal(crossed, WAY_NONE);
        assert_false(pipes->fittings[before].kind == FITTING_OUTLET &&
                     pipes->fittings[before].way == crossed);
    }
}

// Two drops pass only by swapping sides, or by going through one joint at once.
static void assert_not_passing(const Vec3 *before, const Vec3 *after, int first, int second) {
    Vec3 was = vec3_sub(before[first], before[second]), is = vec3_sub(after[first], after[second]);
    assert_true(vec3_dot(was, is) > 0);
    assert_true(vec3_length(is) > 0.3f);
}

static void no_drop_leaves_the_pipes_or_passes_a_shut_gate_or_another_drop(void **state) {
    (void)state;
    int merges = 0, openings = 0;
    for (uint32_t seed = 0; seed < 320; seed++) {
        Puzzle puzzle = puzzle_of(4 + (int)(seed / 16) % 3, seed, seed % 16);
        const Pipes *pipes = &puzzle.pipes;
        Maze *maze = maze_create(&puzzle);
        const Drop *drops = maze_state(maze)->flow.drops;
        Fidget hands = {{seed}};
        Vec3 before[MAZE_DROP_LIMIT] = {0}, after[MAZE_DROP_LIMIT] = {0};
        bool has_pressed = false;
        for (int i = 0; i < pipes->drop_count; i++) {
            after[i] = pipes_centre(pipes, pipes->starts[i]);
        }
        while (maze_state(maze)->outcome == OUTCOME_UNFINISHED) {
            game_step(maze_game(maze), fidget(&hands));
            memcpy(before, after, sizeof before);
            for (int i = 0; i < pipes->drop_count; i++) {
                after[i] = drop_position(&drops[i], pipes);
                has_pressed |= pipes->fittings[drops[i].cell].kind == FITTING_SWITCH;
            }
            for (int i = 0; i < pipes->drop_count; i++) {
                assert_lawful(pipes, before[i], after[i], has_pressed);
                for (int other = 0; other < i && drops[i].host == i; other++) {
                    if (drops[other].host == other) {
                        assert_not_passing(before, after, other, i);
                    }
                }
            }
        }
        merges += pipes->drop_count - flow_drops_apart(&maze_state(maze)->flow, pipes);
        openings += has_pressed;
        game_destroy(maze_game(maze));
    }
    assert_true(merges > 100 && openings > 40);
}

static void a_saved_maze_goes_on_to_the_same_bits(void **state) {
    (void)state;
    Puzzle puzzle = puzzle_of(7, 3, 7), other = puzzle_of(7, 4, 7);
    Game *game = maze_game(maze_create(&puzzle)), *copy = maze_game(maze_create(&puzzle));
    Game *stranger = maze_game(maze_create(&other));
    Fidget hands = {{5}};
    for (int round = 0; round < 20; round++) {
        Bytes saved = {0};
        game_save(game, &saved);
        assert_true(game_load(copy, saved.data, saved.size, NULL));
        assert_false(game_load(stranger, saved.data, saved.size, NULL));
        bytes_destroy(&saved);
        for (int tick = 0; tick < 97; tick++) {
            const InputFrame *frame = fidget(&hands);
            game_step(game, frame);
            game_step(copy, frame);
        }
        assert_int_equal(game_hash(copy), game_hash(game));
        game_step(copy, &(InputFrame){.respawn = true});
        assert_int_equal(game_status(copy).clock, 0);
    }
    game_destroy(game);
    game_destroy(copy);
    game_destroy(stranger);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_of_pressing_brings_the_right_side_down),
        cmocka_unit_test(the_cube_has_weight_and_settles_unless_it_is_left_loose),
        cmocka_unit_test(a_drop_takes_a_branch_only_when_it_points_down),
        cmocka_unit_test(a_valve_passes_a_drop_one_way_and_a_drain_loses_the_run),
        cmocka_unit_test(a_gate_holds_until_a_drop_reaches_its_switch),
        cmocka_unit_test(no_drop_leaves_the_pipes_or_passes_a_shut_gate_or_another_drop),
        cmocka_unit_test(a_saved_maze_goes_on_to_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
