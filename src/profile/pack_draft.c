#include "profile/pack_draft.h"

enum {
    PACK_DRAFT_VERSION = 1
};

static const char DRAFT[] = "pack-draft";

bool pack_draft_read(Bytes *out, const Store *store, Problems *problems) {
    Json *json = store_read_note(store, SHELF_SETTINGS, DRAFT, problems);
    const char *text = json_text(json_get(json, "text"));
    bool is_there = text != NULL;
    if (is_there) {
        bytes_append_text(out, text);
    }
    json_destroy(json);
    return is_there;
}

bool pack_draft_keep(const Store *store, const char *text, Error *error) {
    if (!text) {
        return !store_check_version(store, SHELF_SETTINGS, DRAFT, PACK_DRAFT_VERSION, NULL) ||
               store_remove(store, SHELF_SETTINGS, DRAFT, error);
    }
    Json *json = json_new_object();
    json_set(json, "version", json_new_number(PACK_DRAFT_VERSION));
    json_set(json, "text", json_new_text(text));
    bool saved = store_write(store, SHELF_SETTINGS, DRAFT, json, error);
    json_destroy(json);
    return saved;
}
