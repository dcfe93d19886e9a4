// A growable run of bytes, and a reader that cannot run past its end. Values are copied as they
// lie in memory; every platform that we build for is little-endian.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Zeroed, it is empty. A NUL always follows `size` bytes of `data`, so text can be used as it is.
typedef struct {
    uint8_t *data;
    size_t size, capacity;
} Bytes;

// Makes it `size` bytes longer, and returns where they begin.
uint8_t *bytes_extend(Bytes *bytes, size_t size);
void bytes_append(Bytes *bytes, const void *data, size_t size);
void bytes_append_text(Bytes *bytes, const char *text);
void bytes_append_u32(Bytes *bytes, uint32_t value);
void bytes_destroy(Bytes *bytes);

typedef struct {
    const uint8_t *data;
    size_t size, offset;
    bool failed; // set for good by the first read past the end
} ByteReader;

// The next `size` bytes where they lie, or NULL past the end.
const uint8_t *bytes_take(ByteReader *reader, size_t size);
// Past the end, these give zeros.
bool bytes_read(ByteReader *reader, void *out, size_t size);
uint32_t bytes_read_u32(ByteReader *reader);
