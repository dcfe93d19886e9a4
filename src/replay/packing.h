// Whole numbers packed into text, for the parts of a replay that are too long to be read by eye:
// each takes as few bytes as it needs, and the lot is deflated and written in base 64.
#pragma once

#include "base/json.h"

enum {
    PACKED_SIZE_LIMIT = 32 << 20 // bytes, unpacked
};

void packing_put(Bytes *out, uint32_t value);
void packing_put_signed(Bytes *out, int32_t value);
// Past the end, these give 0 and set the reader's `failed`.
uint32_t packing_take(ByteReader *reader);
int32_t packing_take_signed(ByteReader *reader);

Json *packing_write(const Bytes *bytes);
// Appends to `out`; nothing if `json` is NULL. Spaces and line ends in the text are skipped.
bool packing_read(Bytes *out, const Json *json, Error *error);
