#include "bench/bench.h"
#include "app/arguments.h"
#include "app/benches/forecast_bench.h"
#include "app/benches/frame_bench.h"
#include "app/benches/maze_bench.h"
#include "app/benches/net_bench.h"
#include "app/benches/replay_bench.h"
#include "app/benches/studio_bench.h"
#include "app/benches/town_bench.h"
#include "base/bytes.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define LARGEST_NUMBER 1e7

// What follows the scene's name on the command line.
typedef struct {
    const char *scene;
    int size;
    const Arguments *arguments;
} Request;

// ---- Keys

static bool read_number(const char *word, const char *text, double *number, Error *error) {
    char *end = NULL;
    *number = strtod(text, &end);
    if (end == text || *end || !(*number >= 0 && *number <= LARGEST_NUMBER)) {
        return error_set(error, "\"%.60s\" needs a number from 0 to %.0f", word, LARGEST_NUMBER);
    }
    return true;
}

// A key that a scene takes, and where its value goes: exactly one of the four is set.
typedef struct {
    const char *name;
    int *count;
    float *amount;
    bool *flag;
    const char **text;
} SceneKey;

static bool read_value(const SceneKey *key, const char *word, Error *error) {
    const char *value = strchr(word, '=') + 1;
    double number = 0;
    if (key->text) {
        *key->text = value;
    } else if (!read_number(word, value, &number, error)) {
        return false;
    } else if (key->count) {
        *key->count = (int)number;
    } else if (key->amount) {
        *key->amount = (float)number;
    } else {
        *key->flag = number != 0;
    }
    return true;
}

static bool refuse_key(const char *word, const SceneKey *keys, int count, Error *error) {
    if (count == 0) {
        return error_set(error, "\"%.60s\" is not wanted: this scene takes no keys", word);
    }
    Bytes names = {0};
    for (int i = 0; i < count; i++) {
        const char *last_joint = count == 2 ? " nor " : " and ";
        text_append(&names, "%s%s=", i == 0 ? "" : i < count - 1 ? ", " : last_joint, keys[i].name);
    }
    error_set(error, "\"%.60s\" is %s %s", word,
              count == 1   ? "not"
              : count == 2 ? "neither"
                           : "none of",
              (const char *)names.data);
    bytes_destroy(&names);
    return false;
}

static bool read_key(const char *word, const SceneKey *keys, int count, Error *error) {
    for (int i = 0; i < count; i++) {
        if (text_starts_with(word, keys[i].name) && word[strlen(keys[i].name)] == '=') {
            return read_value(&keys[i], word, error);
        }
    }
    return refuse_key(word, keys, count, error);
}

static bool read_keys(const Request *request, const SceneKey *keys, int count, Error *error) {
    for (int i = 2; arguments_operand(request->arguments, i); i++) {
        if (!read_key(arguments_operand(request->arguments, i), keys, count, error)) {
            return false;
        }
    }
    return true;
}

// ---- Scenes that are timed a step at a time

static Json *json_of_figure(double value, int decimals) {
    char text[64];
    (void)snprintf(text, sizeof text, "%.*f", decimals, value);
    return decimals < 0 ? json_new_flag(value != 0) : json_new_number(strtod(text, NULL));
}

static Json *json_of_profile(const BenchResult *result) {
    Json *profile = json_new_list();
    for (int i = 0; i < result->profile_count; i++) {
        Json *point = json_new_list();
        json_push(point, json_of_figure((double)i / (result->profile_count - 1), 4));
        json_push(point, json_of_figure(result->profile[i], 5));
        json_push(profile, point);
    }
    return profile;
}

static Json *json_of_keys(const Request *request) {
    Bytes given = {0};
    bytes_append_text(&given, "");
    for (int i = 2; arguments_operand(request->arguments, i); i++) {
        text_append(&given, "%s%s", i > 2 ? " " : "", arguments_operand(request->arguments, i));
    }
    Json *json = json_new_text((const char *)given.data);
    bytes_destroy(&given);
    return json;
}

