#include "base/problems.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

void problems_add(Problems *problems, const char *place, const char *format, ...) {
    if (!problems) {
        return;
    }
    Error line;
    if (problems->count >= PROBLEM_LIMIT) {
        problems->count = PROBLEM_LIMIT;
        error_set(&line, "and at least %d more", ++problems->unlisted);
        ARRAY_PUSH(problems, line);
        return;
    }
    char words[2 * sizeof line.message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    bool placed = place && *place;
    text_format(line.message, sizeof line.message, "%s%s%s", placed ? place : "",
                placed ? ": " : "", words);
    ARRAY_PUSH(problems, line);
}

void problems_take(Problems *problems, const char *place, Problems *inner) {
    ARRAY_EACH (line, inner) {
        problems_add(problems, place, "%s", line->message);
    }
    problems_destroy(inner);
}

void problems_destroy(Problems *problems) {
    ARRAY_FREE(problems);
    problems->unlisted = 0;
}
