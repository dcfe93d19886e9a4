#include "net/wire.h"

#include "game/game.h"
#include "replay/packing.h"

#include <stdarg.h>

#define QUOTED(text) #text
#define FIGURE(number) QUOTED(number)

enum {
    MOST_TEXT = 1024,      // bytes that are read of one
    MOST_KEPT = 64 * 1024, // bytes of room that an empty queue keeps
};

const char *net_version(void) {
    return BOLTYARD_VERSION " (rules " FIGURE(GAME_RULES_VERSION) ", physics " FIGURE(
        BY_PHYSICS_VERSION) ", wire " FIGURE(WIRE_VERSION) ")";
}

void wire_write(Bytes *out, WireKind kind, const char *format, ...) {
    Bytes body = {0};
    va_list values;
    va_start(values, format);
    for (; *format; format++) {
        if (*format == 'n') {
            packing_put(&body, va_arg(values, uint32_t));
            continue;
        }
        const char *data = va_arg(values, const char *);
        size_t size = *format == 'r' ? va_arg(values, size_t) : data ? strlen(data) : 0;
        if (*format != 'r') {
            packing_put(&body, (uint32_t)size);
        }
        bytes_append(&body, size ? data : "", size);
    }
    va_end(values);
    packing_put(out, kind);
    packing_put(out, (uint32_t)body.size);
    bytes_append(out, body.size ? body.data : (const uint8_t *)"", body.size);
    bytes_destroy(&body);
}

static void read_text(ByteReader *body, char *out, size_t room, bool cleans) {
    char text[MOST_TEXT + 1] = "";
    size_t size = packing_take(body);
    const uint8_t *bytes = bytes_take(body, size);
    if (bytes) {
        memcpy(text, bytes, size < MOST_TEXT ? size : MOST_TEXT);
    }
    (cleans ? text_clean : text_copy)(out, room, text);
}

bool wire_read(ByteReader *body, const char *format, ...) {
    va_list places;
    va_start(places, format);
    for (; *format; format++) {
        if (*format == 'n') {
            *va_arg(places, uint32_t *) = packing_take(body);
        } else if (*format == 'r') {
            size_t size = body->failed ? 0 : body->size - body->offset;
            *va_arg(places, ByteReader *) = (ByteReader){bytes_take(body, size), size};
        } else {
            char *out = va_arg(places, char *);
            read_text(body, out, va_arg(places, size_t), *format == 's');
        }
    }
    va_end(places);
    return !body->failed;
}

bool wire_next(WireRecord *out, ByteReader *message) {
    if (message->offset == message->size) {
        return false;
    }
    uint32_t kind = packing_take(message);
    size_t size = packing_take(message);
    const uint8_t *body = bytes_take(message, size);
    message->failed |= kind >= WIRE_KIND_COUNT;
    if (message->failed) {
        return false;
    }
    *out = (WireRecord){(WireKind)kind, {body, size}};
    return true;
}

void wire_flush(Link *link, Bytes *records) {
    ByteReader reader = {records->data, records->size};
    size_t start = 0, end = 0;
    for (WireRecord record; wire_next(&record, &reader); end = reader.offset) {
        if (reader.offset - start > LINK_MOST_MESSAGE && end > start) {
            link->kind->send(link, records->data + start, end - start);
            start = end;
        }
    }
    if (end > start) {
        link->kind->send(link, records->data + start, end - start);
    }
    records->size = 0;
    if (records->capacity > MOST_KEPT) {
        bytes_destroy(records);
    }
}
