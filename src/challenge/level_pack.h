// Several levels in one file, as players pass them round.
#pragma once

#include "challenge/level.h"

enum {
    LEVEL_PACK_LIMIT = 60
};

typedef struct {
    char name[TEXT_SIZE(60)], author[TEXT_SIZE(60)], note[TEXT_SIZE(300)];
    ARRAY(Level) levels;
} LevelPack;

// Fails only if it holds no level, or is of a newer version. A level that cannot be read is left
// out, with a line in `problems`.
bool level_pack_read(LevelPack *out, const Json *json, Problems *problems, Error *error);
Json *level_pack_write(const LevelPack *pack);
void level_pack_destroy(LevelPack *pack);

// An entry of `levels` is a level, or as in a saved profile, an object that holds one.
const Json *level_pack_entry(const Json *entry);
