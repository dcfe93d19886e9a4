// JSON as a tree: read from whatever an editor saved, written the same on every platform.
// To read or write a struct, use a table from "base/fields.h"; this is the layer under it.
//
//     Json *root = json_parse(data, size, &error);
//     JSON_EACH (part, json_get(root, "parts")) { ... json_text(json_get(part, "type")) ... }
//     json_destroy(root);
//
// Every reader accepts NULL and a value of the wrong type, so look-ups can be chained.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/maths.h"
#include "base/text.h"

enum {
    JSON_SIZE_LIMIT = 8 << 20, // bytes
    JSON_VALUE_LIMIT = 1000000,
    JSON_DEPTH_LIMIT = 60,
};

typedef struct cJSON Json;

typedef enum {
    JSON_ABSENT, // a NULL pointer
    JSON_NULL,
    JSON_FLAG,
    JSON_NUMBER,
    JSON_TEXT,
    JSON_LIST,
    JSON_OBJECT,
} JsonType;

// Takes UTF-8 or UTF-16, with or without a byte order mark, and any line ends. Fails with the line
// and the cause: "line 4: a comma is missing before ...".
Json *json_parse(const void *data, size_t size, Error *error);
// How many bytes the object or list at the start of `text` spans; 0 if it never closes.
size_t json_span(const char *text, size_t size);
Json *json_copy(const Json *json);
void json_destroy(Json *json);

JsonType json_type(const Json *json);
const char *json_type_name(const Json *json); // "a number", "a list"...
// Of two members with one key, the later.
const Json *json_get(const Json *object, const char *key);
int json_count(const Json *list_or_object);
const Json *json_first(const Json *list_or_object);
const Json *json_next(const Json *member);
const char *json_key(const Json *member); // "" in a list
const char *json_text(const Json *json);  // NULL unless it is text
// Also reads "2" as 2 and null as 0. False, leaving `out` alone, for anything else or if infinite.
bool json_number(const Json *json, double *out);
// Also reads "true", "false", 0, 1 and null.
bool json_flag(const Json *json, bool *out);
// The same values, whatever the order of keys.
bool json_equal(const Json *a, const Json *b);

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is a name being declared
#define JSON_EACH(member, parent)                                                                  \
    for (const Json *member = json_first(parent); member; member = json_next(member))
// NOLINTEND(bugprone-macro-parentheses)

Json *json_new_object(void);
Json *json_new_list(void);
Json *json_new_null(void);
Json *json_new_flag(bool value);
Json *json_new_text(const char *text);
Json *json_new_number(double value);     // for whole numbers and doubles
Json *json_new_float(float value);       // written as briefly as reads back: 0.1f is 0.1
Json *json_new_thousandths(float value); // rounded, for a sum such as 11.761999
Json *json_new_vec3(Vec3 value);

// Both take `value` over, and return it so that it can be filled in turn.
Json *json_set(Json *object, const char *key, Json *value); // replaces what the key held
Json *json_push(Json *list, Json *value);
void json_remove(Json *object, const char *key);

typedef enum {
    JSON_COMPACT,  // one line, no spaces
    JSON_INDENTED, // for people: whatever fits a line stays on one
} JsonLayout;

// Appends to `out`, with no final newline.
void json_write(Bytes *out, const Json *json, JsonLayout layout);
// A value as a message quotes it, by text_excerpt; "nothing" for NULL.
Snippet json_excerpt(const Json *json);
