#include "base/document.h"
#include "base/text.h"
#include "fuzz/target.h"
#include "platform/files.h"

void seeds_add(Seeds *seeds, const void *data, size_t size) {
    ARRAY_PUSH(seeds, fuzz_text(data, size));
}

void seeds_add_text(Seeds *seeds, const char *text) {
    seeds_add(seeds, text, strlen(text));
}

void seeds_add_json(Seeds *seeds, const Json *json) {
    Bytes text = {0};
    json_write(&text, json, JSON_COMPACT);
    ARRAY_PUSH(seeds, text);
}

// What a save folder keeps on these shelves is no document, though a record has a key `parts`.
static bool holds_documents(const char *folder) {
    return !text_equal(folder, "records") && !text_equal(folder, "world-cards");
}

static void add_folder(Seeds *seeds, const char *folder, const char *ending) {
    Paths names = {0};
    folder_list(folder, &names, NULL);
    ARRAY_EACH (name, &names) {
        Path path = path_join(folder, name->text);
        Bytes bytes = {0};
        if (path_kind(path.text) == PATH_FOLDER && holds_documents(name->text)) {
            add_folder(seeds, path.text, ending);
        } else if (text_equal(strrchr(name->text, '.'), ending) &&
                   file_read(path.text, &bytes, NULL)) {
            seeds_add(seeds, bytes.data, bytes.size);
        }
        bytes_destroy(&bytes);
    }
    ARRAY_FREE(&names);
}

void seeds_add_files(Seeds *seeds, const char *ending) {
    add_folder(seeds, TESTS_DIR "/../content", ending);
    add_folder(seeds, TESTS_DIR, ending);
}

void seeds_add_documents(Seeds *seeds, const char *kind) {
    Seeds files = {0};
    seeds_add_files(&files, ".json");
    seeds_add_files(&files, ".txt");
    ARRAY_EACH (file, &files) {
        Document document;
        if (document_parse(&document, file->data, file->size, NULL) &&
            text_equal(document_kind_id(document.kind), kind)) {
            seeds_add_json(seeds, document.root);
        }
        document_destroy(&document);
    }
    seeds_destroy(&files);
}

void seeds_destroy(Seeds *seeds) {
    ARRAY_EACH (seed, seeds) {
        bytes_destroy(seed);
    }
    ARRAY_FREE(seeds);
}
