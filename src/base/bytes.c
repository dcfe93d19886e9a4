#include "base/bytes.h"

#include "base/array.h"

uint8_t *bytes_extend(Bytes *bytes, size_t size) {
    size_t wanted = bytes->size + size + 1;
    if (wanted > bytes->capacity || !bytes->data) {
        bytes->capacity = wanted > 2 * bytes->capacity ? wanted : 2 * bytes->capacity;
        uint8_t *larger = memory_zeroed(bytes->capacity, 1);
        if (bytes->data) {
            memcpy(larger, bytes->data, bytes->size);
        }
        memory_free(bytes->data);
        bytes->data = larger;
    }
    bytes->size += size;
    bytes->data[bytes->size] = 0;
    return bytes->data + bytes->size - size;
}

void bytes_append(Bytes *bytes, const void *data, size_t size) {
    uint8_t *end = bytes_extend(bytes, size);
    if (size) {
        memcpy(end, data, size);
    }
}

void bytes_append_text(Bytes *bytes, const char *text) {
    bytes_append(bytes, text, strlen(text));
}

void bytes_append_u32(Bytes *bytes, uint32_t value) {
    bytes_append(bytes, &value, sizeof value);
}

void bytes_destroy(Bytes *bytes) {
    memory_free(bytes->data);
    *bytes = (Bytes){0};
}

const uint8_t *bytes_take(ByteReader *reader, size_t size) {
    if (reader->failed || !reader->data || size > reader->size - reader->offset) {
        reader->failed = true;
        return NULL;
    }
    reader->offset += size;
    return reader->data + reader->offset - size;
}

bool bytes_read(ByteReader *reader, void *out, size_t size) {
    const uint8_t *source = bytes_take(reader, size);
    if (source && size) {
        memcpy(out, source, size);
    } else if (size) {
        memset(out, 0, size);
    }
    return source != NULL;
}

uint32_t bytes_read_u32(ByteReader *reader) {
    uint32_t value = 0;
    bytes_read(reader, &value, sizeof value);
    return value;
}
