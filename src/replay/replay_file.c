// A replay's file. Unlike a level's reader, this one mends nothing: a claim that was put right
// could not be found false.
#include "base/version.h"
#include "replay/packing.h"
#include "replay/replay.h"

#include <inttypes.h>
#include <stdlib.h>

static const char *const seal_keys[SEAL_COUNT] = {"level", "machine", "packs", "conditions",
                                                  "inputs"};

// ---- Writing

static Json *json_of_hash(uint64_t hash) {
    char text[17];
    text_format(text, sizeof text, "%016" PRIx64, hash);
    return json_new_text(text);
}

static void write_claims(Json *json, const Replay *replay) {
    const RunResult *result = &replay->result;
    json_set(json, "outcome", json_new_text(outcome_name(result->outcome)));
    json_set(json, "time", json_new_float(result->seconds));
    json_set(json, "score", json_new_number(result->score));
    json_set(json, "cost", json_new_number(result->cost));
    json_set(json, "parts", json_new_number(result->parts));
    json_set(json, "assisted", json_new_flag(replay->assisted));
    json_set(json, "hash", json_of_hash(result->hash));
}

static void write_setup(Json *json, const Setup *setup) {
    json_set(json, "seed", json_new_number(setup->seed));
    json_set(json, "attempt", json_new_number(setup->attempt));
    json_set(json, "fun", json_new_flag(setup->fun));
    json_set(json, "level", json_copy(setup->level));
    if (setup->machine) {
        json_set(json, "machine", json_copy(setup->machine));
    }
    if (setup->packs) {
        json_set(json, "packs", json_copy(setup->packs));
    }
}

static void write_evidence(Json *json, const Replay *replay) {
    Json *seals = json_set(json, "seals", json_new_object());
    for (int seal = 0; seal < SEAL_COUNT; seal++) {
        json_set(seals, seal_keys[seal], json_of_hash(replay->seals[seal]));
    }
    Bytes checks = {0};
    bytes_append_text(&checks, "");
    ARRAY_EACH (check, &replay->checks) {
        bytes_append_u32(&checks, *check);
    }
    json_set(json, "checks", packing_write(&checks));
    json_set(json, "track", packing_write(&replay->track));
    bytes_destroy(&checks);
}

Json *replay_write(const Replay *replay, Error *error) {
    if (replay->inputs.ticks > REPLAY_TICK_LIMIT) {
        error_set(error, "this run is longer than the hour that a replay can hold");
        return NULL;
    }
    char name[2 * sizeof(Snippet) + 8];
    text_format(name, sizeof name, "%s%s%s", replay_machine_name(replay).text,
                replay->setup.machine ? " on " : "", replay_level_name(replay).text);
    Json *json = json_new_object();
    json_set(json, "kind", json_new_text("replay"));
    json_set(json, "version", json_new_number(REPLAY_VERSION));
    json_set(json, "name", json_new_text(name));
    json_set(json, "game", json_new_text(replay->setup.kind->id));
    json_set(json, "engine", json_new_text(replay->engine));
    write_claims(json, replay);
    json_set(json, "ticks", json_new_number(replay->inputs.ticks));
    json_set(json, "inputs", inputs_write(&replay->inputs));
    write_setup(json, &replay->setup);
    write_evidence(json, replay);
    return json;
}

// A line for each member, so that its claims can be read and its documents take little room.
bool replay_write_text(Bytes *out, const Replay *replay, Error *error) {
    Json *json = replay_write(replay, error);
    if (!json) {
        return false;
    }
    size_t start = out->size;
    JSON_EACH (member, json) {
        text_append(out, "%s\n  \"%s\": ", out->size == start ? "{" : ",", json_key(member));
        json_write(out, member, JSON_COMPACT);
    }
    bytes_append_text(out, "\n}\n");
    json_destroy(json);
    return out->size - start <= JSON_SIZE_LIMIT ||
           error_set(error, "this run needs more than the %d MiB that a replay's file can hold",
                     JSON_SIZE_LIMIT >> 20);
}

// ---- Reading

// An absent number is 0.
static bool read_number(const Json *json, const char *key, double low, double high, bool whole,
                        double *out, Error *error) {
    const Json *value = json_get(json, key);
    *out = 0;
    if (value && (!json_number(value, out) || *out < low || *out > high ||
                  (whole && *out != (double)(int64_t)*out))) {
        return error_set(error, "%s: this must be a %snumber from %.0f to %.0f", key,
                         whole ? "whole " : "", low, high);
    }
    return true;
}

static bool read_count(const Json *json, const char *key, uint32_t most, uint32_t *out,
                       Error *error) {
    double number = 0;
    bool read = read_number(json, key, 0, most, true, &number, error);
    *out = read ? (uint32_t)number : 0;
    return read;
}

static bool read_figure(const Json *json, const char *key, int32_t *out, Error *error) {
    double number = 0;
    bool read = read_number(json, key, INT32_MIN, INT32_MAX, true, &number, error);
    *out = read ? (int32_t)number : 0;
    return read;
}

static bool read_flag(const Json *json, const char *key, bool *out, Error *error) {
    return !json_get(json, key) || json_flag(json_get(json, key), out) ||
           error_set(error, "%s: this must be true or false", key);
}

