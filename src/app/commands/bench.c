#include "bench/bench.h"
#include "app/arguments.h"
#include "app/forecast_bench.h"
#include "app/frame_bench.h"
#include "app/replay_bench.h"
#include "app/studio_bench.h"
#include "app/town_bench.h"
#include "base/bytes.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define LARGEST_NUMBER 1e7

static bool read_number(const char *word, const char *text, double *number, Error *error) {
    char *end = NULL;
    *number = strtod(text, &end);
    if (end == text || *end || !(*number >= 0 && *number <= LARGEST_NUMBER)) {
        return error_set(error, "\"%.60s\" needs a number from 0 to %.0f", word, LARGEST_NUMBER);
    }
    return true;
}

static bool has_key(const char *word, const char *key) {
    return strncmp(word, key, strlen(key)) == 0 && word[strlen(key)] == '=';
}

static bool read_option(const char *word, BenchOptions *options, Error *error) {
    const char *equals = strchr(word, '=');
    double number = 0;
    if (equals && !read_number(word, equals + 1, &number, error)) {
        return false;
    }
    if (has_key(word, "reps")) {
        options->reps = (int)number;
    } else if (has_key(word, "merged")) {
        options->merged = number != 0;
    } else if (has_key(word, "narrow")) {
        options->narrow = number != 0;
    } else if (has_key(word, "threads")) {
        options->threads = (int)number;
    } else if (has_key(word, "gain")) {
        options->gain = (float)number;
    } else if (has_key(word, "blocks")) {
        options->blocks = (int)number;
    } else if (has_key(word, "parked")) {
        options->parked = number != 0;
    } else {
        return error_set(error,
                         "\"%.60s\" is none of reps=, merged=, narrow=, threads=, gain=, "
                         "blocks= and parked=",
                         word);
    }
    return true;
}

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

static void print_result(const char *scene, int size, const char *given,
                         const BenchResult *result) {
    char hash[17];
    (void)snprintf(hash, sizeof hash, "%016" PRIx64, result->hash);
    Json *json = json_new_object();
    json_set(json, "engine", json_new_text("boltyard"));
    json_set(json, "scene", json_new_text(scene));
    json_set(json, "n", json_new_number(size));
    json_set(json, "options", json_new_text(given));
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
    command_print_json(json);
}

static ExitStatus run_forecast(const Arguments *arguments, int seconds, Error *error) {
    const char *machine = "dodger";
    double reps = 3; // wasm is still being compiled during the first
    for (int i = 2; arguments_operand(arguments, i); i++) {
        const char *word = arguments_operand(arguments, i);
        if (has_key(word, "machine")) {
            machine = strchr(word, '=') + 1;
        } else if (!has_key(word, "reps")) {
            error_set(error, "\"%.60s\" is neither reps= nor machine=", word);
            return STATUS_BAD_INPUT;
        } else if (!read_number(word, strchr(word, '=') + 1, &reps, error)) {
            return STATUS_BAD_INPUT;
        }
    }
    Json *json = forecast_bench(seconds, (int)reps, machine, error);
    if (!json) {
        return STATUS_BAD_INPUT;
    }
    command_print_json(json);
    return STATUS_FINE;
}

static ExitStatus run_replay(const Arguments *arguments, int parts, Error *error) {
    double seconds = 600, reps = 1;
    for (int i = 2; arguments_operand(arguments, i); i++) {
        const char *word = arguments_operand(arguments, i);
        double *value = has_key(word, "seconds") ? &seconds : has_key(word, "reps") ? &reps : NULL;
        if (!value) {
            error_set(error, "\"%.60s\" is neither seconds= nor reps=", word);
        }
        if (!value || !read_number(word, strchr(word, '=') + 1, value, error)) {
            return STATUS_BAD_INPUT;
        }
    }
    Json *json = replay_bench(parts, (int)seconds, (int)reps, error);
    if (!json) {
        return STATUS_BAD_INPUT;
    }
    command_print_json(json);
    return STATUS_FINE;
}

static ExitStatus run_benchmark(const Arguments *arguments, Error *error) {
    const char *scene = arguments_operand(arguments, 0), *count = arguments_operand(arguments, 1);
    double size = 0;
    bool fine = read_number(count, count, &size, error);
    if (fine && size != (int)size) {
        fine = error_set(error, "N must be a whole number");
    }
    if (fine && strcmp(scene, "replay") == 0) {
        return run_replay(arguments, (int)size, error);
    }
    if (fine && strcmp(scene, "forecast") == 0) {
        return run_forecast(arguments, (int)size, error);
    }
    bool in_studio = strcmp(scene, "studio") == 0;
    if (fine && (in_studio || strcmp(scene, "frames") == 0)) {
        const char *folder = arguments->data_folder.text;
        Json *json = (in_studio ? studio_bench : frame_bench)((int)size, folder, error);
        if (!json) {
            return STATUS_BAD_INPUT;
        }
        command_print_json(json);
        return STATUS_FINE;
    }
    BenchOptions options = {.size = fine ? (int)size : 0, .reps = 1, .gain = 10, .blocks = 5000};
    Bytes given = {0};
    bytes_append_text(&given, "");
    for (int i = 2; fine && arguments_operand(arguments, i); i++) {
        fine = read_option(arguments_operand(arguments, i), &options, error);
        bytes_append_text(&given, i > 2 ? " " : "");
        bytes_append_text(&given, arguments_operand(arguments, i));
    }
    BenchResult result;
    fine = fine && (strcmp(scene, "town") == 0 ? town_bench(&options, &result, error)
                                               : bench_run(scene, &options, &result, error));
    if (fine) {
        print_result(scene, options.size, (const char *)given.data, &result);
    }
    bytes_destroy(&given);
    return fine ? STATUS_FINE : STATUS_BAD_INPUT;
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
               "  fluid      a cave of air N cells wide, beside a plain scalar solver\n"
               "  cavity     a square of air under a sliding lid, at a Reynolds number of N\n"
               "  wake       the vortices behind a cylinder, at a Reynolds number of N\n"
               "  studio     frames and edits in the studio, with a machine of N parts\n"
               "  frames     N drawn frames of the first challenge, at each quality\n"
               "  replay     a machine of N parts, recorded and sought for seconds=600\n"
               "Keys:\n"
               "  reps=3     run it that often, and give the least and the median time\n"
               "  merged=1   make each car's chassis of two boxes, not sixteen\n"
               "  narrow=1   use four vector lanes, even where there are eight\n"
               "  threads=2  share each step among that many threads, and time it by the clock\n"
               "  blocks=5000  how many the town has\n"
               "  parked=1   leave the town's machines asleep\n"
               "  gain=10    how hard the crane's motors steer back",
    .example = "boltyard bench fleet 300 reps=3",
    .run = run_benchmark,
};
