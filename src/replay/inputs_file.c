// Inputs in a replay's file. Plain presses can be read: "0:+KeyW 150:-KeyW", in ticks. Keys that a
// stick presses part way, or that change very often, are packed, as are a script's writes.
#include "base/text.h"
#include "replay/inputs.h"
#include "replay/packing.h"

#include <inttypes.h>
#include <stdlib.h>

#define SPACES " \t\r\n"

enum {
    MOST_PLAIN_CHANGES = 120, // of one key
    CHANGE_LIMIT = 4 << 20,   // of keys, and of writes, in a file
};

static const char *name_of(int key) {
    return key == INPUT_RESPAWN ? "Respawn" : key == INPUT_FINISH ? "Finish" : key_code((Key)key);
}

// ---- Writing

static void pack_key(Bytes *out, const Inputs *inputs, int key, int count) {
    packing_put(out, (uint32_t)key);
    packing_put(out, (uint32_t)count);
    InputChange before = {0};
    ARRAY_EACH (change, &inputs->changes) {
        if (change->key == key) {
            packing_put(out, change->tick - before.tick);
            before.tick = change->tick;
        }
    }
    ARRAY_EACH (change, &inputs->changes) {
        if (change->key == key) {
            *bytes_extend(out, 1) = (uint8_t)(change->depth - before.depth);
            before.depth = change->depth;
        }
    }
}

static void write_keys(Json *json, const Inputs *inputs) {
    int counts[INPUT_KEY_COUNT] = {0};
    bool packed[INPUT_KEY_COUNT] = {0};
    ARRAY_EACH (change, &inputs->changes) {
        packed[change->key] |= ++counts[change->key] > MOST_PLAIN_CHANGES ||
                               !name_of(change->key) ||
                               (change->depth != 0 && change->depth != KEY_FULLY_DOWN);
    }
    Bytes text = {0}, sticks = {0};
    bytes_append_text(&text, "");
    ARRAY_EACH (change, &inputs->changes) {
        if (!packed[change->key]) {
            text_append(&text, "%s%" PRIu32 ":%c%s", text.size ? " " : "", change->tick,
                        change->depth ? '+' : '-', name_of(change->key));
        }
    }
    for (int key = 0; key < INPUT_KEY_COUNT; key++) {
        if (packed[key]) {
            pack_key(&sticks, inputs, key, counts[key]);
        }
    }
    json_set(json, "keys", json_new_text((const char *)text.data));
    if (sticks.size) {
        json_set(json, "sticks", packing_write(&sticks));
    }
    bytes_destroy(&text);
    bytes_destroy(&sticks);
}

// A value is kept as the step in its bits from that in the same place of the run before.
static uint32_t bits_before(const Inputs *inputs, int run, int place) {
    uint32_t bits = 0;
    if (run > 0 && place < inputs->runs.items[run - 1].count) {
        memcpy(&bits, &inputs->writes.items[inputs->runs.items[run - 1].first + place].value,
               sizeof bits);
    }
    return bits;
}

static void write_writes(Json *json, const Inputs *inputs) {
    Bytes bytes = {0};
    for (int i = 0; i < inputs->runs.count; i++) {
        const WriteRun *run = &inputs->runs.items[i];
        packing_put(&bytes, run->tick - (i ? run[-1].tick : 0));
        packing_put(&bytes, (uint32_t)run->count);
        for (int place = 0; place < run->count; place++) {
            const PortWrite *write = &inputs->writes.items[run->first + place];
            uint32_t bits = 0;
            memcpy(&bits, &write->value, sizeof bits);
            packing_put(&bytes, (uint32_t)write->part);
            packing_put(&bytes, (uint32_t)write->port);
            packing_put_signed(&bytes, (int32_t)(bits - bits_before(inputs, i, place)));
        }
    }
    if (bytes.size) {
        json_set(json, "writes", packing_write(&bytes));
    }
    bytes_destroy(&bytes);
}

static void write_orders(Json *json, const Inputs *inputs) {
    Bytes bytes = {0};
    ARRAY_EACH (orders, &inputs->orders) {
        packing_put(&bytes, orders->tick - (bytes.size ? orders[-1].tick : 0));
        packing_put(&bytes, orders->size);
        bytes_append(&bytes, inputs->order_bytes.data + orders->first, orders->size);
    }
    if (bytes.size) {
        json_set(json, "orders", packing_write(&bytes));
    }
    bytes_destroy(&bytes);
}

Json *inputs_write(const Inputs *inputs) {
    Json *json = json_new_object();
    write_keys(json, inputs);
    write_writes(json, inputs);
    write_orders(json, inputs);
    return json;
}

// ---- Reading

