#include "store/store.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/version.h"
#include "platform/file_guard.h"

static const char *const shelf_names[] = {
    [SHELF_DESIGNS] = "designs",
    [SHELF_RECORDS] = "records",
    [SHELF_LEVELS] = "levels",
    [SHELF_PACKS] = "packs",
    [SHELF_SETTINGS] = "settings",
    [SHELF_GARAGE] = "garage",
    [SHELF_ASSEMBLIES] = "assemblies",
    [SHELF_REPLAYS] = "replays",
    [SHELF_WORLDS] = "worlds",
    [SHELF_WORLD_CARDS] = "world-cards",
    [SHELF_WORLD_BACKUPS] = "world-backups",
};

enum {
    NOTE_VERSION = 1
};

static const char ENDING[] = ".json";

static Path shelf_path(const Store *store, Shelf shelf) {
    return path_join(store->folder.text, shelf_names[shelf]);
}

static Path document_path(const Store *store, Shelf shelf, const char *name) {
    Path file;
    text_format(file.text, sizeof file.text, "%s%s", name, ENDING);
    return path_join(shelf_path(store, shelf).text, file.text);
}

void store_set_aside(const Store *store, Shelf shelf, const char *name, const char *cause,
                     Problems *problems) {
    Path path = document_path(store, shelf, name);
    Path place = path_join(shelf_names[shelf], path_name(path.text));
    if (version_was_refused(cause)) {
        problems_add(problems, place.text, "%s. It is left as it is", cause);
        return;
    }
    Path aside;
    int attempt = 1;
    do {
        text_format(aside.text, sizeof aside.text, "%s.damaged-%d", path.text, attempt++);
    } while (file_exists(aside.text));

    Error error;
    if (file_rename(path.text, aside.text, &error)) {
        problems_add(problems, place.text, "%s. It was set aside as %s", cause,
                     path_name(aside.text));
    } else {
        problems_add(problems, place.text, "%s. It could not be set aside: %s", cause,
                     error.message);
    }
}

bool store_holds(const Store *store, Shelf shelf, const char *name) {
    return file_exists(document_path(store, shelf, name).text);
}

bool store_read_text(const Store *store, Shelf shelf, const char *name, Bytes *out) {
    return file_read(document_path(store, shelf, name).text, out, NULL);
}

Json *store_read(const Store *store, Shelf shelf, const char *name, Problems *problems) {
    Path path = document_path(store, shelf, name);
    if (!file_exists(path.text)) {
        return NULL;
    }
    Bytes bytes = {0};
    Error error;
    Json *document = NULL;
    if (file_read(path.text, &bytes, &error)) {
        document = json_parse(bytes.data, bytes.size, &error);
    }
    if (!document) {
        store_set_aside(store, shelf, name, error.message, problems);
    }
    bytes_destroy(&bytes);
    return document;
}

Json *store_read_note(const Store *store, Shelf shelf, const char *name, Problems *problems) {
    Json *note = store_read(store, shelf, name, problems);
    Error error;
    if (version_check(json_get(note, "version"), NOTE_VERSION, "file", &error)) {
        return note;
    }
    store_set_aside(store, shelf, name, error.message, problems);
    json_destroy(note);
    return NULL;
}

bool store_check_version(const Store *store, Shelf shelf, const char *name, int known,
                         Error *error) {
    Bytes text = {0};
    Json *held =
        store_read_text(store, shelf, name, &text) ? json_parse(text.data, text.size, NULL) : NULL;
    bool is_known = version_check(json_get(held, "version"), known, "file", error);
    json_destroy(held);
    bytes_destroy(&text);
    return is_known || error_prefix(error, "%s/%s%s", shelf_names[shelf], name, ENDING);
}

typedef bool FileWriter(const char *path, const void *data, size_t size, Error *error);

static bool write_text(const Store *store, Shelf shelf, const char *name, const Bytes *text,
                       FileWriter *writer, Error *error) {
    return folder_create(shelf_path(store, shelf).text, error) &&
           writer(document_path(store, shelf, name).text, text->data, text->size, error);
}

static bool write_document(const Store *store, Shelf shelf, const char *name, const Json *document,
                           FileWriter *writer, Error *error) {
    // A level states the lowest version that holds it, so an edit may lower that. Its name is
    // never that of one which could not be read.
    double version = 1;
    json_number(json_get(document, "version"), &version);
    int known = version > 1 && version < 1e6 ? (int)version : 1;
    if (shelf != SHELF_LEVELS && !store_check_version(store, shelf, name, known, error)) {
        return false;
    }
    Bytes text = {0};
    json_write(&text, document, JSON_INDENTED);
    bytes_append_text(&text, "\n");
    bool written = write_text(store, shelf, name, &text, writer, error);
    bytes_destroy(&text);
    return written;
}

bool store_write(const Store *store, Shelf shelf, const char *name, const Json *document,
                 Error *error) {
    return write_document(store, shelf, name, document, file_write, error);
}

bool store_write_private(const Store *store, Shelf shelf, const char *name, const Json *document,
                         Error *error) {
    return write_document(store, shelf, name, document, file_write_private, error);
}

bool store_write_text(const Store *store, Shelf shelf, const char *name, const Bytes *text,
                      Error *error) {
    return write_text(store, shelf, name, text, file_write, error);
}

uint64_t store_stamp_of(const Bytes *text) {
    return hash_bytes(0, text->data, text->size) | 1;
}

uint64_t store_stamp(const Store *store, Shelf shelf, const char *name) {
    Bytes text = {0};
    bool read = store_read_text(store, shelf, name, &text);
    uint64_t stamp = read ? store_stamp_of(&text) : 0;
    bytes_destroy(&text);
    return stamp;
}

bool store_remove(const Store *store, Shelf shelf, const char *name, Error *error) {
    Path path = document_path(store, shelf, name);
    return !file_exists(path.text) || file_remove(path.text, error);
}

Paths store_names(const Store *store, Shelf shelf) {
    Paths names = {0};
    folder_list(shelf_path(store, shelf).text, &names, NULL);
    for (int i = names.count - 1; i >= 0; i--) {
        char *ending = strrchr(names.items[i].text, '.');
        if (text_equal(ending, ENDING)) {
            *ending = '\0';
        } else {
            ARRAY_REMOVE(&names, i);
        }
    }
    return names;
}
