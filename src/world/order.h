// Everything that changes a world is an order from one of its players. A tick's orders go, as bytes
// that are the same on every platform, in its InputFrame, and are carried out in turn.
//
//     order_write(&orders, &(Order){ORDER_BOARD, .player = 0, .id = rover});
//     order_write(&orders, &(Order){ORDER_KEY, .player = 0, .key = {KEY_W, KEY_FULLY_DOWN}});
//     game_step(game, &(InputFrame){.orders = orders.data, .orders_size = orders.size});
//
// The world checks every order, so bytes from anywhere are safe to give it. It does not ask who has
// the right to build: that is for whoever gathers the orders.
#pragma once

#include "base/keys.h"
#include "game/input.h"
#include "world/things.h"

typedef enum {
    // What a player does with themselves. Keys, strides and writes hold until they are changed.
    ORDER_JOIN,   // name. They are put back as they left
    ORDER_LEAVE,  // lets go of every key
    ORDER_HOVER,  // out of any machine, with no body
    ORDER_WALK,   // stand: on foot there, or on top of whatever is there
    ORDER_BOARD,  // id: takes its controls, from anywhere
    ORDER_ALIGHT, // on foot beside the machine
    ORDER_KEY,    // key
    ORDER_STRIDE, // stride
    ORDER_WRITE,  // id, write: from its script. A value of NaN lets go of the port

    // Edits. Each is answered by a receipt, with the order that would undo it.
    ORDER_BLOCKS,   // data: Strokes
    ORDER_DEPLOY,   // stand, name, data: a machine's file. With an id, in that one's stead
    ORDER_RIGHT,    // id: upright and as built, where it is
    ORDER_RENAME,   // id, name
    ORDER_CRATE,    // stand, crate. With an id, it brings that one back
    ORDER_REMOVE,   // id of a machine or a crate
    ORDER_MARK,     // stand, name: adds a marker, or moves it
    ORDER_UNMARK,   // name
    ORDER_SETTINGS, // settings
    ORDER_KIND_COUNT,
} OrderKind;

typedef struct {
    Key key;
    uint8_t depth;
} KeyPress;

enum {
    STRIDE_RUNS = 1,
    STRIDE_JUMPS = 2,
};

// How someone on foot wants to move.
typedef struct {
    uint16_t heading; // 65,536ths of a turn about +Y, from +Z
    uint8_t pace;     // 255 is all of a walk or a run
    uint8_t flags;
} Stride;

// Along `direction`, at a pace of its length.
Stride stride_towards(Vec3 direction, int flags);

typedef struct {
    OrderKind kind;
    int player;      // from 0 to WORLD_MOST_PLAYERS - 1
    uint32_t ticket; // an edit's: the sender's own, which comes back in its receipt
    uint32_t id;
    Stand stand;
    union {
        KeyPress key;
        Stride stride;
        PortWrite write;
        CrateKind crate;
        WorldSettings settings;
    };
    char name[WORLD_NAME_SIZE];
    const void *data; // after order_read, within the reader's bytes and not aligned
    size_t size;
} Order;

static inline bool order_is_edit(OrderKind kind) {
    return kind >= ORDER_BLOCKS;
}

void order_write(Bytes *out, const Order *order);
// False at the end, and for bytes that are no order, which also set `reader->failed`.
bool order_read(Order *out, ByteReader *reader);
