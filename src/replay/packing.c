#include "replay/packing.h"

#include "base/deflate.h"

#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void packing_put(Bytes *out, uint32_t value) {
    for (; value >= 0x80; value >>= 7) {
        *bytes_extend(out, 1) = (uint8_t)(value | 0x80);
    }
    *bytes_extend(out, 1) = (uint8_t)value;
}

void packing_put_signed(Bytes *out, int32_t value) {
    packing_put(out, (uint32_t)value << 1 ^ (value < 0 ? UINT32_MAX : 0));
}

uint32_t packing_take(ByteReader *reader) {
    uint32_t value = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        const uint8_t *byte = bytes_take(reader, 1);
        if (!byte) {
            return 0;
        }
        value |= (uint32_t)(*byte & 0x7f) << shift;
        if (*byte < 0x80) {
            return value;
        }
    }
    reader->failed = true;
    return 0;
}

int32_t packing_take_signed(ByteReader *reader) {
    uint32_t value = packing_take(reader);
    return (int32_t)(value >> 1 ^ (value & 1 ? UINT32_MAX : 0));
}

Json *packing_write(const Bytes *bytes) {
    Bytes deflated = {0}, text = {0};
    deflate_bytes(&deflated, bytes->data, bytes->size);
    uint32_t held = 0;
    int bits = 0;
    for (size_t i = 0; i < deflated.size; i++) {
        held = held << 8 | deflated.data[i];
        for (bits += 8; bits >= 6; bits -= 6) {
            bytes_append(&text, &DIGITS[held >> (bits - 6) & 63], 1);
        }
    }
    if (bits > 0) {
        bytes_append(&text, &DIGITS[held << (6 - bits) & 63], 1);
    }
    Json *json = json_new_text((const char *)text.data);
    bytes_destroy(&deflated);
    bytes_destroy(&text);
    return json;
}

static bool decode(Bytes *out, const char *text) {
    uint32_t held = 0;
    int bits = 0;
    for (; *text; text++) {
        const char *digit = strchr(DIGITS, *text);
        if (!digit && !strchr(" \t\r\n=", *text)) {
            return false;
        }
        if (digit) {
            held = held << 6 | (uint32_t)(digit - DIGITS);
            bits += 6;
        }
        if (bits >= 8) {
            bits -= 8;
            *bytes_extend(out, 1) = (uint8_t)(held >> bits);
        }
    }
    return true;
}

bool packing_read(Bytes *out, const Json *json, Error *error) {
    if (!json) {
        return true;
    }
    if (!json_text(json)) {
        return error_set(error, "this is %s, and must be text", json_type_name(json));
    }
    Bytes deflated = {0};
    size_t used = 0;
    Inflation result =
        decode(&deflated, json_text(json)) && deflated.size > 0
            ? inflate_bytes(out, deflated.data, deflated.size, PACKED_SIZE_LIMIT, &used)
            : INFLATE_DAMAGED;
    bytes_destroy(&deflated);
    if (result == INFLATE_TOO_LARGE) {
        return error_set(error, "this unpacks to more than %d MiB", PACKED_SIZE_LIMIT >> 20);
    }
    return result == INFLATED || error_set(error, "this is damaged, or has been changed");
}
