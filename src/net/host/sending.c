// What goes out on a host's links, and when: records in as few messages as will do, and snapshots.

#include "net/host/state.h"
#include "net/shipment.h"

#define RELOADS ((Rate){3, 0.2})
// Snapshots cost the host about their size, and at least SHIPMENT_OVERHEAD.
#define SHIPPING ((Rate){2 << 20, 1 << 20})

enum {
    MOST_BACKLOG = 8 << 20,
    PIECE_SIZE = 32 * 1024,
    SHIPPING_WINDOW = 256 * 1024, // of backlog, so that ticks can pass between the pieces
    SHIPMENT_OVERHEAD = 64 * 1024,
    // Any message may have to be sent twice, and then holds up the keys behind it. So all that can
    // wait goes with the next that cannot, or after this many ticks.
    QUIET_TICKS = 12,
};

void sending_answer_ping(NetHost *host, Guest *guest) {
    Ping ping = guest->ping;
    if (ping.is_waiting) {
        wire_write(&guest->out, WIRE_PONG, "nnn", ping.clock, ping.tick,
                   (uint32_t)((host->now - ping.came) * 1000));
    }
    guest->ping.is_waiting = false;
}

static void confirm(NetHost *host, Guest *guest) {
    if (guest->told_tick != host_tick(host)) {
        guest->told_tick = host_tick(host);
        wire_write(&guest->out, WIRE_CONFIRM, "n", guest->told_tick);
    }
}

// All who are waiting get the same one.
static void begin_shipments(NetHost *host) {
    Bytes shipment = {0};
    ARRAY_EACH (each, &host->guests) {
        Guest *guest = *each;
        if (!guest->wants_world || guest->shipment.size > 0 ||
            (!shipment.size && !allowance_remains(&host->shipping, SHIPPING, host->now)) ||
            !allowance_take(&guest->reloads, RELOADS, host->now, 1)) {
            continue;
        }
        if (!shipment.size) {
            shipment_pack(&shipment, host->world, host->def.catalogue);
            host->shipping.taken += (double)shipment.size + SHIPMENT_OVERHEAD;
        }
        guest->wants_world = false;
        guest->shipped = 0;
        bytes_append(&guest->shipment, shipment.data, shipment.size);
        confirm(host, guest);
        wire_write(&guest->out, WIRE_LOAD, "nn", host_tick(host), (uint32_t)shipment.size);
    }
    bytes_destroy(&shipment);
}

static void ship(Guest *guest) {
    Link *link = guest->link;
    while (guest->shipment.size > 0 && link->kind->backlog(link) < SHIPPING_WINDOW) {
        size_t left = guest->shipment.size - guest->shipped;
        size_t size = left < PIECE_SIZE ? left : PIECE_SIZE;
        wire_write(&guest->out, WIRE_PIECE, "r", guest->shipment.data + guest->shipped, size);
        wire_flush(link, &guest->out);
        guest->shipped += size;
        if (size == left) {
            bytes_destroy(&guest->shipment);
        }
    }
}

void sending_turn(NetHost *host) {
    guests_free_the_dismissed(host);
    begin_shipments(host);
    ARRAY_EACH (each, &host->guests) {
        Guest *guest = *each;
        if (guest->link->kind->backlog(guest->link) > MOST_BACKLOG) {
            guest_dismiss(host, guest, NET_END_TOO_SLOW, "the connection could not keep up");
            continue;
        }
        if (guest->player >= 0 &&
            (guest->is_urgent || host_tick(host) - guest->sent_tick >= QUIET_TICKS)) {
            guest->sent_tick = host_tick(host);
            sending_answer_ping(host, guest);
            confirm(host, guest);
            wire_flush(guest->link, &guest->out);
            guest->is_urgent = false;
        }
        ship(guest);
    }
}
