// Edits: each waits its turn, is checked, is carried out, and only then is sent on.

#include "net/host/state.h"

// What a player's edits may cost the host and the others, counted about as bytes are. Past it they
// wait. Two hundred single blocks go at once, and then a hundred a second.
#define EDIT_WORK ((Rate){512 * 1024, 256 * 1024})

enum {
    WORK_OF_AN_EDIT = 2500,
    WORK_OF_A_MACHINE = 20000, // that is built
    MOST_EDITS_A_TICK = 16,    // of one player's
    MOST_WAITING = 2048,       // edits
    MOST_WAITING_BYTES = 4 << 20,
    MOST_UNDO = 8192, // of one player's edits; the oldest are forgotten
    MOST_UNDO_BYTES = 4 << 20,
    QUEUED_OVERHEAD = 48, // bytes
};

static void queue_push(OrderQueue *queue, const void *order, size_t size) {
    Bytes bytes = {0};
    bytes_append(&bytes, order, size);
    ARRAY_PUSH(&queue->orders, bytes);
    queue->size += size + QUEUED_OVERHEAD;
}

static Bytes queue_take(OrderQueue *queue, int index) {
    Bytes bytes = queue->orders.items[index];
    ARRAY_REMOVE(&queue->orders, index);
    queue->size -= bytes.size + QUEUED_OVERHEAD;
    return bytes;
}

void order_queue_destroy(OrderQueue *queue) {
    ARRAY_EACH (bytes, &queue->orders) {
        bytes_destroy(bytes);
    }
    ARRAY_FREE(&queue->orders);
    queue->size = 0;
}

// ---- Answers ----

void edits_answer(NetHost *host, Guest *guest, const Receipt *receipt) {
    host->counts.refusals += !receipt->done;
    if (guest) {
        size_t undo_size = receipt->undo_size < WIRE_MOST_BODY - 1024 ? receipt->undo_size : 0;
        // A refusal has no effect to wait for.
        wire_write(&guest->out, WIRE_RECEIPT, "nnnnntr", receipt->done ? host_tick(host) + 1 : 0,
                   receipt->kind, receipt->ticket, receipt->done, receipt->id,
                   receipt->done ? "" : receipt->why_not.message, receipt->undo, undo_size);
        guest->is_urgent = true;
    }
}

void edits_refuse(NetHost *host, Guest *guest, const Order *order, const char *why) {
    Receipt receipt = {guest->player, order->kind, order->ticket, .id = order->id};
    error_set(&receipt.why_not, "%s", why);
    edits_answer(host, guest, &receipt);
    news_complain(host, "Refused %s: %s", name_of(host, guest), why);
}

bool edits_request(NetHost *host, Guest *guest, ByteReader bytes) {
    Order order;
    if (!order_read(&order, &bytes) || bytes.offset != bytes.size || !order_is_edit(order.kind) ||
        bytes.size > WIRE_MOST_BODY - 8) {
        return false;
    }
    if (order.player != guest->player) {
        edits_refuse(host, guest, &order, "that order is another player's");
    } else if (guest->edits.orders.count == MOST_WAITING ||
               guest->edits.size > MOST_WAITING_BYTES) {
        edits_refuse(host, guest, &order, "too many of your edits are waiting already");
    } else {
        queue_push(&guest->edits, bytes.data, bytes.size);
    }
    return true;
}

// ---- Carrying out ----

static double work_of(const Order *order) {
    bool builds = order->kind == ORDER_DEPLOY || order->kind == ORDER_RIGHT;
    double work = (builds ? WORK_OF_A_MACHINE : WORK_OF_AN_EDIT) + (double)order->size;
    for (size_t at = 0; order->kind == ORDER_BLOCKS && at + sizeof(Stroke) <= order->size;
         at += sizeof(Stroke)) {
        Stroke stroke;
        memcpy(&stroke, (const uint8_t *)order->data + at, sizeof stroke);
        double cells = 1;
        for (int axis = 0; axis < 3; axis++) {
            cells *= int_max(stroke.high[axis] - stroke.low[axis] + 1, 0);
        }
        work += cells;
    }
    return work < EDIT_WORK.most ? work : EDIT_WORK.most;
}

// What the world refuses has changed nothing, so nobody else need hear of it.
static const Receipt *carry_out(NetHost *host, const Bytes *bytes) {
    int count = 0;
    world_obey(host->world, bytes->data, bytes->size);
    const Receipt *receipt = world_receipts(host->world, &count);
    if (receipt->done) {
        host->counts.edits++;
        wire_write(&host->scratch, WIRE_ORDERS, "nr", host_tick(host) + 1, bytes->data,
                   bytes->size);
        news_spread(host, NULL, false); // but its maker's receipt does not wait
    }
    return receipt;
}

