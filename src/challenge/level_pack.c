#include "challenge/level_pack.h"

#include "base/document.h"
#include "base/version.h"

enum {
    LEVEL_PACK_VERSION = 1
};

static const Field pack_fields[] = {
    {"kind", FIELD_UNSTORED},
    {"version", FIELD_UNSTORED},
    {"name", FIELD_AT(LevelPack, name), FIELD_TEXT, .fallback_text = "Level pack", .always = true},
    {"author", FIELD_AT(LevelPack, author), FIELD_TEXT},
    {"note", FIELD_AT(LevelPack, note), FIELD_TEXT},
    {"levels", FIELD_UNSTORED},
};
static const FieldTable pack_table = FIELD_TABLE(LevelPack, pack_fields);

const Json *level_pack_entry(const Json *entry) {
    return json_type(json_get(entry, "level")) == JSON_OBJECT ? json_get(entry, "level") : entry;
}

static void read_entry(LevelPack *pack, const Json *entry, const char *place, Problems *problems) {
    Level level;
    Error error;
    Problems own = {0};
    if (level_read(&level, level_pack_entry(entry), &own, &error)) {
        ARRAY_PUSH(&pack->levels, level);
    } else {
        problems_add(problems, place, "%s, so it is left out", error.message);
    }
    problems_take(problems, place, &own);
}

bool level_pack_read(LevelPack *out, const Json *json, Problems *problems, Error *error) {
    memset(out, 0, sizeof *out);
    const Json *levels = json_get(json, "levels");
    if (!version_check(json_get(json, "version"), LEVEL_PACK_VERSION, "level pack", error)) {
        return false;
    }
    if (json_type(levels) != JSON_LIST) {
        return error_set(error, "this pack has no list of levels");
    }
    fields_read(&pack_table, out, json, NULL, problems);
    if (json_count(levels) > LEVEL_PACK_LIMIT) {
        problems_add(problems, "levels", "there are %d, so only the first %d are kept",
                     json_count(levels), LEVEL_PACK_LIMIT);
    }
    const Json *entry = json_first(levels);
    for (int i = 0; entry && i < LEVEL_PACK_LIMIT; i++, entry = json_next(entry)) {
        read_entry(out, entry, text_numbered("level", i).text, problems);
    }
    return out->levels.count > 0 || error_set(error, "this pack holds no level that can be read");
}

Json *level_pack_write(const LevelPack *pack) {
    Json *json = fields_write(&pack_table, pack, FIELDS_BRIEF);
    json_set(json, "kind", json_new_text(document_kind_id(DOCUMENT_LEVEL_PACK)));
    Json *levels = json_set(json, "levels", json_new_list());
    ARRAY_EACH (level, &pack->levels) {
        json_push(levels, level_write(level));
    }
    return json;
}

void level_pack_destroy(LevelPack *pack) {
    ARRAY_EACH (level, &pack->levels) {
        level_destroy(level);
    }
    ARRAY_FREE(&pack->levels);
}
