// The player's bests on one level. Each is kept apart, and a worse run never replaces it.
#pragma once

#include "store/store.h"

typedef struct {
    int32_t finishes; // the rest means nothing while this is 0
    float seconds;
    int32_t cost, parts, score;
} Record;

typedef enum {
    MEDAL_NONE,
    MEDAL_BRONZE, // for finishing
    MEDAL_SILVER, // for par
    MEDAL_GOLD,   // for well under it
} Medal;

float medal_seconds(Medal medal, float par); // the time that silver or gold asks for
Medal medal_for(float seconds, float par);   // of a finished run
// Likewise on a scored level, where `gold` is the score that earns gold. If it is 0, none does.
int medal_score(Medal medal, int gold);
Medal medal_for_score(int score, int gold);

Record record_read(const Store *store, const char *level, Problems *problems);

// Adds a finished run to what is stored now, which another open copy may have changed. `*record` is
// brought up to date even if it cannot be saved.
bool record_add(const Store *store, const char *level, Record run, Record *record, Error *error);
// Likewise for bests from elsewhere. Merging the same ones again changes nothing.
bool record_merge(const Store *store, const char *level, Record other, Record *record,
                  Error *error);

Record record_from_json(const Json *json);
Json *record_to_json(const Record *record);