static void count_edits(Seat *seat) {
    seat->shown.edits = seat->undo.orders.count - seat->undoing;
    seat->has_changed = true;
}

// A machine that is brought back is its first owner's again, if they still have a seat.
static void remember_undo(Seat *seat, const Receipt *receipt, int machines_owner) {
    ByteReader reader = {receipt->undo, receipt->undo_size};
    Order undo;
    Bytes bytes = {0};
    if (order_read(&undo, &reader) && receipt->undo_size < WIRE_MOST_BODY - 8) {
        undo.player = machines_owner >= 0 ? machines_owner : undo.player;
        order_write(&bytes, &undo);
        queue_push(&seat->undo, bytes.data, bytes.size);
    }
    bytes_destroy(&bytes);
    while (seat->undo.orders.count > MOST_UNDO || seat->undo.size > MOST_UNDO_BYTES) {
        bytes = queue_take(&seat->undo, 0);
        bytes_destroy(&bytes);
        seat->undoing -= seat->undoing > 0;
    }
    count_edits(seat);
}

static void log_edit(NetHost *host, const Seat *seat, const Receipt *receipt, const char *removed,
                     int authority) {
    const Vehicle *vehicle = world_find_vehicle(host->world, receipt->id);
    int now = world_settings(host->world)->authority;
    if (receipt->kind == ORDER_DEPLOY && vehicle) {
        news_complain(host, "%s deployed %s", seat->shown.name, vehicle->record.name);
    } else if (receipt->kind == ORDER_REMOVE && removed[0]) {
        news_complain(host, "%s removed %s", seat->shown.name, removed);
    } else if (now != authority) {
        news_announce(host,
                      now == AUTHORITY_OPEN ? "Now anyone builds" : "Now only the owner builds");
    }
}

static void grant(NetHost *host, Guest *guest, const Bytes *bytes) {
    Order order;
    Error why_not;
    order_read(&order, &(ByteReader){bytes->data, bytes->size});
    guest->edit_work.taken += work_of(&order);
    if (!rights_allow(host, guest->player, &order, &why_not)) {
        edits_refuse(host, guest, &order, why_not.message);
        return;
    }
    const Vehicle *vehicle = world_find_vehicle(host->world, order.id);
    VehicleRecord before = vehicle ? vehicle->record : (VehicleRecord){0};
    int authority = world_settings(host->world)->authority;
    const Receipt *receipt = carry_out(host, bytes);
    edits_answer(host, guest, receipt);
    if (receipt->done) {
        remember_undo(seat_of(host, guest), receipt, seats_find_name(host, before.owner));
        log_edit(host, seat_of(host, guest), receipt, before.name, authority);
    }
}

// Of the settings, only the spawn is put back: the rest is the owner's.
static void undo_one(NetHost *host, Seat *seat) {
    Bytes taken = queue_take(&seat->undo, --seat->undoing), bytes = {0};
    Order order;
    order_read(&order, &(ByteReader){taken.data, taken.size});
    if (order.kind == ORDER_SETTINGS) {
        Vec3 spawn = order.settings.spawn;
        order.settings = *world_settings(host->world);
        order.settings.spawn = spawn;
    }
    seat->undo_work.taken += work_of(&order);
    order_write(&bytes, &order);
    carry_out(host, &bytes);
    bytes_destroy(&bytes);
    bytes_destroy(&taken);
}

static void work_for(NetHost *host, Seat *seat) {
    int done = 0;
    for (; seat->undoing > 0 && done < MOST_EDITS_A_TICK &&
           allowance_remains(&seat->undo_work, EDIT_WORK, host->now);
         done++) {
        undo_one(host, seat);
    }
    Guest *guest = seat->undoing > 0 ? NULL : seat->guest;
    for (; guest && guest->edits.orders.count > 0 && done < MOST_EDITS_A_TICK &&
           allowance_remains(&guest->edit_work, EDIT_WORK, host->now);
         done++) {
        Bytes bytes = queue_take(&guest->edits, 0);
        grant(host, guest, &bytes);
        bytes_destroy(&bytes);
    }
}

void edits_tick(NetHost *host) {
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        work_for(host, &host->seats[i]);
    }
}

bool net_host_undo_player(NetHost *host, int player, Error *error) {
    Seat *seat = player >= 0 && player < WORLD_MOST_PLAYERS ? &host->seats[player] : NULL;
    if (!seat || seat->shown.edits == 0) {
        return error_set(error, "that player has no edits to undo");
    }
    news_announce(host, "The owner has undone %d edit%s by %s", seat->shown.edits,
                  seat->shown.edits == 1 ? "" : "s", seat->shown.name);
    seat->undoing = seat->undo.orders.count;
    count_edits(seat);
    return true;
}