static bool read_press(Inputs *out, const char *word) {
    size_t digits = strspn(word, "0123456789");
    if (digits == 0 || digits > 9 || word[digits] != ':' ||
        (word[digits + 1] != '+' && word[digits + 1] != '-')) {
        return false;
    }
    const char *name = word + digits + 2;
    int key = key_from_typed(name);
    for (int flag = KEY_COUNT; flag < INPUT_KEY_COUNT; flag++) {
        key = text_equal(name, name_of(flag)) ? flag : key;
    }
    ARRAY_PUSH(&out->changes, (InputChange){(uint32_t)strtoul(word, NULL, 10), (uint8_t)key,
                                            word[digits + 1] == '+' ? KEY_FULLY_DOWN : 0});
    return key != KEY_NONE;
}

static bool read_presses(Inputs *out, const Json *json, Error *error) {
    const char *text = json ? json_text(json) : "";
    if (!text) {
        return error_set(error, "keys: this is %s, and must be text", json_type_name(json));
    }
    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        char word[48];
        size_t length = strcspn(text, SPACES);
        text_format(word, sizeof word, "%.*s", (int)length, text);
        if (!read_press(out, word)) {
            return error_set(error, "keys: \"%s\" is not a tick and a key, as in 150:+KeyW",
                             text_excerpt(word).text);
        }
        text += length;
    }
    return true;
}

static void unpack_key(Inputs *out, ByteReader *reader) {
    uint32_t key = packing_take(reader), count = packing_take(reader);
    if (key >= INPUT_KEY_COUNT || count > CHANGE_LIMIT ||
        out->changes.count + (int)count > CHANGE_LIMIT) {
        reader->failed = true;
    }
    int first = out->changes.count;
    InputChange change = {.key = (uint8_t)key};
    for (uint32_t i = 0; i < count && !reader->failed; i++) {
        change.tick += packing_take(reader);
        ARRAY_PUSH(&out->changes, change);
    }
    for (int i = first; i < out->changes.count; i++) {
        uint8_t step = 0;
        bytes_read(reader, &step, 1);
        out->changes.items[i].depth = change.depth = (uint8_t)(change.depth + step);
    }
}

static void unpack_run(Inputs *out, ByteReader *reader) {
    int index = out->runs.count;
    uint32_t before = index ? out->runs.items[index - 1].tick : 0;
    uint32_t tick = before + packing_take(reader), count = packing_take(reader);
    if ((index && tick <= before) || index >= CHANGE_LIMIT || count > CHANGE_LIMIT ||
        out->writes.count + (int)count > CHANGE_LIMIT) {
        reader->failed = true;
        return;
    }
    ARRAY_PUSH(&out->runs, (WriteRun){tick, out->writes.count, (int)count});
    for (int place = 0; place < (int)count && !reader->failed; place++) {
        PortWrite write = {.part = (int32_t)packing_take(reader)};
        write.port = (int32_t)packing_take(reader);
        uint32_t bits = bits_before(out, index, place) + (uint32_t)packing_take_signed(reader);
        memcpy(&write.value, &bits, sizeof bits);
        ARRAY_PUSH(&out->writes, write);
    }
}

static void unpack_orders(Inputs *out, ByteReader *reader) {
    uint32_t before = out->orders.count ? out->orders.items[out->orders.count - 1].tick : 0;
    uint32_t tick = before + packing_take(reader), size = packing_take(reader);
    const uint8_t *orders = bytes_take(reader, size);
    reader->failed |= (out->orders.count && tick <= before) || out->orders.count >= CHANGE_LIMIT;
    if (!reader->failed) {
        inputs_add_orders(out, tick, orders, size);
    }
}

static bool read_packed(Inputs *out, const Json *json, const char *key,
                        void (*unpack)(Inputs *, ByteReader *), Error *error) {
    Bytes bytes = {0};
    bool read = packing_read(&bytes, json_get(json, key), error);
    ByteReader reader = {bytes.data, bytes.size};
    while (read && !reader.failed && reader.offset < reader.size) {
        unpack(out, &reader);
    }
    read = read && (!reader.failed || error_set(error, "this is damaged, or has been changed"));
    bytes_destroy(&bytes);
    return read || error_prefix(error, "%s", key);
}

static int compare_changes(const void *first, const void *second) {
    const InputChange *a = first, *b = second;
    if (a->tick != b->tick) {
        return a->tick < b->tick ? -1 : 1;
    }
    return a->key != b->key ? a->key - b->key : a->depth - b->depth;
}

bool inputs_read(Inputs *out, const Json *json, uint32_t ticks, Error *error) {
    *out = (Inputs){.ticks = ticks};
    if (json_type(json) != JSON_OBJECT) {
        return error_set(error, "this is %s, and must be an object", json_type_name(json));
    }
    if (!read_presses(out, json_get(json, "keys"), error) ||
        !read_packed(out, json, "sticks", unpack_key, error) ||
        !read_packed(out, json, "writes", unpack_run, error) ||
        !read_packed(out, json, "orders", unpack_orders, error)) {
        inputs_destroy(out);
        return false;
    }
    if (out->changes.count > 1) {
        qsort(out->changes.items, (size_t)out->changes.count, sizeof(InputChange), compare_changes);
    }
    inputs_cut(out, ticks);
    return true;
}
