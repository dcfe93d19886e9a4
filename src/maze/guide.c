#include "maze/guide.h"

enum {
    TAP_TICKS = 4,
    LEAST_WAIT = 12, // ticks after a change of keys, by when the cube is on the move
    FORESIGHT = 20 * BY_TICKS_PER_SECOND,
    HINT_POSITION_LIMIT = 400000,
};

Controls guide_press(Guide *guide, const Maze *maze) {
    const MazeState *state = maze_state(maze);
    const Puzzle *puzzle = maze_puzzle(maze);
    bool is_still = (guide->ticks >= LEAST_WAIT || guide->made == 0) &&
                    cube_is_calm(&state->cube) && flow_is_still(&state->flow, &puzzle->pipes);
    if (guide->key && (guide->leans ? is_still : guide->ticks >= TAP_TICKS)) {
        *guide = (Guide){guide->made};
    } else if (!guide->key && is_still && guide->made < puzzle->solution.turns) {
        Move move = puzzle->solution.moves[guide->made];
        *guide =
            (Guide){guide->made + 1, 0, cube_key_towards(&state->cube, (Way)move.way), move.leans};
    }
    guide->ticks++;
    Controls controls = {0};
    controls.depth[guide->key] = guide->key ? KEY_FULLY_DOWN : 0;
    controls.depth[KEY_SPACE] = guide->leans ? KEY_FULLY_DOWN : 0;
    return controls;
}

static void let_go(MazeState *state, const Pipes *pipes) {
    static const InputFrame nothing;
    for (int tick = 0; tick < FORESIGHT; tick++) {
        cube_step(&state->cube, &nothing);
        flow_step(&state->flow, pipes, cube_down(&state->cube), NULL);
        if (vec3_is_zero(state->cube.spin) && flow_is_still(&state->flow, pipes)) {
            return;
        }
    }
}

void hint_update(Hint *hint, const Maze *maze) {
    const Pipes *pipes = &maze_puzzle(maze)->pipes;
    MazeState state = *maze_state(maze);
    let_go(&state, pipes);
    Position position = {
        {-1, -1, -1}, (uint8_t)way_nearest(cube_down(&state.cube)), state.flow.gate_ticks > 0};
    for (int i = 0; i < pipes->drop_count; i++) {
        position.cells[i] = (int16_t)state.flow.drops[state.flow.drops[i].host].cell;
    }
    if (!hint->is_known || memcmp(&position, &hint->position, sizeof position) != 0) {
        *hint = (Hint){true, position, SOLVER_NO_WAY};
        if (!flow_has_drained(&state.flow, pipes)) {
            hint->result = solver_solve(&hint->solution, pipes, position, HINT_POSITION_LIMIT);
        }
    }
    hint->key = hint->solution.turns > 0
                    ? cube_key_towards(&state.cube, (Way)hint->solution.moves[0].way)
                    : KEY_NONE;
}
