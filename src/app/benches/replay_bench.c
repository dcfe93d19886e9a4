#include "app/benches/replay_bench.h"

#include "base/random.h"
#include "bench/yard.h"
#include "replay/kinds/challenge.h"
#include "replay/tape.h"

#include <inttypes.h>

enum {
    BAY_PARTS = 10,
    TURN_TICKS = 30, // that each game takes in turn, so that both meet the same load
    SEEKS = 300,
};

static const char LEVEL[] =
    "{\"name\": \"Bench\", \"groundSize\": 400, \"spawn\": [0, 1, 0], \"props\": ["
    "{\"id\": \"a\", \"pos\": [0, 0.5, 12]}, {\"id\": \"b\", \"pos\": [1, 0.5, -12]},"
    "{\"id\": \"c\", \"pos\": [6, 0.5, 6]}, {\"id\": \"d\", \"pos\": [-6, 0.5, -6]}]}";

// A lorry of bays. Each has two wheels, and a piston that lifts a block: three joints in ten parts.
static Json *lorry(int count) {
    static const struct {
        const char *type;
        int x, y, z, rotation;
    } bay[BAY_PARTS] = {
        {"beam", 0, 0, 0},   {"beam", 0, 0, 1},  {"wheel", 2, 0, 0}, {"wheel", -2, 0, 0, 4},
        {"piston", 0, 1, 0}, {"block", 0, 2, 0}, {"block", 1, 1, 1}, {"block", -1, 1, 1},
        {"block", 0, 0, 2},  {"beam", 0, 0, 3},
    };
    Json *json = json_new_object(), *parts = json_set(json, "parts", json_new_list());
    for (int i = 0; i < count; i++) {
        int at = i % BAY_PARTS, z = bay[at].z + 4 * (i / BAY_PARTS) - 2 * (count / BAY_PARTS);
        Json *part = json_push(parts, json_new_object());
        json_set(part, "type", json_new_text(i == 6 ? "core" : bay[at].type));
        json_set(part, "cell", json_new_vec3(vec3((float)bay[at].x, (float)bay[at].y, (float)z)));
        json_set(part, "rot", json_new_number(bay[at].rotation));
    }
    return json;
}

// To and fro, turning now and then, with the pistons going up and down.
static InputFrame frame_at(uint32_t tick) {
    InputFrame frame = {0};
    frame.controls.depth[tick / 300 % 2 ? KEY_S : KEY_W] = KEY_FULLY_DOWN;
    frame.controls.depth[KEY_A] = tick / 70 % 5 == 0 ? KEY_FULLY_DOWN : 0;
    frame.controls.depth[KEY_E] = tick / 110 % 2 ? KEY_FULLY_DOWN : 0;
    return frame;
}

static void set_figure(Json *json, const char *key, double value) {
    json_set(json, key, json_new_number((double)(int64_t)(value * 1e4 + 0.5) / 1e4));
}

// Each repetition does the very same work, so of each piece the least time is kept.
typedef struct {
    ARRAY(double) least;
    int next;
} Timings;

static void note_time(Timings *timings, double start) {
    double taken = yard_clock_ms() - start;
    if (timings->next == timings->least.count) {
        ARRAY_PUSH(&timings->least, taken);
    }
    double *least = &timings->least.items[timings->next++];
    *least = taken < *least ? taken : *least;
}

static double total_of(const Timings *timings) {
    double total = 0;
    ARRAY_EACH (taken, &timings->least) {
        total += *taken;
    }
    return total;
}

typedef struct {
    Timings plain, recorded, seeks;
} Times;

static void time_recording(Times *times, Tape *tape, Game *bare, uint32_t ticks) {
    while (bare->tick < ticks) {
        uint32_t until = bare->tick + TURN_TICKS < ticks ? bare->tick + TURN_TICKS : ticks;
        double start = yard_clock_ms();
        while (bare->tick < until) {
            InputFrame frame = frame_at(bare->tick);
            game_step(bare, &frame);
        }
        note_time(&times->plain, start);
        start = yard_clock_ms();
        while (tape_tick(tape) < until) {
            InputFrame frame = frame_at(tape_tick(tape));
            tape_step(tape, &frame);
        }
        note_time(&times->recorded, start);
    }
}

