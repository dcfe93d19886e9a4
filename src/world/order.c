// An order is its kind and its player, a byte each, and then only the members that its kind has.

#include "world/order.h"

enum {
    HAS_ID = 1,
    HAS_STAND = 2,
    HAS_NAME = 4,
    HAS_DATA = 8,
};

static const struct {
    int members;
    size_t detail; // bytes of the union
} layouts[ORDER_KIND_COUNT] = {
    [ORDER_JOIN] = {HAS_NAME},
    [ORDER_WALK] = {HAS_STAND},
    [ORDER_BOARD] = {HAS_ID},
    [ORDER_KEY] = {0, sizeof(KeyPress)},
    [ORDER_STRIDE] = {0, sizeof(Stride)},
    [ORDER_WRITE] = {HAS_ID, sizeof(PortWrite)},
    [ORDER_BLOCKS] = {HAS_DATA},
    [ORDER_DEPLOY] = {HAS_ID | HAS_STAND | HAS_NAME | HAS_DATA},
    [ORDER_RIGHT] = {HAS_ID},
    [ORDER_RENAME] = {HAS_ID | HAS_NAME},
    [ORDER_CRATE] = {HAS_ID | HAS_STAND, sizeof(CrateKind)},
    [ORDER_REMOVE] = {HAS_ID},
    [ORDER_MARK] = {HAS_STAND | HAS_NAME},
    [ORDER_UNMARK] = {HAS_NAME},
    [ORDER_SETTINGS] = {0, sizeof(WorldSettings)},
};

Stride stride_towards(Vec3 direction, int flags) {
    float pace = scalar_clamp(vec3_length(direction), 0, 1);
    float turns = pace > 0 ? scalar_atan2(direction.x, direction.z) / (2 * PI) : 0;
    return (Stride){(uint16_t)scalar_to_int(scalar_round(turns * 65536)),
                    (uint8_t)scalar_round(pace * 255), (uint8_t)flags};
}

void order_write(Bytes *out, const Order *order) {
    int members = layouts[order->kind].members;
    const uint8_t head[] = {(uint8_t)order->kind, (uint8_t)order->player};
    bytes_append(out, head, sizeof head);
    if (order_is_edit(order->kind)) {
        bytes_append_u32(out, order->ticket);
    }
    if (members & HAS_ID) {
        bytes_append_u32(out, order->id);
    }
    if (members & HAS_STAND) {
        bytes_append(out, &order->stand, sizeof order->stand);
    }
    bytes_append(out, &order->settings, layouts[order->kind].detail);
    if (members & HAS_NAME) {
        uint8_t length = (uint8_t)strlen(order->name);
        bytes_append(out, &length, 1);
        bytes_append(out, order->name, length);
    }
    if (members & HAS_DATA) {
        bytes_append_u32(out, (uint32_t)order->size);
        bytes_append(out, order->size ? order->data : "", order->size);
    }
}

static void read_name(Order *out, ByteReader *reader) {
    char name[256] = "";
    uint8_t length = 0;
    bytes_read(reader, &length, 1);
    bytes_read(reader, name, length);
    text_clean(out->name, sizeof out->name, name);
}

bool order_read(Order *out, ByteReader *reader) {
    uint8_t head[2];
    if (reader->offset == reader->size || !bytes_read(reader, head, sizeof head)) {
        return false;
    }
    if (head[0] >= ORDER_KIND_COUNT || head[1] >= WORLD_MOST_PLAYERS) {
        reader->failed = true;
        return false;
    }
    *out = (Order){(OrderKind)head[0], head[1]};
    int members = layouts[out->kind].members;
    out->ticket = order_is_edit(out->kind) ? bytes_read_u32(reader) : 0;
    out->id = members & HAS_ID ? bytes_read_u32(reader) : 0;
    bytes_read(reader, &out->stand, members & HAS_STAND ? sizeof out->stand : 0);
    bytes_read(reader, &out->settings, layouts[out->kind].detail);
    if (members & HAS_NAME) {
        read_name(out, reader);
    }
    if (members & HAS_DATA) {
        out->size = bytes_read_u32(reader);
        out->data = bytes_take(reader, out->size);
    }
    return !reader->failed;
}
