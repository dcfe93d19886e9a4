#include "app/runs/run_result.h"

#include <inttypes.h>

void run_result_explain(AttemptResult *result, double seconds) {
    GameStatus *status = &result->status;
    if (status->outcome == OUTCOME_UNFINISHED && !status->reason[0]) {
        text_format(status->reason, sizeof status->reason, "It was stopped after %s s",
                    text_of_double(seconds).text);
    }
}

Snippet run_result_hash(const AttemptResult *result) {
    Snippet hash;
    text_format(hash.text, sizeof hash.text, "%016" PRIx64, result->hash);
    return hash;
}

void run_result_describe(Json *object, const AttemptResult *result) {
    const GameStatus *status = &result->status;
    json_set(object, "outcome",
             json_new_text(result->refused ? "refused" : outcome_name(status->outcome)));
    json_set(object, "reason", json_new_text(status->reason));
    json_set(object, "time", json_new_float(seconds_from_ticks(status->clock)));
    json_set(object, "ticks", json_new_number(result->ticks));
    json_set(object, "hash",
             result->refused ? json_new_null() : json_new_text(run_result_hash(result).text));
    if (status->is_scored) {
        json_set(object, "score", json_new_number(status->score));
    }
    if (result->has_fault) {
        Json *error = json_set(object, "error", json_new_object());
        json_set(error, "in", json_new_text(result->fault_is_pilots ? "pilot" : "script"));
        json_set(error, "line", json_new_number(result->fault.line));
        json_set(error, "message", json_new_text(result->fault.message));
    }
}