// Every other one is the worst there is: to the tick before a keyframe.
static void time_seeks(Times *times, Tape *tape) {
    Random random = {1};
    uint32_t spacing = tape_keyframes(tape)->spacing;
    for (int i = 0; i < SEEKS; i++) {
        uint32_t tick = (uint32_t)random_below(&random, (int)tape_length(tape));
        double start = yard_clock_ms();
        tape_seek(tape, i % 2 ? tick / spacing * spacing + spacing - 1 : tick);
        note_time(&times->seeks, start);
    }
}

static void describe_times(Json *json, const Times *times, uint32_t ticks) {
    double plain = total_of(&times->plain), recorded = total_of(&times->recorded), worst = 0;
    ARRAY_EACH (taken, &times->seeks.least) {
        worst = *taken > worst ? *taken : worst;
    }
    set_figure(json, "ms_per_step", recorded / ticks);
    set_figure(json, "unrecorded_ms_per_step", plain / ticks);
    set_figure(json, "recording_percent", plain > 0 ? 100 * (recorded / plain - 1) : 0);
    set_figure(json, "mean_seek_ms", total_of(&times->seeks) / SEEKS);
    set_figure(json, "worst_seek_ms", worst);
    set_figure(json, "mean_seek_without_keyframes_ms", plain / 2);
}

static void describe(Json *json, Tape *tape, const Game *bare) {
    tape_seek(tape, tape_length(tape));
    Replay replay = tape_replay(tape);
    Bytes text = {0};
    replay_write_text(&text, &replay, NULL);
    char hash[17];
    text_format(hash, sizeof hash, "%016" PRIx64, game_hash(tape_game(tape)));
    json_set(json, "n", json_new_number(tape_facts(tape)->parts));
    json_set(json, "bodies",
             json_new_number(game_pose_count(bare) - tape_facts(tape)->course_poses));
    json_set(json, "keyframe_ticks", json_new_number(tape_keyframes(tape)->spacing));
    set_figure(json, "memory_mb", (double)tape_size(tape) / 1e6);
    set_figure(json, "file_kb", (double)text.size / 1e3);
    json_set(json, "same_as_unrecorded",
             json_new_flag(game_hash(bare) == game_hash(tape_game(tape))));
    json_set(json, "hash", json_new_text(hash));
    bytes_destroy(&text);
    replay_destroy(&replay);
}

Json *replay_bench(int parts, int seconds, int reps, Error *error) {
    if (parts < BAY_PARTS || parts > 15 * BAY_PARTS || seconds < 1 ||
        seconds > REPLAY_TICK_LIMIT / BY_TICKS_PER_SECOND) {
        error_set(error, "N must be from 10 to 150 parts, and seconds= from 1 to 3600");
        return NULL;
    }
    Setup setup = {&challenge_replay_kind, json_parse(LEVEL, sizeof LEVEL - 1, NULL), lorry(parts),
                   .seed = 1, .fun = true};
    uint32_t ticks = (uint32_t)seconds * BY_TICKS_PER_SECOND;
    Json *json = json_new_object();
    json_set(json, "scene", json_new_text("replay"));
    json_set(json, "seconds", json_new_number(seconds));
    Times times = {0};
    bool made = true;
    for (int rep = 0; made && rep < int_max(reps, 1); rep++) {
        Staging bare = {0};
        Tape *tape = tape_create(&setup, KEYFRAME_BUDGET, error);
        made = tape && staging_create(&bare, &setup, error);
        times.plain.next = times.recorded.next = times.seeks.next = 0;
        if (made) {
            time_recording(&times, tape, bare.game, ticks);
            time_seeks(&times, tape);
            describe(json, tape, bare.game);
        }
        staging_destroy(&bare);
        tape_destroy(tape);
    }
    describe_times(json, &times, ticks);
    ARRAY_FREE(&times.plain.least);
    ARRAY_FREE(&times.recorded.least);
    ARRAY_FREE(&times.seeks.least);
    setup_destroy(&setup);
    if (!made) {
        json_destroy(json);
    }
    return made ? json : NULL;
}
