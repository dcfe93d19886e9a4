#include "base/deflate.h"

#include <assert.h>
#include <zlib.h>

enum {
    RAW_WINDOW = -15,
    MEMORY_LEVEL = 8,
    CHUNK = 16384
};

static void deflate_at(Bytes *out, const void *data, size_t size, int level) {
    z_stream stream = {.next_in = (Bytef *)data, .avail_in = (uInt)size};
    int status =
        deflateInit2(&stream, level, Z_DEFLATED, RAW_WINDOW, MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    while (status == Z_OK) {
        uint8_t chunk[CHUNK];
        stream.next_out = chunk;
        stream.avail_out = CHUNK;
        status = deflate(&stream, Z_FINISH);
        bytes_append(out, chunk, CHUNK - stream.avail_out);
    }
    assert(status == Z_STREAM_END);
    deflateEnd(&stream);
}

void deflate_bytes(Bytes *out, const void *data, size_t size) {
    deflate_at(out, data, size, Z_BEST_COMPRESSION);
}

void deflate_bytes_quickly(Bytes *out, const void *data, size_t size) {
    deflate_at(out, data, size, Z_BEST_SPEED);
}

Inflation inflate_bytes(Bytes *out, const void *data, size_t size, size_t limit, size_t *used) {
    z_stream stream = {.next_in = (Bytef *)data, .avail_in = (uInt)size};
    int status = inflateInit2(&stream, RAW_WINDOW);
    while (status == Z_OK && stream.total_out <= limit) {
        uint8_t chunk[CHUNK];
        stream.next_out = chunk;
        stream.avail_out = CHUNK;
        status = inflate(&stream, Z_NO_FLUSH);
        bytes_append(out, chunk, CHUNK - stream.avail_out);
    }
    *used = stream.total_in;
    bool too_large = stream.total_out > limit;
    inflateEnd(&stream);
    return too_large ? INFLATE_TOO_LARGE : status == Z_STREAM_END ? INFLATED : INFLATE_DAMAGED;
}

uint32_t checksum_bytes(uint32_t checksum, const void *data, size_t size) {
    return (uint32_t)crc32(checksum, data, (uInt)size);
}
