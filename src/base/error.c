#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    if (!error) {
        return false;
    }
    Error cause = *error;
    Error place;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(place.message, sizeof place.message, format, arguments);
    va_end(arguments);
    return error_set(error, "%s: %s", place.message, cause.message);
}
