#include "challenge/sample.h"

#include "base/text.h"
#include "support/check.h"

#include <stdio.h>

Document sample_open(const char *name) {
    char path[1024], text[16384];
    text_format(path, sizeof path, TESTS_DIR "/challenge/samples/%s", name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(text, 1, sizeof text, file);
    assert_int_equal(fclose(file), 0);
    Document document;
    Error error;
    if (!document_parse(&document, text, size, &error)) {
        fail_msg("%s: %s", name, error.message);
    }
    return document;
}
