// The paint that a maze's drops leave in the pipes, as it is put on the stage.
#include "scene/maze/maze_view.h"
#include "support/check.h"

enum {
    SIDE = 6,
    SHAFT = 5, // pipes that the first drop falls through
};

static int cell_at(int x, int y, int z) {
    return x + SIDE * (y + SIDE * z);
}

// The first drop is over a shaft with a side branch, and the second over one of two pipes.
static Puzzle two_shafts(void) {
    Puzzle puzzle = {.pipes = {SIDE, 2, {cell_at(0, 5, 0), cell_at(4, 5, 4)}}, .limit = 60};
    for (int y = SHAFT; y > 0; y--) {
        pipes_lay(&puzzle.pipes, cell_at(0, y, 0), WAY_DOWN);
    }
    pipes_lay(&puzzle.pipes, cell_at(0, 3, 0), WAY_RIGHT);
    pipes_lay(&puzzle.pipes, pipes_lay(&puzzle.pipes, cell_at(4, 5, 4), WAY_DOWN), WAY_DOWN);
    return puzzle;
}

static const PipeCell *drawn_cells(Scene *scene, const MazeView *view) {
    scene_begin_frame(scene, 0);
    return scene_maze(scene, view, maze_camera(SIDE, 0, 0, 1), 1)->pipework->cells;
}

static int count_painted(const PipeCell *cells) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE * SIDE; i++) {
        count += cells[i].strength > 0;
    }
    return count;
}

static void assert_shaft_is_painted(const PipeCell *cells, int x, int bottom, int drop) {
    for (int y = 5; y >= bottom; y--) {
        PipeCell cell = cells[cell_at(x, y, x)];
        int ways = (y < 5) << WAY_UP | (y > bottom) << WAY_DOWN;
        assert_int_equal(cell.painted, drop << 6 | ways);
        assert_true(cell.strength > 0);
        if (y > bottom + 1) {
            assert_true(cell.strength < cells[cell_at(x, y - 1, x)].strength);
        }
    }
}

static void each_drop_paints_the_pipes_behind_it_and_the_oldest_are_faintest(void **state) {
    Puzzle puzzle = two_shafts();
    Maze *maze = maze_create(&puzzle);
    MazeView *view = maze_view_create(maze);
    Scene *scene = scene_create();
    assert_int_equal(count_painted(drawn_cells(scene, view)), 0);
    InputFrame input = {0};
    input.controls.depth[KEY_A] = KEY_FULLY_DOWN; // a spin, which leaves the shafts upright
    for (int tick = 0; tick < 4 * BY_TICKS_PER_SECOND; tick++) {
        game_step(maze_game(maze), tick == 0 ? &input : &(InputFrame){0});
        maze_view_tick(view);
        const PipeCell *cells = drawn_cells(scene, view);
        float height = maze_state(maze)->flow.drops[0].beads[0].y;
        for (int y = 0; y < SHAFT; y++) {
            bool is_ahead = (float)y<height - 0.5f, is_behind = (float)y> height + 0.5f;
            assert_true(cells[cell_at(0, y, 0)].strength > 0 ? !is_ahead : !is_behind);
        }
    }
    const PipeCell *cells = drawn_cells(scene, view);
    assert_shaft_is_painted(cells, 0, 0, 0);
    assert_shaft_is_painted(cells, 4, 3, 1);
    assert_int_equal(count_painted(cells), SHAFT + 1 + 3);
    scene_destroy(scene);
    maze_view_destroy(view);
    game_destroy(maze_game(maze));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_drop_paints_the_pipes_behind_it_and_the_oldest_are_faintest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
