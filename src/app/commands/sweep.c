#define _POSIX_C_SOURCE 200809L
#include "app/runs/run_record.h"
#include "app/runs/run_request.h"
#include "app/runs/run_result.h"
#include "app/runs/sweep_report.h"
#include "platform/background.h"

#include <ctype.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define MOST_SEEDS 1000000

typedef struct {
    RunRequest asked;
    int64_t jobs;
    uint32_t first_seed, last_seed;
    const char *replay_path, *trace_path; // before the seed is put in; NULL for none
} Sweep;

// ---- Setting out

static bool read_seed(const char **text, uint32_t *seed) {
    *text += strspn(*text, " ");
    char *end = NULL;
    unsigned long long number = strtoull(*text, &end, 10);
    bool is_seed = isdigit((unsigned char)**text) && number <= UINT32_MAX;
    *seed = (uint32_t)number;
    *text = end + strspn(end, " \r\n");
    return is_seed;
}

// A hyphen, or what a word processor or a shell's habits make of one.
static bool read_dash(const char **text) {
    static const char *const dashes[] = {"-", "..", "–", "—", "−"};
    for (int i = 0; i < COUNT_OF(dashes); i++) {
        if (text_starts_with(*text, dashes[i])) {
            *text += strlen(dashes[i]);
            return true;
        }
    }
    return false;
}

static bool read_seeds(Sweep *sweep, const char *typed, Error *error) {
    const char *rest = typed;
    bool is_range = read_seed(&rest, &sweep->first_seed);
    sweep->last_seed = sweep->first_seed;
    if (is_range && read_dash(&rest)) {
        is_range = read_seed(&rest, &sweep->last_seed);
    }
    if (!is_range || *rest) {
        return error_set(error, "--seeds: \"%s\" is not a range such as 1-100, within 0-%u",
                         text_excerpt(typed).text, UINT32_MAX);
    }
    if (sweep->last_seed < sweep->first_seed) {
        return error_set(error, "--seeds: the range runs backwards (did you mean %u-%u?)",
                         sweep->last_seed, sweep->first_seed);
    }
    return sweep->last_seed - sweep->first_seed < MOST_SEEDS ||
           error_set(error, "--seeds: one sweep takes up to %d seeds; split it, with --jsonl",
                     MOST_SEEDS);
}

static bool set_out(Sweep *sweep, const Arguments *arguments, Error *error) {
    if (arguments->json && arguments_has(arguments, "--jsonl")) {
        return error_set(error, "--json prints the totals and --jsonl each run: choose one");
    }
    return read_seeds(sweep, arguments_text(arguments, "--seeds"), error) &&
           arguments_integer(arguments, "--jobs", 1, BACKGROUND_WORKER_LIMIT, &sweep->jobs,
                             error) &&
           run_request_read(&sweep->asked, arguments, error);
}

// ---- Keeping each run

// "runs/try.json" is "runs/try-7.json" for seed 7. Empty if there is no pattern.
static Bytes path_for_seed(const char *pattern, uint32_t seed) {
    Bytes path = {0};
    if (pattern) {
        const char *dot = strrchr(path_name(pattern), '.');
        int stem = dot ? (int)(dot - pattern) : (int)strlen(pattern);
        text_append(&path, "%.*s-%u%s", stem, pattern, seed, pattern + stem);
    }
    return path;
}

// Workers write no files, so the run is played once more here, as `run` plays it.
static bool keep(const Sweep *sweep, const AttemptResult *result, Error *error) {
    if (result->refused || (!sweep->replay_path && !sweep->trace_path)) {
        return true;
    }
    Bytes replay = path_for_seed(sweep->replay_path, result->seed);
    Bytes trace = path_for_seed(sweep->trace_path, result->seed);
    RunRecord record;
    bool is_kept = run_record_open_at(&record, (const char *)replay.data, (const char *)trace.data,
                                      sweep->asked.seconds, error);
    if (is_kept) {
        AttemptDef def = run_request_attempt(&sweep->asked);
        def.challenge.seed = result->seed;
        Attempt *attempt = attempt_create(&def);
        run_record_play(&record, attempt);
        is_kept = run_record_close(&record, &def.challenge, error);
        attempt_destroy(attempt);
    }
    bytes_destroy(&replay);
    bytes_destroy(&trace);
    return is_kept;
}

