// What went wrong, as one line worded for the player.
#pragma once

#include <stdbool.h>

typedef struct {
    char message[320];
} Error;

// Both return false, so that a failing function can end `return error_set(error, ...)`, and both
// accept NULL for a caller that has no use for the words.
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Puts a place in front of the cause: "crane.json" makes "crane.json: part 12: ...".
bool error_prefix(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