static bool read_hash(const Json *json, const char *key, uint64_t *out, Error *error) {
    const char *text = json_text(json_get(json, key));
    if (!text || strlen(text) != 16 || strspn(text, "0123456789abcdefABCDEF") != 16) {
        return error_set(error, "%s: this must be 16 hexadecimal digits", key);
    }
    *out = strtoull(text, NULL, 16);
    return true;
}

static bool read_document(const Json *json, const char *key, JsonType type, Json **out,
                          Error *error) {
    const Json *value = json_get(json, key);
    if (value && json_type(value) != type) {
        return error_set(error, "%s: this is %s, and must be %s", key, json_type_name(value),
                         type == JSON_LIST ? "a list" : "an object");
    }
    *out = value ? json_copy(value) : NULL;
    return true;
}

static bool read_heading(Replay *out, const Json *json, uint32_t *ticks, Error *error) {
    double version = 0, claimed = 0;
    if (!version_check(json_get(json, "version"), REPLAY_VERSION, "replay", error)) {
        return false;
    }
    if (!json_number(json_get(json, "version"), &version) || version != REPLAY_VERSION) {
        return error_set(error, "version: this Boltyard reads replays of version %d",
                         REPLAY_VERSION);
    }
    if (!json_number(json_get(json, "ticks"), &claimed)) {
        return error_set(error, "ticks: this must say how long the run is");
    }
    if (claimed > REPLAY_TICK_LIMIT) {
        return error_set(error, "ticks: it claims %.6g hours, and a replay holds one hour at most",
                         claimed / REPLAY_TICK_LIMIT);
    }
    const char *game = json_text(json_get(json, "game"));
    const char *engine = json_text(json_get(json, "engine"));
    out->setup.kind = replay_kind_named(game);
    if (!out->setup.kind) {
        return error_set(error, "game: this Boltyard has no game \"%s\"",
                         text_excerpt(game ? game : "").text);
    }
    double number = 0;
    bool is_number = !engine && json_number(json_get(json, "engine"), &number);
    text_clean(out->engine, sizeof out->engine,
               engine      ? engine
               : is_number ? text_of_double(number).text
                           : "");
    return (out->engine[0] || error_set(error, "engine: this must name a version")) &&
           read_count(json, "ticks", REPLAY_TICK_LIMIT, ticks, error);
}

static bool read_setup(Setup *out, const Json *json, Error *error) {
    return read_count(json, "seed", UINT32_MAX, &out->seed, error) &&
           read_count(json, "attempt", SETUP_ATTEMPT_LIMIT, &out->attempt, error) &&
           read_flag(json, "fun", &out->fun, error) &&
           read_document(json, "level", JSON_OBJECT, &out->level, error) &&
           (out->level || error_set(error, "level: there is none")) &&
           read_document(json, "machine", JSON_OBJECT, &out->machine, error) &&
           read_document(json, "packs", JSON_LIST, &out->packs, error) &&
           (json_count(out->packs) <= SETUP_PACK_LIMIT ||
            error_set(error, "packs: a replay holds %d at most", SETUP_PACK_LIMIT));
}

static bool read_outcome(const Json *json, Outcome *out, Error *error) {
    for (int outcome = OUTCOME_UNFINISHED; outcome <= OUTCOME_LOST; outcome++) {
        if (text_equal(json_text(json_get(json, "outcome")), outcome_name((Outcome)outcome))) {
            *out = (Outcome)outcome;
            return true;
        }
    }
    return error_set(error, "outcome: this must be \"won\", \"lost\" or \"unfinished\"");
}

static bool read_claims(Replay *out, const Json *json, Error *error) {
    RunResult *result = &out->result;
    double seconds = 0;
    bool read = read_outcome(json, &result->outcome, error) &&
                read_number(json, "time", 0, REPLAY_TICK_LIMIT / (double)BY_TICKS_PER_SECOND, false,
                            &seconds, error) &&
                read_figure(json, "score", &result->score, error) &&
                read_figure(json, "cost", &result->cost, error) &&
                read_figure(json, "parts", &result->parts, error) &&
                read_flag(json, "assisted", &out->assisted, error) &&
                read_hash(json, "hash", &result->hash, error);
    result->seconds = read ? (float)seconds : 0;
    return read;
}

static bool read_evidence(Replay *out, const Json *json, Error *error) {
    for (int seal = 0; seal < SEAL_COUNT; seal++) {
        if (!read_hash(json_get(json, "seals"), seal_keys[seal], &out->seals[seal], error)) {
            return error_prefix(error, "seals");
        }
    }
    Bytes checks = {0};
    bool read = packing_read(&checks, json_get(json, "checks"), error);
    ByteReader reader = {checks.data, checks.size};
    while (read && reader.offset + sizeof(uint32_t) <= reader.size) {
        uint32_t check = bytes_read_u32(&reader);
        ARRAY_PUSH(&out->checks, check);
    }
    bytes_destroy(&checks);
    return (read || error_prefix(error, "checks")) &&
           (packing_read(&out->track, json_get(json, "track"), error) ||
            error_prefix(error, "track"));
}

bool replay_read(Replay *out, const Json *json, Error *error) {
    *out = (Replay){0};
    uint32_t ticks = 0;
    bool read = read_heading(out, json, &ticks, error) && read_claims(out, json, error) &&
                read_setup(&out->setup, json, error) &&
                (inputs_read(&out->inputs, json_get(json, "inputs"), ticks, error) ||
                 error_prefix(error, "inputs")) &&
                read_evidence(out, json, error);
    if (!read) {
        replay_destroy(out);
    }
    return read;
}
