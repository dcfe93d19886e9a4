#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    WRITING_ROOM = 4096, // bytes, for a text before it is cut to fit
    SHORTEST_PLACE = 60, // what a long place keeps of its end, however long the cause
};

static bool is_within_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

bool error_set(Error *error, const char *format, ...) {
    if (!error) {
        return false;
    }
    char whole[sizeof error->message + 1] = {0};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);

    size_t end = sizeof error->message - 1;
    while (end > 0 && is_within_character(whole[end])) {
        end--;
    }
    whole[end] = '\0';
    memcpy(error->message, whole, sizeof error->message);
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    if (!error) {
        return false;
    }
    char place[WRITING_ROOM];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);

    // A long path loses its start, so that the file's name and the cause still fit.
    int room = (int)(sizeof error->message - sizeof "...: ") - (int)strlen(error->message);
    int excess = (int)strlen(place) - (room > SHORTEST_PLACE ? room : SHORTEST_PLACE);
    const char *shown = excess > 0 ? place + excess : place;
    while (is_within_character(*shown)) {
        shown++;
    }
    return error_set(error, "%s%s: %s", shown == place ? "" : "...", shown, error->message);
}
