// Raw DEFLATE (RFC 1951), with no wrapper, by zlib.
#pragma once

#include "base/bytes.h"

typedef enum {
    INFLATED,
    INFLATE_DAMAGED,
    INFLATE_TOO_LARGE, // it stopped at the limit, so a bomb costs no more than that
} Inflation;

// All append to `out`.
void deflate_bytes(Bytes *out, const void *data, size_t size);
void deflate_bytes_quickly(Bytes *out, const void *data, size_t size); // and less well
// Ignores whatever follows the end of the stream, and sets `used` to where that was.
Inflation inflate_bytes(Bytes *out, const void *data, size_t size, size_t limit, size_t *used);

uint32_t checksum_bytes(uint32_t checksum, const void *data, size_t size); // CRC-32; start at 0
