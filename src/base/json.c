#include "base/json.h"

#include "base/array.h"
#include "base/text.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

// ---- Reading ----

Json *json_copy(const Json *json) {
    return cJSON_Duplicate(json, true);
}

void json_destroy(Json *json) {
    cJSON_Delete(json);
}

JsonType json_type(const Json *json) {
    return !json                  ? JSON_ABSENT
           : cJSON_IsBool(json)   ? JSON_FLAG
           : cJSON_IsNumber(json) ? JSON_NUMBER
           : cJSON_IsString(json) ? JSON_TEXT
           : cJSON_IsArray(json)  ? JSON_LIST
           : cJSON_IsObject(json) ? JSON_OBJECT
                                  : JSON_NULL;
}

const char *json_type_name(const Json *json) {
    static const char *const names[] = {
        [JSON_ABSENT] = "nothing",   [JSON_NULL] = "null", [JSON_FLAG] = "true or false",
        [JSON_NUMBER] = "a number",  [JSON_TEXT] = "text", [JSON_LIST] = "a list",
        [JSON_OBJECT] = "an object",
    };
    return names[json_type(json)];
}

const Json *json_get(const Json *object, const char *key) {
    const Json *found = NULL;
    JSON_EACH (member, object) {
        if (text_equal(member->string, key)) {
            found = member;
        }
    }
    return found;
}

int json_count(const Json *list_or_object) {
    return cJSON_GetArraySize(list_or_object);
}

const Json *json_first(const Json *list_or_object) {
    return list_or_object ? list_or_object->child : NULL;
}

const Json *json_next(const Json *member) {
    return member ? member->next : NULL;
}

const char *json_key(const Json *member) {
    return member && member->string ? member->string : "";
}

const char *json_text(const Json *json) {
    return cJSON_GetStringValue(json);
}

bool json_number(const Json *json, double *out) {
    JsonType type = json_type(json);
    if (type == JSON_NULL || (type == JSON_NUMBER && __builtin_isfinite(json->valuedouble))) {
        *out = type == JSON_NULL ? 0 : json->valuedouble;
        return true;
    }
    return type == JSON_TEXT && text_to_number(json->valuestring, out);
}

bool json_flag(const Json *json, bool *out) {
    char word[8] = "";
    double number = 0;
    if (json_text(json)) {
        text_clean_id(word, sizeof word, json_text(json));
    }
    if (cJSON_IsBool(json) || text_equal(word, "true") || text_equal(word, "false")) {
        *out = cJSON_IsTrue(json) || text_equal(word, "true");
        return true;
    }
    if (json_number(json, &number) && (number == 0 || number == 1)) {
        *out = number == 1;
        return true;
    }
    return false;
}

typedef struct {
    const Json *json;
    int place;
} Member;

typedef ARRAY(Member) Members;

static int by_key_then_latest(const void *left, const void *right) {
    const Member *a = left, *b = right;
    int order = strcmp(a->json->string, b->json->string);
    return order ? order : b->place - a->place;
}

// Those that count, by key. Looking each one up would take hours in an object of a million.
static Members sorted_members(const Json *object) {
    Members members = {0};
    ARRAY_RESERVE(&members, json_count(object));
    JSON_EACH (member, object) {
        members.items[members.count] = (Member){member, members.count};
        members.count++;
    }
    qsort(members.items, (size_t)members.count, sizeof(Member), by_key_then_latest);
    int kept = 0;
    ARRAY_EACH (member, &members) {
        if (!kept || !text_equal(member->json->string, members.items[kept - 1].json->string)) {
            members.items[kept++] = *member;
        }
    }
    members.count = kept;
    return members;
}

static bool objects_equal(const Json *a, const Json *b) {
    Members ours = sorted_members(a), theirs = sorted_members(b);
    bool same = ours.count == theirs.count;
    for (int i = 0; same && i < ours.count; i++) {
        same = text_equal(ours.items[i].json->string, theirs.items[i].json->string) &&
               json_equal(ours.items[i].json, theirs.items[i].json);
    }
    ARRAY_FREE(&ours);
    ARRAY_FREE(&theirs);
    return same;
}

static bool lists_equal(const Json *a, const Json *b) {
    for (a = a->child, b = b->child; a && b && json_equal(a, b); b = b->next) {
        a = a->next;
    }
    return !a && !b;
}

bool json_equal(const Json *a, const Json *b) {
    JsonType type = json_type(a);
    if (type != json_type(b)) {
        return false;
    }
    return type == JSON_OBJECT   ? objects_equal(a, b)
           : type == JSON_LIST   ? lists_equal(a, b)
           : type == JSON_NUMBER ? a->valuedouble == b->valuedouble
           : type == JSON_TEXT   ? text_equal(a->valuestring, b->valuestring)
                                 : cJSON_IsTrue(a) == cJSON_IsTrue(b);
}

// ---- Building ----

Json *json_new_object(void) {
    return cJSON_CreateObject();
}

Json *json_new_list(void) {
    return cJSON_CreateArray();
}

Json *json_new_null(void) {
    return cJSON_CreateNull();
}

Json *json_new_flag(bool value) {
    return cJSON_CreateBool(value);
}

Json *json_new_text(const char *text) {
    return cJSON_CreateString(text);
}

Json *json_new_number(double value) {
    return __builtin_isnan(value) ? cJSON_CreateNull() : cJSON_CreateNumber(value);
}

