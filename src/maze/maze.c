#include "maze/maze.h"

#include "base/hash.h"

enum {
    GATE_OPENING_TICKS = 15 // for the eye: a drop may enter at once
};

struct Maze {
    Game game;
    Puzzle puzzle;
    MazeState state;
};

static const Maze *seen(const Game *game) {
    return (const Maze *)game;
}

static MazeState state_at_start(const Pipes *pipes) {
    return (MazeState){cube_at_rest(), flow_at_start(pipes)};
}

static Outcome judge(const Maze *maze) {
    const Flow *flow = &maze->state.flow;
    const Pipes *pipes = &maze->puzzle.pipes;
    if (flow_has_drained(flow, pipes)) {
        return OUTCOME_LOST;
    }
    return flow_drops_apart(flow, pipes) == 1 ? OUTCOME_WON
           : maze_seconds_left(maze) <= 0     ? OUTCOME_LOST
                                              : OUTCOME_UNFINISHED;
}

static void step(Game *game, const InputFrame *input) {
    Maze *maze = maze_of(game);
    MazeState *state = &maze->state;
    if (input->respawn) {
        *state = state_at_start(&maze->puzzle.pipes);
        ARRAY_PUSH(&game->events, (GameEvent){GAME_RESPAWNED});
        return;
    }
    if (cube_step(&state->cube, input)) {
        ARRAY_PUSH(&game->events, (GameEvent){GAME_TRIGGERED});
    }
    // Once it is over the drops only creep to a joint, so the picture keeps to the verdict.
    bool is_running = state->outcome == OUTCOME_UNFINISHED;
    flow_step(&state->flow, &maze->puzzle.pipes, is_running ? cube_down(&state->cube) : vec3_all(0),
              is_running ? &game->events : NULL);
    if (!is_running) {
        return;
    }
    state->clock++;
    state->outcome = (int32_t)judge(maze);
    if (state->outcome != OUTCOME_UNFINISHED) {
        ARRAY_PUSH(&game->events, (GameEvent){GAME_ENDED});
    } else if (state->clock % BY_TICKS_PER_SECOND == 0 &&
               maze_seconds_left(maze) <= MAZE_LAST_SECONDS) {
        ARRAY_PUSH(&game->events, (GameEvent){MAZE_COUNTED_DOWN});
    }
}

static GameStatus status(const Game *game) {
    const Maze *maze = seen(game);
    GameStatus out = {(Outcome)maze->state.outcome, maze->state.clock};
    if (out.outcome != OUTCOME_UNFINISHED) {
        text_copy(out.reason, sizeof out.reason,
                  out.outcome == OUTCOME_WON     ? "The drops met"
                  : maze_seconds_left(maze) <= 0 ? "The time ran out"
                                                 : "A drop went down a drain");
    }
    return out;
}

static int pose_count(const Game *game) {
    return MAZE_POSE_DROPS + seen(game)->puzzle.pipes.drop_count;
}

static void poses(const Game *game, Pose *out) {
    const MazeState *state = &seen(game)->state;
    out[MAZE_POSE_CUBE] = (Pose){vec3_all(0), state->cube.turn};
    out[MAZE_POSE_GATE] = (Pose){vec3(maze_gate_opened(seen(game)), 0, 0), QUAT_IDENTITY};
    for (int i = MAZE_POSE_DROPS; i < pose_count(game); i++) {
        out[i] = (Pose){state->flow.drops[i - MAZE_POSE_DROPS].beads[0], QUAT_IDENTITY};
    }
}

static PortValue read_port(const Game *game, int part, int port) {
    (void)game, (void)part, (void)port;
    return (PortValue){0};
}

static uint64_t hash(const Game *game, uint64_t so_far) {
    return hash_bytes(hash_mix(so_far, game->identity), &seen(game)->state, sizeof(MazeState));
}

static void save(const Game *game, Bytes *out) {
    bytes_append(out, &seen(game)->state, sizeof(MazeState));
}

static bool load(Game *game, ByteReader *reader) {
    Maze *maze = maze_of(game);
    MazeState state;
    bool is_sound = bytes_read(reader, &state, sizeof state) && state.outcome >= 0 &&
                    state.outcome <= OUTCOME_LOST &&
                    flow_is_sound(&state.flow, &maze->puzzle.pipes);
    if (is_sound) {
        maze->state = state;
    }
    return is_sound;
}

static void destroy(Game *game) {
    memory_free(game);
}

static const GameKind maze_kind = {step, status, pose_count, poses,  read_port,
                                   hash, save,   load,       destroy};

Maze *maze_create(const Puzzle *puzzle) {
    Maze *maze = memory_zeroed(1, sizeof *maze);
    // Every game has a physics world. This one's stays empty.
    maze->game = (Game){&maze_kind, by_world_create(&(ByWorldDef){.gravity = {0}}),
                        hash_bytes(0, &puzzle->pipes, sizeof puzzle->pipes)};
    maze->puzzle = *puzzle;
    maze->state = state_at_start(&puzzle->pipes);
    return maze;
}

Game *maze_game(Maze *maze) {
    return &maze->game;
}

Maze *maze_of(Game *game) {
    return (Maze *)game;
}

const Puzzle *maze_puzzle(const Maze *maze) {
    return &maze->puzzle;
}

const MazeState *maze_state(const Maze *maze) {
    return &maze->state;
}

float maze_gate_opened(const Maze *maze) {
    return scalar_min((float)maze->state.flow.gate_ticks / GATE_OPENING_TICKS, 1);
}

float maze_seconds_left(const Maze *maze) {
    return maze->puzzle.limit - seconds_from_ticks(maze->state.clock);
}
