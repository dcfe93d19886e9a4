#include "replay/verify.h"
#include "app/csv.h"
#include "app/documents.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    FOLDER_DEPTH = 4
};

static const char *const columns[] = {"file",   "verified", "reason", "level",    "outcome",
                                      "time",   "cost",     "parts",  "assisted", "machine",
                                      "origin", "fun",      "score",  "seed",     "hash"};

typedef struct {
    Json *rows;
    int verified, unread;
} Marking;

// ---- One replay

// Only a built-in level goes by its bare id, however another is named.
static void describe_level(Json *row, const Replay *replay, Origin origin) {
    Id id;
    const char *given = json_text(json_get(replay->setup.level, "id"));
    text_clean_id(id, sizeof id, given ? given : "");
    char level[sizeof(Snippet) + 16];
    text_format(level, sizeof level, "%s%s", id[0] ? id : replay_level_name(replay).text,
                origin == ORIGIN_ALTERED            ? " (altered)"
                : origin == ORIGIN_CUSTOM && !id[0] ? " (custom)"
                                                    : "");
    json_set(row, "level", json_new_text(level));
    json_set(row, "origin", json_new_text(origin_name(origin)));
}

static void describe_result(Json *row, const Judgement *judgement) {
    const RunResult *result = &judgement->result;
    char hash[17];
    text_format(hash, sizeof hash, "%016" PRIx64, result->hash);
    json_set(row, "outcome", json_new_text(outcome_name(result->outcome)));
    json_set(row, "time", json_new_float(result->seconds));
    json_set(row, "cost", json_new_number(result->cost));
    json_set(row, "parts", json_new_number(result->parts));
    json_set(row, "hash", json_new_text(hash));
    if (judgement->is_scored) {
        json_set(row, "score", json_new_number(result->score));
    }
}

static bool judge(Json *row, const Replay *replay) {
    Judgement judgement = replay_verify(replay);
    json_set(row, "verified", json_new_flag(judgement.verified));
    json_set(row, "reason", json_new_text(judgement.reason));
    json_set(row, "assisted", json_new_flag(replay->assisted));
    json_set(row, "machine", json_new_text(replay_machine_name(replay).text));
    json_set(row, "fun", json_new_flag(replay->setup.fun));
    json_set(row, "seed", json_new_number(replay->setup.seed));
    describe_level(row, replay, judgement.origin);
    if (judgement.played) {
        describe_result(row, &judgement);
    }
    return judgement.verified;
}

static void print_for_people(const Json *row) {
    bool verified = false, assisted = false;
    double seconds = 0;
    const char *reason = json_text(json_get(row, "reason"));
    json_flag(json_get(row, "verified"), &verified);
    json_flag(json_get(row, "assisted"), &assisted);
    json_number(json_get(row, "time"), &seconds);
    printf("%s: %s.", json_text(json_get(row, "file")), verified ? "verified" : "NOT verified");
    if (verified) {
        printf(" %s, a %s level: %s at %.2f s%s.", json_text(json_get(row, "level")),
               json_text(json_get(row, "origin")), json_text(json_get(row, "outcome")), seconds,
               assisted ? ", assisted" : "");
    }
    printf("%s%s%s\n", reason[0] ? " " : "", reason, reason[0] ? "." : "");
}

static void mark(Marking *marking, const char *operand, bool quietly) {
    Json *row = json_new_object();
    json_set(row, "file", json_new_text(documents_name(operand)));
    Replay replay;
    Error error;
    if (documents_replay(&replay, operand, &error)) {
        marking->verified += judge(row, &replay);
        replay_destroy(&replay);
        if (!quietly) {
            print_for_people(row);
        }
    } else {
        marking->unread++;
        json_set(row, "verified", json_new_flag(false));
        json_set(row, "reason", json_new_text(error.message));
        (void)fprintf(stderr, "boltyard: %s\n", error.message);
    }
    Json *whole = json_push(marking->rows, json_new_object());
    for (int i = 0; i < COUNT_OF(columns); i++) {
        const Json *cell = json_get(row, columns[i]);
        json_set(whole, columns[i], cell ? json_copy(cell) : json_new_null());
    }
    json_destroy(row);
}

// ---- All of them

static bool is_a_table(const char *name) {
    const char *extension = strrchr(name, '.');
    return text_equal(extension, ".csv") || text_equal(extension, ".CSV");
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than FOLDER_DEPTH
static void mark_all(Marking *marking, const char *operand, int depth, bool quietly) {
    Paths names = {0};
    if (depth == FOLDER_DEPTH || !file_exists(operand) || !folder_list(operand, &names, NULL)) {
        mark(marking, operand, quietly);
    }
    ARRAY_EACH (name, &names) {
        if (!is_a_table(name->text)) {
            mark_all(marking, path_join(operand, name->text).text, depth + 1, quietly);
        }
    }
    ARRAY_FREE(&names);
}

static void append_cell(Bytes *table, const Json *value) {
    if (json_type(value) == JSON_TEXT) {
        csv_text(table, json_text(value));
        return;
    }
    if (json_type(value) != JSON_NULL) {
        json_write(table, value, JSON_COMPACT);
    }
    csv_plain(table, "");
}

static bool write_table(const Json *rows, const char *path, Error *error) {
    static const char byte_order_mark[] = "\xef\xbb\xbf"; // without it, Excel garbles accents
    Bytes table = {0};
    bytes_append_text(&table, byte_order_mark);
    size_t start = table.size;
    for (int i = 0; i < COUNT_OF(columns); i++) {
        csv_plain(&table, columns[i]);
    }
    csv_end_row(&table);
    JSON_EACH (row, rows) {
        for (int i = 0; i < COUNT_OF(columns); i++) {
            append_cell(&table, json_get(row, columns[i]));
        }
        csv_end_row(&table);
    }
    for (size_t i = start; i < table.size; i++) {
        start = table.data[i] >= 0x80 ? 0 : start;
    }
    bool written = file_write(path, table.data + start, table.size - start, error);
    bytes_destroy(&table);
    return written;
}

static ExitStatus verify_replays(const Arguments *arguments, Error *error) {
    Json *report = json_new_object();
    Marking marking = {json_set(report, "results", json_new_list())};
    for (int i = 0; arguments_operand(arguments, i); i++) {
        mark_all(&marking, arguments_operand(arguments, i), 0, arguments->json);
    }
    int count = json_count(marking.rows);
    const char *table = arguments_text(arguments, "--csv");
    bool fine = (count > 0 || error_set(error, "%s: there are no files in this folder",
                                        arguments_operand(arguments, 0))) &&
                (!table || write_table(marking.rows, table, error));
    if (arguments->json) {
        command_print_json(json_copy(report));
    } else if (count > 1) {
        printf("%d of %d verified.\n", marking.verified, count);
    }
    json_destroy(report);
    return !fine || marking.unread    ? STATUS_BAD_INPUT
           : marking.verified < count ? STATUS_FAILED
                                      : STATUS_FINE;
}

const Command verify_command = {
    .name = "verify",
    .operands = "REPLAY...",
    .summary = "Plays replays again, and says whether each is what it claims",
    .details =
        "A folder stands for the files in it. The exit status is 0 if all are verified, 1 if\n"
        "one is not, and 2 if one cannot be read; the rest are still done.",
    .example = "boltyard verify hand-ins --csv marks.csv",
    .options = {{"--csv", "FILE", "also write a table for a spreadsheet, a row for each",
                 .writes = true}},
    .run = verify_replays,
};
