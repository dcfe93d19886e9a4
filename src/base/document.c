#include "base/document.h"

#include "base/array.h"
#include "base/code.h"
#include "base/text.h"
#include "base/version.h"

static const struct {
    const char *id, *name;
    const char *keys[24]; // any one of which gives it away
} kinds[DOCUMENT_KIND_COUNT] = {
    [DOCUMENT_LEVEL] = {"level", "level", {"objectives", "pieces",    "props",     "zones",
                                           "spawn",      "brief",     "budget",    "par",
                                           "groundSize", "gravity",   "movers",    "bans",
                                           "plates",     "launchers", "keepout",   "stacks",
                                           "hoops",      "wind",      "opponents", "doors",
                                           "triggers",   "terrain",   "scenery",   "deadline"}},
    [DOCUMENT_MACHINE] = {"machine", "machine", {"parts"}},
    [DOCUMENT_PACK] = {"pack", "parts pack", {"parts"}},
    [DOCUMENT_LEVEL_PACK] = {"level-pack", "level pack", {"levels"}},
    [DOCUMENT_WORLD] = {"world", "world", {"chunks", "vehicles"}},
    [DOCUMENT_REPLAY] = {"replay", "replay", {"inputs"}},
    [DOCUMENT_SAVE] = {"save", "saved profile", {"machines", "designs", "packs", "results"}},
    [DOCUMENT_MAZE] = {"maze", "maze", {"mechanisms"}},
};

const char *document_kind_id(DocumentKind kind) {
    return kinds[kind].id;
}

const char *document_kind_name(DocumentKind kind) {
    return kinds[kind].name;
}

static bool has_a_key_of(const Json *root, DocumentKind kind) {
    for (int i = 0; i < COUNT_OF(kinds[kind].keys) && kinds[kind].keys[i]; i++) {
        if (json_get(root, kinds[kind].keys[i])) {
            return true;
        }
    }
    return false;
}

// Both have `parts`, but a machine's are placed, and a pack's are described.
static bool is_a_pack(const Json *root) {
    JSON_EACH (part, json_get(root, "parts")) {
        if (json_get(part, "cell") || json_get(part, "type")) {
            return false;
        }
    }
    return json_type(json_first(json_get(root, "parts"))) == JSON_OBJECT || json_get(root, "id") ||
           json_get(root, "author");
}

