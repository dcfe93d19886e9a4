// A host's links: taking them, and letting them go.

#include "net/host/state.h"

enum {
    MOST_STRANGERS = 48, // links that have not joined
};

void guest_dismiss(NetHost *host, Guest *guest, NetEnd end, const char *why) {
    Link *link = guest->link;
    if (!link) {
        return;
    }
    guest->link = NULL;
    guest->out.size = 0;
    wire_write(&guest->out, WIRE_END, "nt", end, why);
    wire_flush(link, &guest->out);
    if (guest->player >= 0) {
        seats_see_out(host, guest);
        if (end == NET_END_NONE) {
            news_announce(host, "%s has left", name_of(host, guest));
        } else if (end != NET_END_CLOSED) {
            news_announce(host, "%s is out: %s", name_of(host, guest), why);
        }
    } else if (end != NET_END_NONE && end != NET_END_CLOSED) {
        news_complain(host, "Turned away %s: %s", link->peer[0] ? link->peer : "someone", why);
    }
    link->kind->close(link);
}

void guests_free_the_dismissed(NetHost *host) {
    for (int i = host->guests.count - 1; i >= 0; i--) {
        Guest *guest = host->guests.items[i];
        if (!guest->link) {
            bytes_destroy(&guest->hello);
            bytes_destroy(&guest->out);
            bytes_destroy(&guest->shipment);
            order_queue_destroy(&guest->edits);
            memory_free(guest);
            ARRAY_REMOVE(&host->guests, i);
        }
    }
}

// With too many strangers, the oldest goes: idle links must not keep a player out.
void net_host_accept(NetHost *host, Link *link) {
    int strangers = 0;
    for (int i = host->guests.count - 1; i >= 0; i--) {
        Guest *other = host->guests.items[i];
        if (other->link && other->player < 0 && ++strangers >= MOST_STRANGERS) {
            guest_dismiss(host, other, NET_END_LOST, "too many are trying to join at once");
        }
    }
    guests_free_the_dismissed(host);
    Guest *guest = memory_zeroed(1, sizeof *guest);
    *guest = (Guest){link, .player = -1, .arrived = -1};
    ARRAY_PUSH(&host->guests, guest);
}
