// From a file's bytes to a tree. cJSON parses; this holds it to the limits and words its failures.

#include "base/json.h"
#include "base/text.h"

#include <cJSON.h>
#include <string.h>

#define SPACES " \t\r\n"

enum {
    KEY_LIMIT = 50000 // in one object, where each look-up passes them all
};

// The closing quote of the text that opens at `quote`, or else `end`.
static const char *end_of_text(const char *quote, const char *end) {
    const char *cursor = quote + 1;
    while (cursor < end && *cursor != '"') {
        cursor += *cursor == '\\' && cursor + 1 < end ? 2 : 1;
    }
    return cursor;
}

typedef struct {
    size_t span; // 0 if it never closes
    int values, deepest, most_keys;
} Outline;

static Outline outline_of(const char *text, size_t size) {
    Outline outline = {0};
    int depth = 0, keys[JSON_DEPTH_LIMIT + 1] = {0}; // of what is open at each depth
    for (const char *cursor = text, *end = text + size; cursor < end; cursor++) {
        if (*cursor == '"') {
            cursor = end_of_text(cursor, end);
        } else if (*cursor == '{' || *cursor == '[') {
            outline.deepest = int_max(outline.deepest, ++depth);
            outline.values++;
            keys[int_clamp(depth, 0, JSON_DEPTH_LIMIT)] = 0;
        } else if (*cursor == ':') {
            int count = ++keys[int_clamp(depth, 0, JSON_DEPTH_LIMIT)];
            outline.most_keys = int_max(outline.most_keys, count);
        } else if ((*cursor == '}' || *cursor == ']') && --depth == 0) {
            outline.span = (size_t)(cursor + 1 - text);
            break;
        } else {
            outline.values += *cursor == ',';
        }
    }
    return outline;
}

size_t json_span(const char *text, size_t size) {
    return outline_of(text, size).span;
}

// 'h' or 'l' for the halves of a surrogate pair, '0' for NUL, otherwise 0.
static char kind_of_escape(const char *escape) {
    if (!text_starts_with(escape, "\\u") || strspn(escape + 2, "0123456789abcdefABCDEF") < 4) {
        return 0;
    }
    if (escape[2] == 'd' || escape[2] == 'D') {
        return (char)(strchr("89abAB", escape[3]) ? 'h' : strchr("cdefCDEF", escape[3]) ? 'l' : 0);
    }
    return text_starts_with(escape, "\\u0000") ? '0' : 0;
}

// JavaScript writes half a surrogate pair where it has cut a text, and cJSON refuses that; a NUL
// would end a text early. Each becomes a control character, which cleaning then drops.
static void defuse_escapes(char *text) {
    for (char *escape = strchr(text, '\\'); escape && escape[1];) {
        char kind = kind_of_escape(escape);
        if (kind == 'h' && kind_of_escape(escape + 6) == 'l') {
            escape += 6;
        } else if (kind) {
            memset(escape + 2, '0', 3);
            escape[5] = '1';
        }
        escape = strchr(escape + 2, '\\');
    }
}

static int line_at(const char *text, const char *at) {
    int line = 1;
    for (; text < at; text++) {
        line += *text == '\n' || (*text == '\r' && text[1] != '\n');
    }
    return line;
}

static const char *mark_before(const char *text, const char *at) {
    while (at > text && strchr(SPACES, at[-1])) {
        at--;
    }
    return at > text ? at - 1 : " ";
}

static Snippet rest_of_line(const char *at) {
    char line[TEXT_SIZE(42)];
    text_copy(line, sizeof line, at);
    line[strcspn(line, "\r\n")] = 0;
    return text_excerpt(line);
}

// Whether parsing stopped at `at` only because the text ran out.
static bool is_cut_short(const char *text, size_t size, const char *at) {
    const char *end = text + size;
    const char *next = *at == '"' ? end_of_text(at, end) : at;
    if (at > text && at[-1] == '"') {
        next = end_of_text(at - 1, end);
    }
    next += strspn(next, "+-.eEtrufalsn" SPACES);
    return json_span(text, size) == 0 && next + 1 >= end;
}

static bool explain(const char *text, size_t size, const char *at, Error *error) {
    if (is_cut_short(text, size, at)) {
        return error_set(error, "line %d: the file is cut short, or a bracket is never closed",
                         line_at(text, text + size - 1));
    }
    // cJSON stops one past a key that does not open with a quote.
    if (at > text && !strchr("\",[{:" SPACES, at[-1]) && strchr(",{", *mark_before(text, at - 1)) &&
        !strchr("0123456789", at[-1])) {
        at--;
    }
    const char *before = mark_before(text, at);
    const char *cause = "a comma or a colon is missing";
    if (*before == ',' && strchr("]}", *at)) {
        return error_set(error, "line %d: a comma has nothing after it", line_at(text, before));
    }
    if (*before == ' ') {
        cause = "this is not JSON";
    } else if (*at == '/' || *at == '#') {
        cause = "JSON has no comments";
    } else if (*at == '\'' || text_starts_with(at, "\u201c") || text_starts_with(at, "\u2018")) {
        cause = "text needs straight double quotes";
    } else if (*at == '\\') {
        cause = "a backslash in text must be doubled";
    } else if (strchr("]}", *at)) {
        cause = "a value is missing, or the brackets do not match";
    } else if (strchr(",{", *before) && *at != ',') {
        cause = "a word needs double quotes";
    } else if (strchr(":[,", *before)) {
        cause = "a number, a text in double quotes, true or false should come here";
    }
    return error_set(error, "line %d: %s, at: %s", line_at(text, at), cause, rest_of_line(at).text);
}

static Json *parse_text(char *text, size_t size, Error *error) {
    Outline outline = outline_of(text, size);
    if (!text[strspn(text, SPACES)]) {
        error_set(error, "the file is empty");
        return NULL;
    }
    if (outline.deepest > JSON_DEPTH_LIMIT) {
        error_set(error, "brackets are nested more than %d deep", JSON_DEPTH_LIMIT);
        return NULL;
    }
    if (outline.values > JSON_VALUE_LIMIT) {
        error_set(error, "the file holds more than %d values", JSON_VALUE_LIMIT);
        return NULL;
    }
    if (outline.most_keys > KEY_LIMIT) {
        error_set(error, "an object in the file has more than %d keys", KEY_LIMIT);
        return NULL;
    }
    defuse_escapes(text);
    const char *stop = text;
    Json *json = cJSON_ParseWithLengthOpts(text, size + 1, &stop, false);
    if (!json) {
        explain(text, size, stop, error);
        return NULL;
    }
    stop += strspn(stop, SPACES "\x1a"); // old Windows tools end a file with Ctrl+Z
    if (*stop) {
        error_set(error, "line %d: there is more after the end of the document, at: %s",
                  line_at(text, stop), rest_of_line(stop).text);
        json_destroy(json);
        return NULL;
    }
    return json;
}

Json *json_parse(const void *data, size_t size, Error *error) {
    if (size > JSON_SIZE_LIMIT) {
        error_set(error, "the file is larger than %d MiB", JSON_SIZE_LIMIT >> 20);
        return NULL;
    }
    Bytes text = {0};
    Json *json = NULL;
    if (text_decode(&text, data, size, error)) {
        json = parse_text((char *)text.data, text.size, error);
    }
    bytes_destroy(&text);
    return json;
}
