// Whether two structs would be written the same.
#pragma once

#include "base/fields.h"

static inline bool fields_equal(const FieldTable *table, const void *a, const void *b) {
    Json *first = fields_write(table, a, FIELDS_BRIEF);
    Json *second = fields_write(table, b, FIELDS_BRIEF);
    bool equal = json_equal(first, second);
    json_destroy(first);
    json_destroy(second);
    return equal;
}
