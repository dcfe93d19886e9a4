#include "store/records.h"

#include "base/fields.h"

enum {
    RECORD_VERSION = 1
};

static const Field record_fields[] = {
    {"version", FIELD_UNSTORED},
    {"finishes", FIELD_AT(Record, finishes), FIELD_INTEGER, .max = 1e6f},
    {"seconds", FIELD_AT(Record, seconds), .max = 1e6f, .fallback = 1e6f},
    {"cost", FIELD_AT(Record, cost), FIELD_INTEGER, .max = 1e6f, .fallback = 1e6f},
    {"parts", FIELD_AT(Record, parts), FIELD_INTEGER, .max = 1e6f, .fallback = 1e6f},
    {"score", FIELD_AT(Record, score), FIELD_INTEGER, .max = 1e6f},
};
static const FieldTable record_table = FIELD_TABLE(Record, record_fields);

float medal_seconds(Medal medal, float par) {
    return medal == MEDAL_GOLD ? scalar_floor(0.75f * par) : par;
}

Medal medal_for(float seconds, float par) {
    if (seconds <= medal_seconds(MEDAL_GOLD, par)) {
        return MEDAL_GOLD;
    }
    return seconds <= medal_seconds(MEDAL_SILVER, par) ? MEDAL_SILVER : MEDAL_BRONZE;
}

int medal_score(Medal medal, int gold) {
    return medal == MEDAL_GOLD ? gold : (2 * gold + 2) / 3;
}

Medal medal_for_score(int score, int gold) {
    if (gold == 0 || score < medal_score(MEDAL_SILVER, gold)) {
        return MEDAL_BRONZE;
    }
    return score < gold ? MEDAL_SILVER : MEDAL_GOLD;
}

Record record_from_json(const Json *json) {
    Record record = {0};
    fields_read(&record_table, &record, json, NULL, NULL);
    return record;
}

Json *record_to_json(const Record *record) {
    Json *json = fields_write(&record_table, record, FIELDS_FULL);
    json_set(json, "version", json_new_number(RECORD_VERSION));
    return json;
}

Record record_read(const Store *store, const char *level, Problems *problems) {
    Json *json = store_read_note(store, SHELF_RECORDS, level, problems);
    Record record = record_from_json(json);
    json_destroy(json);
    return record;
}

static Record best_of(Record a, Record b) {
    if (a.finishes == 0 || b.finishes == 0) {
        return a.finishes ? a : b;
    }
    return (Record){.finishes = int_max(a.finishes, b.finishes),
                    .seconds = scalar_min(a.seconds, b.seconds),
                    .cost = int_min(a.cost, b.cost),
                    .parts = int_min(a.parts, b.parts),
                    .score = int_max(a.score, b.score)};
}

bool record_merge(const Store *store, const char *level, Record other, Record *record,
                  Error *error) {
    *record = best_of(best_of(*record, record_read(store, level, NULL)), other);
    Json *json = record_to_json(record);
    bool written = store_write(store, SHELF_RECORDS, level, json, error);
    json_destroy(json);
    return written;
}

bool record_add(const Store *store, const char *level, Record run, Record *record, Error *error) {
    run.finishes = best_of(*record, record_read(store, level, NULL)).finishes + 1;
    return record_merge(store, level, run, record, error);
}