// ---- Running

// The shards are read in the turn in which they were dealt, so the runs come in order of seed.
static bool play(const Sweep *sweep, SweepReport *report, Error *error) {
    AttemptDef attempt = run_request_attempt(&sweep->asked);
    Background *background = background_create((int)sweep->jobs);
    SweepDef def = {&attempt, sweep->first_seed, sweep->last_seed};
    def.shards = sweep_shards(def.first_seed, def.last_seed, background_workers(background));
    ARRAY(Task *) tasks = {0};
    Bytes bytes = {0};
    for (uint32_t shard = 0; shard < def.shards; shard++) {
        sweep_ask(&bytes, &def, shard);
        ARRAY_PUSH(&tasks, background_start(background, &sweep_work, &bytes));
    }
    bool is_fine = true;
    for (uint32_t turn = 0; turn < report->total && is_fine && def.shards > 0; turn++) {
        Task *task = tasks.items[turn % def.shards];
        task_wait(task);
        task_receive(task, &bytes);
        SweepRun run = sweep_read(&bytes);
        run_result_explain(&run.result, sweep->asked.seconds);
        sweep_report_add(report, &run.result);
        is_fine = keep(sweep, &run.result, error);
        ARRAY_FREE(&run.path);
    }
    ARRAY_EACH (task, &tasks) {
        task_drop(*task);
    }
    ARRAY_FREE(&tasks);
    bytes_destroy(&bytes);
    background_destroy(background);
    return is_fine;
}

// Under node, isatty says yes to a pipe too.
static bool errors_go_to_a_terminal(void) {
    struct stat about;
    return isatty(STDERR_FILENO) && fstat(STDERR_FILENO, &about) == 0 && S_ISCHR(about.st_mode);
}

static ExitStatus sweep_seeds(const Arguments *arguments, Error *error) {
    Sweep sweep = {.jobs = background_cores(),
                   .replay_path = arguments_text(arguments, "--record"),
                   .trace_path = arguments_text(arguments, "--trace")};
    ExitStatus status = STATUS_BAD_INPUT;
    if (set_out(&sweep, arguments, error)) {
        SweepReport report = {.form = arguments->json                       ? SWEEP_TOTALS
                                      : arguments_has(arguments, "--jsonl") ? SWEEP_LINES
                                                                            : SWEEP_WORDS,
                              .level_name = sweep.asked.level.name,
                              .total = sweep.last_seed - sweep.first_seed + 1,
                              .shows_progress = errors_go_to_a_terminal() ||
                                                arguments_has(arguments, "--progress")};
        if (play(&sweep, &report, error)) {
            status = report.tally.won == report.total ? STATUS_FINE : STATUS_FAILED;
            sweep_report_totals(&report);
        }
        sweep_report_destroy(&report);
    }
    run_request_destroy(&sweep.asked);
    return status;
}

const Command sweep_command = {
    .name = "sweep",
    .operands = "LEVEL",
    .summary = "Plays a level once for each of a range of seeds, on all cores",
    .details = "Each run is the one that `run --seed` gives, whatever --jobs is. The exit status\n"
               "is 0 if every one is won, and 1 if not.",
    .example = "boltyard sweep sliding-gates --machine dodger --seeds 1-100",
    .options =
        {
            {"--seeds", "A-B", "the first and the last", .required = true},
            {"--jobs", "N", "how many to run at once (default: one for each core)"},
            {"--jsonl", NULL, "print a line of JSON for each run, in order, and no totals"},
            {"--progress", NULL, "show the progress bar even if standard error is no terminal"},
            {"--machine", "M", "the machine; leave it out if the level supplies one"},
            {"--keys", "SCRIPT", "such as \"0:+W 2.5:-W\": at that second, press or release a key"},
            {"--pilot", "F.lua", "a script that watches each run and presses keys"},
            {"--program", "F.lua", "put this script in the machine's Computer"},
            {"--proof", NULL, "the level's own winning machine and keys, unless others are given"},
            {"--seconds", "S", "stop each run there (default 600)"},
            {"--fun", NULL, "take the rules off"},
            {"--pack", "DOC", "load a parts pack", .repeats = true},
            {"--record", "F", "write each run's replay, with its seed put in the name"},
            {"--trace", "F.csv", "likewise, a row a tick"},
        },
    .run = sweep_seeds,
};
