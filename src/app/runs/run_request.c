#include "app/runs/run_request.h"

static const double USUAL_SECONDS = 600, MOST_SECONDS = 86400;

bool run_request_read_from(RunRequest *out, Document *level, const Arguments *arguments,
                           Error *error) {
    const char *operand = arguments_operand(arguments, 0);
    *out = (RunRequest){.seconds = USUAL_SECONDS};
    if (!arguments_number(arguments, "--seconds", 0, MOST_SECONDS, &out->seconds, error)) {
        return false;
    }
    Problems problems = {0};
    out->catalogue = documents_catalogue(arguments, error);
    bool ready =
        out->catalogue && documents_read_level(&out->level, level, operand, &problems, error) &&
        run_setup_read(&out->setup, arguments, &out->level, out->catalogue, error) &&
        (out->setup.has_machine ||
         error_set(error, "%s: this level supplies no machine; name one with --machine%s",
                   documents_name(operand), out->level.has_proof ? ", or use --proof" : ""));
    if (ready) {
        documents_warn(operand, &problems);
    }
    problems_destroy(&problems);
    return ready;
}

bool run_request_read(RunRequest *out, const Arguments *arguments, Error *error) {
    Document level;
    *out = (RunRequest){0};
    bool ready = documents_open(&level, arguments_operand(arguments, 0), error) &&
                 run_request_read_from(out, &level, arguments, error);
    document_destroy(&level);
    return ready;
}

void run_request_destroy(RunRequest *request) {
    run_setup_destroy(&request->setup);
    level_destroy(&request->level);
    catalogue_destroy(request->catalogue);
}

AttemptDef run_request_attempt(const RunRequest *request) {
    AttemptDef def = run_setup_attempt(&request->setup, &request->level, request->catalogue);
    def.last_tick = ticks_from_seconds((float)request->seconds);
    def.stops_at_fault = true;
    return def;
}