static Json *json_of_result(const Request *request, const BenchResult *result) {
    char hash[17];
    (void)snprintf(hash, sizeof hash, "%016" PRIx64, result->hash);
    Json *json = json_new_object();
    json_set(json, "engine", json_new_text("boltyard"));
    json_set(json, "scene", json_new_text(request->scene));
    json_set(json, "n", json_new_number(request->size));
    json_set(json, "options", json_of_keys(request));
    json_set(json, "ms_per_step", json_of_figure(result->ms_per_step, 4));
    json_set(json, "ms_median", json_of_figure(result->ms_median, 4));
    for (int i = 0; i < result->figure_count; i++) {
        const BenchFigure *figure = &result->figures[i];
        json_set(json, figure->key, json_of_figure(figure->value, figure->decimals));
    }
    if (result->profile_count > 0) {
        json_set(json, "u", json_of_profile(result));
    }
    json_set(json, "scene_sum", json_of_figure(result->scene_sum, 3));
    json_set(json, "hash", json_new_text(hash));
    return json;
}

static bool read_options(const Request *request, BenchOptions *out, Error *error) {
    *out = (BenchOptions){.size = request->size, .reps = 1, .gain = 10, .blocks = 5000};
    const SceneKey keys[] = {
        {"reps", .count = &out->reps},    {"merged", .flag = &out->merged},
        {"narrow", .flag = &out->narrow}, {"threads", .count = &out->threads},
        {"gain", .amount = &out->gain},   {"blocks", .count = &out->blocks},
        {"parked", .flag = &out->parked},
    };
    return read_keys(request, keys, COUNT_OF(keys), error);
}

// ---- The scenes. Each returns its figures, or NULL with the reason.

// Those of bench/, which need only the libraries.
static Json *measure_library_scene(const Request *request, Error *error) {
    BenchOptions options;
    BenchResult result;
    bool measured = read_options(request, &options, error) &&
                    bench_run(request->scene, &options, &result, error);
    return measured ? json_of_result(request, &result) : NULL;
}

static Json *measure_town(const Request *request, Error *error) {
    BenchOptions options;
    BenchResult result;
    bool measured = read_options(request, &options, error) && town_bench(&options, &result, error);
    return measured ? json_of_result(request, &result) : NULL;
}

static Json *measure_net(const Request *request, Error *error) {
    NetBenchOptions options = {request->size, .players = 4, .seed = 1,
                               .delay = 100,  .jitter = 40, .retransmits = 5};
    const SceneKey keys[] = {
        {"players", .count = &options.players},  {"scripted", .count = &options.scripted},
        {"seconds", .count = &options.seconds},  {"seed", .count = &options.seed},
        {"edits", .count = &options.edits},      {"crowded", .flag = &options.crowded},
        {"delay", .amount = &options.delay},     {"jitter", .amount = &options.jitter},
        {"reckless", .flag = &options.reckless}, {"retransmits", .amount = &options.retransmits},
    };
    BenchResult result;
    bool measured =
        read_keys(request, keys, COUNT_OF(keys), error) && net_bench(&options, &result, error);
    return measured ? json_of_result(request, &result) : NULL;
}

static Json *measure_forecast(const Request *request, Error *error) {
    const char *machine = "dodger";
    int reps = 3; // wasm is still being compiled during the first
    const SceneKey keys[] = {{"reps", .count = &reps}, {"machine", .text = &machine}};
    return read_keys(request, keys, COUNT_OF(keys), error)
               ? forecast_bench(request->size, reps, machine, error)
               : NULL;
}

static Json *measure_replay(const Request *request, Error *error) {
    int seconds = 600, reps = 1;
    const SceneKey keys[] = {{"seconds", .count = &seconds}, {"reps", .count = &reps}};
    return read_keys(request, keys, COUNT_OF(keys), error)
               ? replay_bench(request->size, seconds, reps, error)
               : NULL;
}

static Json *measure_studio(const Request *request, Error *error) {
    return read_keys(request, NULL, 0, error)
               ? studio_bench(request->size, request->arguments->data_folder.text, error)
               : NULL;
}

