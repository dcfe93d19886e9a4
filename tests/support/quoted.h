// JSON written in a test with single quotes, which need no backslashes: quoted("{'mass': %d}", 5).
#pragma once

#include "base/json.h"

// Fails the test if it does not parse.
Json *quoted(const char *format, ...) __attribute__((format(printf, 1, 2)));