Json *json_new_float(float value) {
    double brief = value;
    text_to_number(text_of_float(value).text, &brief);
    return json_new_number(brief);
}

Json *json_new_thousandths(float value) {
    return json_new_number((double)scalar_round(value * 1000) / 1000);
}

Json *json_new_vec3(Vec3 value) {
    Json *list = json_new_list();
    for (int axis = 0; axis < 3; axis++) {
        json_push(list, json_new_float(vec3_get(value, axis)));
    }
    return list;
}

Json *json_set(Json *object, const char *key, Json *value) {
    json_remove(object, key);
    cJSON_AddItemToObject(object, key, value);
    return value;
}

Json *json_push(Json *list, Json *value) {
    cJSON_free(value->string); // the key that a copy brought along
    value->string = NULL;
    cJSON_AddItemToArray(list, value);
    return value;
}

void json_remove(Json *object, const char *key) {
    Json *found = NULL; // they are freed last, since `key` may belong to one of them
    for (Json *member = object ? object->child : NULL, *next = NULL; member; member = next) {
        next = member->next;
        if (text_equal(member->string, key)) {
            cJSON_DetachItemViaPointer(object, member)->next = found;
            found = member;
        }
    }
    cJSON_Delete(found);
}

// ---- Writing ----
// cJSON's own printer loses the last digits of some doubles, and has no layout fit to be read.

enum {
    LINE_WIDTH = 100,
    INDENT = 2
};

// Copies all that needs no thought, and reads the character after it.
static uint32_t next_unplain(Bytes *out, const char **cursor) {
    const char *start = *cursor, *end = start;
    while (*end >= ' ' && *end < 127 && *end != '"' && *end != '\\') {
        end++;
    }
    bytes_append(out, start, (size_t)(end - start));
    *cursor = end;
    return text_next(cursor);
}

static void write_text(Bytes *out, const char *text) {
    bytes_append_text(out, "\"");
    for (uint32_t character = next_unplain(out, &text); character;
         character = next_unplain(out, &text)) {
        if (character == '"' || character == '\\') {
            text_append(out, "\\%c", (char)character);
        } else if (character == '\n') {
            bytes_append_text(out, "\\n");
        } else if (character < 32 || (character >= 127 && character < 160)) {
            text_append(out, "\\u%04x", (unsigned)character);
        } else {
            text_append_character(out, character);
        }
    }
    bytes_append_text(out, "\"");
}

static void write_scalar(Bytes *out, const Json *json) {
    JsonType type = json_type(json);
    if (type == JSON_TEXT) {
        write_text(out, json->valuestring);
    } else if (type == JSON_NUMBER && __builtin_isfinite(json->valuedouble)) {
        bytes_append_text(out, text_of_double(json->valuedouble).text);
    } else if (type == JSON_NUMBER) {
        bytes_append_text(out, json->valuedouble < 0 ? "-1e999" : "1e999");
    } else if (type == JSON_FLAG) {
        bytes_append_text(out, cJSON_IsTrue(json) ? "true" : "false");
    } else {
        bytes_append_text(out, "null");
    }
}

typedef struct {
    bool spaced, broken; // after commas and colons; a line for each member
    int indent;
    size_t stop; // gives up once `out` is longer than this
} Style;

static void write_value(Bytes *out, const Json *json, Style style);

static void write_members(Bytes *out, const Json *json, Style style) {
    bool is_object = json_type(json) == JSON_OBJECT;
    Style inner = style;
    inner.indent += INDENT;
    bytes_append_text(out, is_object ? "{" : "[");
    for (const Json *member = json->child; member && out->size <= style.stop;
         member = member->next) {
        if (style.broken) {
            text_append(out, "\n%*s", inner.indent, "");
        }
        if (is_object) {
            write_text(out, member->string);
            bytes_append_text(out, style.spaced ? ": " : ":");
        }
        write_value(out, member, inner);
        if (member->next) {
            bytes_append_text(out, style.spaced && !style.broken ? ", " : ",");
        }
    }
    if (style.broken && json->child) {
        text_append(out, "\n%*s", style.indent, "");
    }
    bytes_append_text(out, is_object ? "}" : "]");
}

static void write_value(Bytes *out, const Json *json, Style style) {
    if (json_type(json) != JSON_LIST && json_type(json) != JSON_OBJECT) {
        write_scalar(out, json);
        return;
    }
    if (style.broken) {
        size_t start = out->size;
        bool of_numbers = json_type(json) == JSON_LIST && json_type(json->child) == JSON_NUMBER;
        size_t stop = of_numbers ? SIZE_MAX : start + LINE_WIDTH;
        write_members(out, json, (Style){.spaced = true, .stop = stop});
        if (out->size <= stop) {
            return;
        }
        out->size = start;
    }
    write_members(out, json, style);
}

void json_write(Bytes *out, const Json *json, JsonLayout layout) {
    bool indented = layout == JSON_INDENTED;
    write_value(out, json, (Style){.spaced = indented, .broken = indented, .stop = SIZE_MAX});
}

Snippet json_excerpt(const Json *json) {
    if (!json) {
        return (Snippet){"nothing"};
    }
    Bytes text = {0};
    json_write(&text, json, JSON_COMPACT);
    Snippet snippet = text_excerpt((const char *)text.data);
    bytes_destroy(&text);
    return snippet;
}
