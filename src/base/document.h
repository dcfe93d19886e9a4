// The way in for everything that players keep and share. Turns bytes (a file of JSON, or any text
// with a share code in it) into a tree, and tells from its content what kind of document it is.
// Each kind has its own reader above this, which takes the tree.
#pragma once

#include "base/json.h"

enum {
    LEVEL_PACK_SIZE_LIMIT = 4 << 20
};

typedef enum {
    DOCUMENT_LEVEL,
    DOCUMENT_MACHINE,
    DOCUMENT_PACK, // of parts
    DOCUMENT_LEVEL_PACK,
    DOCUMENT_WORLD,
    DOCUMENT_REPLAY,
    DOCUMENT_SAVE, // a whole profile: machines, levels, packs and results
    DOCUMENT_MAZE,
    DOCUMENT_KIND_COUNT,
} DocumentKind;

typedef struct {
    DocumentKind kind;
    Json *root; // out of any envelope that it came in
} Document;

// A `kind` key that holds a kind's id settles it; otherwise the other keys tell.
bool document_parse(Document *out, const void *data, size_t size, Error *error);
// Fails with "this is a machine, not a level".
bool document_expect(const Document *document, DocumentKind kind, Error *error);
void document_destroy(Document *document);
// Replaces the older formats' {"v": 1, KEY: {...}} by what it holds, and refuses another `v`.
bool document_unwrap(Json **root, const char *key, Error *error);

const char *document_kind_id(DocumentKind kind);   // "level-pack"
const char *document_kind_name(DocumentKind kind); // "level pack"