static Json *measure_frames(const Request *request, Error *error) {
    return read_keys(request, NULL, 0, error)
               ? frame_bench(request->size, request->arguments->data_folder.text, error)
               : NULL;
}

static Json *measure_maze(const Request *request, Error *error) {
    return read_keys(request, NULL, 0, error) ? maze_bench(request->size, error) : NULL;
}

static const struct {
    const char *name;
    Json *(*measure)(const Request *request, Error *error);
} game_scenes[] = {
    {"town", measure_town},     {"forecast", measure_forecast}, {"replay", measure_replay},
    {"studio", measure_studio}, {"frames", measure_frames},     {"net", measure_net},
    {"maze", measure_maze},
};

static Json *measure(const Request *request, Error *error) {
    for (int i = 0; i < COUNT_OF(game_scenes); i++) {
        if (text_equal(request->scene, game_scenes[i].name)) {
            return game_scenes[i].measure(request, error);
        }
    }
    return measure_library_scene(request, error);
}

static ExitStatus run_benchmark(const Arguments *arguments, Error *error) {
    const char *count = arguments_operand(arguments, 1);
    double size = 0;
    if (!read_number(count, count, &size, error)) {
        return STATUS_BAD_INPUT;
    }
    if (size != (int)size) {
        error_set(error, "N must be a whole number");
        return STATUS_BAD_INPUT;
    }
    Json *json = measure(&(Request){arguments_operand(arguments, 0), (int)size, arguments}, error);
    if (!json) {
        return STATUS_BAD_INPUT;
    }
    command_print_json(json);
    return STATUS_FINE;
}

const Command bench_command = {
    .name = "bench",
    .operands = "SCENE N [key=value...]",
    .summary = "Times a scene, and prints its figures as JSON",
    .details = "Scenes:\n"
               "  fleet      N cars driving in circles\n"
               "  pile       N cubes falling into a pit\n"
               "  crane      a boom of links that are N times as heavy as one another\n"
               "  tower      N cubes in a stack\n"
               "  exact      a fleet of N, saved and restored; exactpile does so for a pile\n"
               "  derby      N machines that all differ, and collide\n"
               "  crawler    one machine of N joints, with a loop and saturated motors\n"
               "  forest     a fleet of 300 with and without N static posts\n"
               "  rollback   one car of a fleet of N, rolled back and stepped alone\n"
               "  forecast   N seconds of the dodger, or of machine=ID, as live forecasts\n"
               "  town       a world of blocks with N machines driving in it\n"
               "  net        a host and players=4 over a poor link, with N machines moving\n"
               "  fluid      a cave of air N cells wide, beside a plain scalar solver\n"
               "  cavity     a square of air under a sliding lid, at a Reynolds number of N\n"
               "  wake       the vortices behind a cylinder, at a Reynolds number of N\n"
               "  studio     frames and edits in the studio, with a machine of N parts\n"
               "  frames     N drawn frames of the first challenge, at each quality\n"
               "  maze       drawn frames of a maze N cells a side, beside one of 4\n"
               "  replay     a machine of N parts, recorded and sought for seconds=600\n"
               "Keys:\n"
               "  reps=3     run it that often, and give the least and the median time\n"
               "  merged=1   make each car's chassis of two boxes, not sixteen\n"
               "  narrow=1   use four vector lanes, even where there are eight\n"
               "  threads=2  share each step among that many threads, and time it by the clock\n"
               "  blocks=5000  how many the town has\n"
               "  parked=1   leave the town's machines asleep\n"
               "  scripted=8 in net, that many machines run Lua\n"
               "  crowded=1  its drivers run into the other machines\n"
               "  reckless=1 they stop, spin and reverse\n"
               "  edits=2    blocks that they lay each second\n"
               "  delay=100  ms each way on its links, with jitter=40 and retransmits=5 (%)\n"
               "  gain=10    how hard the crane's motors steer back",
    .example = "boltyard bench fleet 300 reps=3",
    .run = run_benchmark,
};