static bool tell_kind(const Json *root, DocumentKind *out) {
    // Those that hold other documents, or share keys with them, come first.
    static const DocumentKind order[] = {DOCUMENT_REPLAY, DOCUMENT_WORLD,   DOCUMENT_SAVE,
                                         DOCUMENT_LEVEL,  DOCUMENT_MACHINE, DOCUMENT_LEVEL_PACK,
                                         DOCUMENT_MAZE};
    for (int kind = 0; kind < DOCUMENT_KIND_COUNT; kind++) {
        if (text_equal(json_text(json_get(root, "kind")), kinds[kind].id)) {
            *out = (DocumentKind)kind;
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(order); i++) {
        if (has_a_key_of(root, order[i])) {
            *out = order[i] == DOCUMENT_MACHINE && is_a_pack(root) ? DOCUMENT_PACK : order[i];
            return true;
        }
    }
    return false;
}

bool document_unwrap(Json **root, const char *key, Error *error) {
    double version = 1;
    if (!version_check(json_get(*root, "v"), 1, key ? key : "document", error)) {
        return false;
    }
    if (json_get(*root, "v") && (!json_number(json_get(*root, "v"), &version) || version != 1)) {
        return error_set(error, "this was made by another version of the format (\"v\" is not 1)");
    }
    if (key && json_type(json_get(*root, key)) == JSON_OBJECT) {
        Json *inner = json_copy(json_get(*root, key));
        json_destroy(*root);
        *root = inner;
    }
    return true;
}

static bool identify(Document *document, Error *error) {
    const Json *root = document->root;
    if (json_type(root) != JSON_OBJECT) {
        return error_set(error, "this is %s, where a document is an object in { }",
                         json_type_name(root));
    }
    if (tell_kind(root, &document->kind)) {
        return true;
    }
    // What is inside an older code, or an entry of a saved profile.
    static const struct {
        const char *key;
        DocumentKind kind;
    } envelopes[] = {
        {"level", DOCUMENT_LEVEL}, {"pack", DOCUMENT_PACK}, {"blueprint", DOCUMENT_MACHINE}};
    for (int i = 0; i < COUNT_OF(envelopes); i++) {
        if (json_type(json_get(root, envelopes[i].key)) == JSON_OBJECT) {
            document->kind = envelopes[i].kind;
            return document_unwrap(&document->root, envelopes[i].key, error);
        }
    }
    // A kind that a later version has added.
    const char *kind = json_text(json_get(root, "kind"));
    if (kind && json_get(root, "version")) {
        return error_set(error, "this is a \"%s\", which may be from a newer version of Boltyard",
                         text_excerpt(kind).text);
    }
    return error_set(error, "this is JSON, but not a level, a machine, a pack or a world");
}

static bool looks_like_json(const char *text) {
    text += strspn(text, " \t\r\n");
    return *text == '{' || *text == '[' || !*text;
}

// JSON copied out of a chat message or a web page comes between ``` lines.
static void blank_out_fence(char *text) {
    char *start = text + strspn(text, " \t\r\n");
    char *end = text_starts_with(start, "```") ? strrchr(start, '}') : NULL;
    char *open = end ? start + strcspn(start, "\n{") : NULL;
    if (end && looks_like_json(open) && !end[1 + strspn(end + 1, "` \t\r\n")]) {
        memset(start, ' ', (size_t)(open - start));
        memset(end + 1, ' ', strlen(end + 1));
    }
}

static bool parse_text(Document *out, char *text, size_t size, Error *error) {
    blank_out_fence(text);
    if (looks_like_json(text)) {
        Error cause;
        out->root = json_parse(text, size, &cause);
        if (out->root) {
            return identify(out, error);
        }
        // A message may open with a bracket too: "[10:42] try this one".
        if (text[strspn(text, " \t\r\n")] == '{' || !code_is_in(text)) {
            return error_set(error, "%s", cause.message);
        }
    }
    if (code_is_in(text)) {
        return code_read(out, text, error);
    }
    bool opens_with_comment = (*text == '/' || *text == '#') && strchr(text, '{');
    text[strcspn(text, "\r\n")] = 0;
    if (opens_with_comment) {
        return error_set(error, "line 1: JSON has no comments, at: %s", text_excerpt(text).text);
    }
    return error_set(error, "this is neither JSON nor a share code; it begins: %s",
                     text_excerpt(text).text);
}

bool document_parse(Document *out, const void *data, size_t size, Error *error) {
    *out = (Document){0};
    if (size > JSON_SIZE_LIMIT) {
        return error_set(error, "the file is larger than %d MiB", JSON_SIZE_LIMIT >> 20);
    }
    Bytes text = {0};
    bool read = text_decode(&text, data, size, error) &&
                parse_text(out, (char *)text.data, text.size, error);
    if (read && out->kind == DOCUMENT_LEVEL_PACK && text.size > LEVEL_PACK_SIZE_LIMIT) {
        read = error_set(error, "a level pack may be at most %d MiB", LEVEL_PACK_SIZE_LIMIT >> 20);
    }
    bytes_destroy(&text);
    if (!read) {
        document_destroy(out);
    }
    return read;
}

bool document_expect(const Document *document, DocumentKind kind, Error *error) {
    return document->kind == kind ||
           error_set(error, "this is a %s, not a %s", kinds[document->kind].name, kinds[kind].name);
}

void document_destroy(Document *document) {
    json_destroy(document->root);
    document->root = NULL;
}
