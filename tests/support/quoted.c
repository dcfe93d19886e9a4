#include "support/quoted.h"

#include "support/check.h"

#include <stdio.h>

Json *quoted(const char *format, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_between(length, 0, sizeof text - 1);
    for (char *at = text; *at; at++) {
        *at = *at == '\'' ? '"' : *at;
    }
    Error error;
    Json *json = json_parse(text, (size_t)length, &error);
    if (!json) {
        fail_msg("%s", error.message);
    }
    return json;
}
