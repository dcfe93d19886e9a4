#include "base/deflate.h"

#include <assert.h>
#include <zlib.h>

enum {
    RAW_WINDOW = -15,
    MEMORY_LEVEL = 8,
    TRUSTED_SIZE = 16 << 20, // bytes that are unpacked before the whole is known to fit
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

// Goes through the rest of a copy of the stream, keeping nothing.
static bool ends_within(z_stream *stream, size_t limit) {
    z_stream ahead = {0};
    int status = inflateCopy(&ahead, stream);
    while (status == Z_OK && ahead.total_out <= limit) {
        uint8_t chunk[CHUNK];
        ahead.next_out = chunk;
        ahead.avail_out = CHUNK;
        status = inflate(&ahead, Z_NO_FLUSH);
    }
    bool fits = ahead.total_out <= limit;
    inflateEnd(&ahead);
    return fits;
}

Inflation inflate_bytes(Bytes *out, const void *data, size_t size, size_t limit, size_t *used) {
    z_stream stream = {.next_in = (Bytef *)data, .avail_in = (uInt)size};
    int status = inflateInit2(&stream, RAW_WINDOW);
    bool too_large = false, is_measured = false;
    while (status == Z_OK && !too_large) {
        uint8_t chunk[CHUNK];
        stream.next_out = chunk;
        stream.avail_out = CHUNK;
        status = inflate(&stream, Z_NO_FLUSH);
        bytes_append(out, chunk, CHUNK - stream.avail_out);
        too_large = stream.total_out > limit;
        if (stream.total_out > TRUSTED_SIZE && !is_measured && !too_large) {
            too_large = !ends_within(&stream, limit);
            is_measured = true;
        }
    }
    *used = stream.total_in;
    inflateEnd(&stream);
    return too_large ? INFLATE_TOO_LARGE : status == Z_STREAM_END ? INFLATED : INFLATE_DAMAGED;
}

uint32_t checksum_bytes(uint32_t checksum, const void *data, size_t size) {
    return (uint32_t)crc32(checksum, data, (uInt)size);
}
