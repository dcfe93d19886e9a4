// Orders that are no edits. Each is given its tick as soon as it comes, and sent on at once, so
// that the others hear of a key while the host has yet to step it.

#include "net/host/state.h"

// A key or a stride costs 1. Getting in, out or about makes every client predict afresh.
#define ORDERS ((Rate){6000, 400})
#define MOVE_COST 40

enum {
    MOST_PLAY = 2048 // bytes at once
};

static uint32_t latest(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static void schedule(NetHost *host, Guest *guest, uint32_t tick, const Bytes *orders,
                     const Guest *except) {
    guest->last_play_tick = tick;
    if (orders->size > 0) {
        order_schedule_add(&host->schedule, tick, orders->data, orders->size);
        wire_write(&host->scratch, WIRE_ORDERS, "nr", tick, orders->data, orders->size);
        news_spread(host, except, true);
    }
}

void play_for(NetHost *host, Guest *guest, Order order) {
    Bytes bytes = {0};
    order.player = guest->player;
    order_write(&bytes, &order);
    schedule(host, guest, latest(host_tick(host) + 1, guest->last_play_tick), &bytes, NULL);
    bytes_destroy(&bytes);
}

static const char *fault_of(const Guest *guest, const Order *order) {
    if (order->player != guest->player) {
        return "that order is another player's";
    }
    if (order->kind == ORDER_WRITE) {
        return "only a machine's own script may write to its ports";
    }
    if (order->kind == ORDER_JOIN || order->kind == ORDER_LEAVE) {
        return "only the host says who is in the world";
    }
    return NULL;
}

// Orders that are late go into the next tick. If that puts a press in the tick of its release, the
// release waits for one more, or the tap would be lost.
static uint32_t choose_tick(const NetHost *host, const Guest *guest, uint32_t wanted,
                            bool releases) {
    uint32_t next = host_tick(host) + 1, last = next + WIRE_MOST_LEAD;
    uint32_t tick = latest(latest(wanted, next), guest->last_play_tick);
    tick += releases && tick == guest->last_press_tick && (wanted < tick || guest->press_was_late);
    return tick < last ? tick : last;
}

bool play_schedule(NetHost *host, Guest *guest, uint32_t wanted, ByteReader orders) {
    Bytes kept = {0};
    bool presses = false, releases = false, sound = orders.size <= MOST_PLAY;
    for (Order order; sound && guest->link && order_read(&order, &orders);) {
        bool is_key = order.kind == ORDER_KEY, is_stride = order.kind == ORDER_STRIDE;
        bool is_down = is_key ? order.key.depth > 0 : order.stride.flags & STRIDE_JUMPS;
        const char *fault = fault_of(guest, &order);
        sound = !order_is_edit(order.kind);
        if (!allowance_take(&guest->orders, ORDERS, host->now,
                            is_key || is_stride ? 1 : MOVE_COST)) {
            guest_dismiss(host, guest, NET_END_BROKEN, "too much was sent, too fast");
        } else if (fault) {
            edits_refuse(host, guest, &order, fault);
        } else {
            presses |= (is_key || is_stride) && is_down;
            releases |= (is_key || is_stride) && !is_down;
            order_write(&kept, &order);
        }
    }
    sound = sound && !orders.failed;
    if (sound && guest->link) {
        uint32_t tick = choose_tick(host, guest, wanted, releases);
        if (presses) {
            guest->last_press_tick = tick;
            guest->press_was_late = tick > wanted;
        }
        schedule(host, guest, tick, &kept, guest);
        wire_write(&guest->out, WIRE_PLAYED, "nr", tick, kept.data, kept.size);
        if (tick > wanted) {
            wire_write(&host->scratch, WIRE_LATE, "nn", guest->player, wanted);
            news_spread(host, NULL, true);
        }
    }
    bytes_destroy(&kept);
    return sound;
}

// ---- Silence ----

static void set_held(NetHost *host, Guest *guest, bool holds) {
    for (int key = KEY_NONE + 1; key < KEY_COUNT; key++) {
        uint8_t depth = guest->controls.depth[key];
        if (depth) {
            play_for(host, guest, (Order){ORDER_KEY, .key = {(Key)key, holds ? depth : 0}});
        }
    }
    if (guest->stride.pace || guest->stride.flags) {
        play_for(host, guest, (Order){ORDER_STRIDE, .stride = holds ? guest->stride : (Stride){0}});
    }
    guest->is_let_go = !holds;
}

void play_let_go(NetHost *host, Guest *guest) {
    guest->controls = world_player(host->world, guest->player)->controls;
    guest->stride = world_player(host->world, guest->player)->stride;
    set_held(host, guest, false);
}

void play_take_hold(NetHost *host, Guest *guest) {
    if (guest->is_let_go) {
        set_held(host, guest, true);
    }
}

// ---- A tick ----

void play_tick(NetHost *host) {
    ByteReader orders = order_schedule_at(&host->schedule, host_tick(host) + 1);
    world_obey(host->world, orders.data, orders.size);
    order_schedule_forget(&host->schedule, host_tick(host) + 1);
    int count = 0;
    const Receipt *receipts = world_receipts(host->world, &count);
    for (int i = 0; i < count; i++) {
        edits_answer(host, host->seats[receipts[i].player].guest, &receipts[i]);
    }
}
