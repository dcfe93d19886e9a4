#include "app/runs/maze_run.h"

#include "app/csv.h"
#include "app/maze_operand.h"
#include "app/runs/run_result.h"
#include "game/key_script.h"
#include "maze/guide.h"
#include "replay/kinds/maze.h"

#include <inttypes.h>
#include <stdio.h>

#define LONGEST_RUN 86400 // seconds. Its own limit ends a maze long before

typedef struct {
    Maze *maze;
    bool is_guided;
    Guide guide;
    KeyScript keys;
    InputFrame frame;
    Inputs inputs;
    Journal journal;
} MazeRun;

// Destroy it even if this fails.
static bool begin(MazeRun *run, const Json *document, const Arguments *arguments, Error *error) {
    const char *keys = arguments_text(arguments, "--keys");
    Puzzle puzzle;
    *run = (MazeRun){.is_guided = !keys && arguments_has(arguments, "--proof")};
    if (!maze_operand_read(&puzzle, document, arguments, error)) {
        return false;
    }
    run->maze = maze_create(&puzzle);
    run->journal = journal_begin(&maze_replay_kind, maze_game(run->maze), TRACK_STRIDE);
    return !keys || key_script_parse(&run->keys, keys, error) || error_prefix(error, "--keys");
}

static void destroy(MazeRun *run) {
    game_destroy(run->maze ? maze_game(run->maze) : NULL);
    ARRAY_FREE(&run->keys);
    inputs_destroy(&run->inputs);
    journal_destroy(&run->journal);
}

static void step(MazeRun *run) {
    Game *game = maze_game(run->maze);
    if (run->is_guided) {
        run->frame.controls = guide_press(&run->guide, run->maze);
    }
    key_script_apply(&run->keys, game->tick, &run->frame.controls);
    game_step(game, &run->frame);
    inputs_append(&run->inputs, &run->frame);
    journal_observe(&run->journal, game);
}

static Replay replay_of(const MazeRun *run) {
    Setup setup = maze_setup(&maze_puzzle(run->maze)->recipe);
    Replay replay = replay_make(&setup, &run->inputs, &run->journal, maze_game(run->maze), false);
    setup_destroy(&setup);
    return replay;
}

bool maze_run_record(Replay *out, const Json *document, const Arguments *arguments, double seconds,
                     Error *error) {
    MazeRun run;
    bool has_begun = begin(&run, document, arguments, error);
    while (has_begun && run.inputs.ticks < ticks_from_seconds((float)seconds)) {
        step(&run);
    }
    *out = has_begun ? replay_of(&run) : (Replay){0};
    destroy(&run);
    return has_begun;
}

// ---- Telling

static Vec3 position_of(const Maze *maze, int drop) {
    const Drop *drops = maze_state(maze)->flow.drops;
    return drop_position(&drops[drops[drop].host], &maze_puzzle(maze)->pipes);
}

static void trace_heading(Bytes *table, int drop_count) {
    bytes_append_text(table, "time,hash,down.x,down.y,down.z,");
    for (int i = 0; i < 3 * drop_count; i++) {
        text_append(table, "drop%d.%c,", i / 3 + 1, "xyz"[i % 3]);
    }
    csv_end_row(table);
}

static void trace_tick(Bytes *table, Maze *maze) {
    csv_number(table, seconds_from_ticks(maze_game(maze)->tick));
    text_append(table, "%016" PRIx64 ",", game_hash(maze_game(maze)));
    for (int i = -1; i < maze_puzzle(maze)->pipes.drop_count; i++) {
        Vec3 value = i < 0 ? cube_down(&maze_state(maze)->cube) : position_of(maze, i);
        for (int axis = 0; axis < 3; axis++) {
            csv_number(table, vec3_get(value, axis));
        }
    }
    csv_end_row(table);
}

