#include "fuzz/target.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

const FuzzTarget *fuzz_target_at(int index) {
    static const FuzzTarget *const targets[] = {
#define FUZZ_TARGET(name) &name##_reader,
#include "fuzz/targets.inc"
#undef FUZZ_TARGET
    };
    return index < COUNT_OF(targets) ? targets[index] : NULL;
}

void fuzz_fail(const char *what, const char *file, int line) {
    (void)fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, what);
    abort();
}

bool fuzz_refused(const Error *error) {
    REQUIRE(error->message[0]);
    for (const char *cursor = error->message; *cursor;) {
        const char *start = cursor;
        uint32_t character = text_next(&cursor);
        REQUIRE_OK(character >= ' ' && (character < 0x80 || cursor > start + 1), error);
    }
    return false;
}

Json *fuzz_through_text(Json *json) {
    Bytes text = {0};
    Error error;
    json_write(&text, json, JSON_COMPACT);
    json_destroy(json);
    json = json_parse(text.data, text.size, &error);
    REQUIRE_OK(json, &error);
    bytes_destroy(&text);
    return json;
}

static void show(const char *label, const Json *json) {
    Bytes text = {0};
    json_write(&text, json, JSON_COMPACT);
    (void)fprintf(stderr, "%s: %s\n", label, (const char *)text.data);
    bytes_destroy(&text);
}

void fuzz_require_same(Json *before, Json *after) {
    bool is_same = json_equal(before, after);
    if (!is_same) {
        show("before", before);
        show("after", after);
    }
    REQUIRE(is_same);
    json_destroy(before);
    json_destroy(after);
}

Bytes fuzz_text(const uint8_t *data, size_t size) {
    Bytes text = {0};
    bytes_append_text(&text, "");
    bytes_append(&text, size ? data : (const uint8_t *)"", size);
    return text;
}
