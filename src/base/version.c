#include "base/version.h"

#include "base/text.h"

#include <string.h>

#define IS_NEWER ") is from a newer version of Boltyard"

bool version_check(const Json *stated, int known, const char *thing, Error *error) {
    double version = known;
    return !json_number(stated, &version) || version <= known ||
           error_set(error, "this %s (version %s" IS_NEWER, thing, text_of_double(version).text);
}

bool version_was_refused(const char *cause) {
    return strstr(cause, IS_NEWER) != NULL;
}