// The cube stands for the core, and the drops, in its frame, for props.
static void describe_bodies(Json *result, const Maze *maze) {
    const MazeState *state = maze_state(maze);
    Json *core = json_set(result, "core", json_new_object());
    json_set(core, "position", json_new_vec3(vec3_all(0)));
    json_set(core, "velocity", json_new_vec3(vec3_all(0)));
    json_set(core, "forward", json_new_vec3(quat_rotate(state->cube.turn, vec3_axis(2))));
    json_set(core, "up", json_new_vec3(quat_rotate(state->cube.turn, vec3_axis(1))));
    Json *props = json_set(result, "props", json_new_object());
    for (int i = 0; i < maze_puzzle(maze)->pipes.drop_count; i++) {
        const Drop *drop = &state->flow.drops[state->flow.drops[i].host];
        Id id;
        text_format(id, sizeof id, "drop%d", i + 1);
        Json *prop = json_set(props, id, json_new_object());
        json_set(prop, "position", json_new_vec3(position_of(maze, i)));
        json_set(prop, "velocity",
                 json_new_vec3(vec3_scale(way_vector((Way)drop->way), drop->speed)));
    }
}

static void tell(Maze *maze, double seconds, bool as_json) {
    const Puzzle *puzzle = maze_puzzle(maze);
    const Game *game = maze_game(maze);
    AttemptResult ending = {
        .status = game_status(game), .ticks = game->tick, .hash = game_hash(game)};
    run_result_explain(&ending, seconds);
    GameStatus status = ending.status;
    if (!as_json) {
        printf("%s: %s at %.2f s. %s.\nRated %d, with %.0f s allowed. Seed %" PRIu32 ", hash %s.\n",
               puzzle->recipe.name, outcome_name(status.outcome),
               (double)seconds_from_ticks(status.clock), status.reason, puzzle->rating,
               (double)puzzle->limit, puzzle->recipe.seed, run_result_hash(&ending).text);
        return;
    }
    Json *result = json_new_object();
    run_result_describe(result, &ending);
    json_set(result, "cost", json_new_number(0));
    json_set(result, "mass", json_new_number(0));
    maze_describe(result, puzzle);
    describe_bodies(result, maze);
    command_print_json(result);
}

static bool write_replay(const MazeRun *run, const char *path, Error *error) {
    Replay replay = replay_of(run);
    Bytes text = {0};
    bool written =
        replay_write_text(&text, &replay, error) && file_write(path, text.data, text.size, error);
    bytes_destroy(&text);
    replay_destroy(&replay);
    return written;
}

static ExitStatus play(MazeRun *run, const Arguments *arguments, double seconds, Error *error) {
    const char *replay_path = arguments_text(arguments, "--record");
    const char *trace_path = arguments_text(arguments, "--trace");
    if (text_equal(replay_path, trace_path)) {
        error_set(error, "--record and --trace name the same file");
        return STATUS_BAD_INPUT;
    }
    const MazeState *state = maze_state(run->maze);
    Bytes table = {0};
    trace_heading(&table, maze_puzzle(run->maze)->pipes.drop_count);
    while (state->outcome == OUTCOME_UNFINISHED &&
           run->inputs.ticks < ticks_from_seconds((float)seconds)) {
        step(run);
        if (trace_path) {
            trace_tick(&table, run->maze);
        }
    }
    tell(run->maze, seconds, arguments->json);
    bool written = (!replay_path || write_replay(run, replay_path, error)) &&
                   (!trace_path || file_write(trace_path, table.data, table.size, error));
    bytes_destroy(&table);
    return !written                        ? STATUS_BAD_INPUT
           : state->outcome == OUTCOME_WON ? STATUS_FINE
                                           : STATUS_FAILED;
}

ExitStatus maze_run(const Json *document, const Arguments *arguments, Error *error) {
    double seconds = 600;
    MazeRun run;
    bool is_ready = begin(&run, document, arguments, error) &&
                    arguments_number(arguments, "--seconds", 0, LONGEST_RUN, &seconds, error);
    ExitStatus status = is_ready ? play(&run, arguments, seconds, error) : STATUS_BAD_INPUT;
    destroy(&run);
    return status;
}
