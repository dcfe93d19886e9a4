// A host's links: reading them within bounds, sending to them, and letting them go.

#include "net/host/state.h"
#include "net/shipment.h"

// Each is well over what a player can do, even with fifteen seconds of it arriving at once.
#define MESSAGES ((Rate){4000, 500}) // and records
#define BYTES ((Rate){16 << 20, 1 << 20})
#define CHAT_LINES ((Rate){6, 1})
#define RELOADS ((Rate){3, 0.2})
// Snapshots cost the host about their size, and at least SHIPMENT_OVERHEAD.
#define SHIPPING ((Rate){2 << 20, 1 << 20})
#define HELLO_SECONDS 10.0

enum {
    MOST_STRANGERS = 48, // links that have not joined
    MOST_HELLO = 2048,   // bytes
    MOST_BACKLOG = 8 << 20,
    PIECE_SIZE = 32 * 1024,
    SHIPPING_WINDOW = 256 * 1024, // of backlog, so that ticks can pass between the pieces
    SHIPMENT_OVERHEAD = 64 * 1024,
    // Any message may have to be sent twice, and then holds up the keys behind it. So all that can
    // wait goes with the next that cannot, or after this many ticks.
    QUIET_TICKS = 12,
    MOST_PING = 9999,
};

static const char *name_of(const NetHost *host, const Guest *guest) {
    return host->seats[guest->player].shown.name;
}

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
        door_see_out(host, guest);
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

static void free_the_dismissed(NetHost *host) {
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
    free_the_dismissed(host);
    Guest *guest = memory_zeroed(1, sizeof *guest);
    *guest = (Guest){link, .player = -1, .arrived = -1};
    ARRAY_PUSH(&host->guests, guest);
}

// ---- Hearing ----

static void answer_ping(NetHost *host, Guest *guest) {
    Ping ping = guest->ping;
    if (ping.is_waiting) {
        wire_write(&guest->out, WIRE_PONG, "nnn", ping.clock, ping.tick,
                   (uint32_t)((host->now - ping.came) * 1000));
    }
    guest->ping.is_waiting = false;
}

static bool hear_ping(NetHost *host, Guest *guest, ByteReader *body) {
    uint32_t clock = 0, ping = 0, is_slow = 0;
    if (!wire_read(body, "nnn", &clock, &ping, &is_slow)) {
        return false;
    }
    answer_ping(host, guest);
    guest->ping = (Ping){true, clock, host_tick(host), host->now};
    guest->is_urgent |= ping == 0; // it cannot start until it has an answer
    guest->says_slow = is_slow;
    NetPlayer *shown = &seat_of(host, guest)->shown;
    int now = ping < MOST_PING ? (int)ping : MOST_PING;
    if (int_max(now - shown->ping, shown->ping - now) > int_max(shown->ping / 10, 2)) {
        shown->ping = now;
        seat_of(host, guest)->has_changed = true;
    }
    return true;
}

static bool may_speak(NetHost *host, Guest *guest) {
    bool may = allowance_take(&guest->lines, CHAT_LINES, host->now, 1);
    if (!may) {
        news_tell(guest, "Not sent: that is too many lines at once");
    }
    return may;
}

static bool hear_chat(NetHost *host, Guest *guest, ByteReader *body) {
    NetChatLine line;
    if (!wire_read(body, "s", line.text, sizeof line.text)) {
        return false;
    }
    if (line.text[0] && may_speak(host, guest)) {
        news_chat(host, guest->player, line.text);
        news_log(host, "Chat from %s: %s", name_of(host, guest), line.text);
    }
    return true;
}

static bool hear_reload(NetHost *host, Guest *guest, ByteReader *body) {
    uint32_t tick = 0;
    if (!wire_read(body, "n", &tick)) {
        return false;
    }
    if (!guest->wants_world && tick) {
        host->counts.heals++;
        news_complain(host, "%s's world was not the host's at tick %u, and is sent again",
                      name_of(host, guest), tick);
    }
    guest->wants_world = true;
    return true;
}

static bool hear_command(NetHost *host, Guest *guest, WireRecord *record) {
    uint32_t number = 0;
    if (!wire_read(&record->body, "n", &number)) {
        return false;
    }
    int player = number < WORLD_MOST_PLAYERS ? (int)number : -1;
    Error error;
    if (!seat_of(host, guest)->shown.is_owner) {
        host->counts.refusals++;
        news_tell(guest, "Not done: only the owner may do that");
    } else if (!(record->kind == WIRE_KICK ? net_host_kick : net_host_undo_player)(host, player,
                                                                                   &error)) {
        error_prefix(&error, "Not done");
        news_tell(guest, error.message);
    }
    return true;
}

static bool hear_record(NetHost *host, Guest *guest, WireRecord *record) {
    uint32_t tick = 0;
    ByteReader rest;
    switch (record->kind) {
    case WIRE_END:
        guest_dismiss(host, guest, NET_END_NONE, "");
        return true;
    case WIRE_PLAY:
        return wire_read(&record->body, "nr", &tick, &rest) &&
               play_schedule(host, guest, tick, rest);
    case WIRE_EDIT:
        return edits_request(host, guest, record->body);
    case WIRE_PING:
        return hear_ping(host, guest, &record->body);
    case WIRE_SAY:
        return hear_chat(host, guest, &record->body);
    case WIRE_RELOAD:
        return hear_reload(host, guest, &record->body);
    case WIRE_KICK:
    case WIRE_UNDO:
        return hear_command(host, guest, record);
    default:
        return false;
    }
}

static bool is_within_rate(NetHost *host, Guest *guest, size_t size) {
    bool within = allowance_take(&guest->messages, MESSAGES, host->now, 1) &&
                  allowance_take(&guest->bytes, BYTES, host->now, (double)size);
    if (!within) {
        guest_dismiss(host, guest, NET_END_BROKEN, "too much was sent, too fast");
    }
    return within;
}

static void hear_message(NetHost *host, Guest *guest) {
    ByteReader message = {host->message.data, host->message.size};
    bool sound = message.size <= LINK_MOST_MESSAGE;
    play_take_hold(host, guest);
    for (WireRecord record; sound && guest->link && wire_next(&record, &message);) {
        sound = is_within_rate(host, guest, 0) && hear_record(host, guest, &record);
    }
    if (!sound || message.failed) {
        guest_dismiss(host, guest, NET_END_BROKEN, "a message made no sense");
    }
}

static void listen_to_stranger(NetHost *host, Guest *guest) {
    Link *link = guest->link;
    if (link->kind->receive(link, &host->message)) {
        if (guest->hello.size > 0 || host->message.size == 0 || host->message.size > MOST_HELLO) {
            guest_dismiss(host, guest, NET_END_BROKEN, "that is not how Boltyard asks to join");
            return;
        }
        bytes_append(&guest->hello, host->message.data, host->message.size);
    }
    if (guest->hello.size > 0) {
        door_answer(host, guest);
    }
    if (guest->link && guest->player < 0 && host->now - guest->arrived > HELLO_SECONDS) {
        guest_dismiss(host, guest, NET_END_LOST,
                      guest->hello.size ? "too many are trying to join at once"
                                        : "nothing was said");
    }
}

static void note_trouble(NetHost *host, Guest *guest) {
    Seat *seat = seat_of(host, guest);
    NetTrouble trouble = host->now - guest->heard > WIRE_SILENT_SECONDS ? NET_TROUBLE_SILENT
                         : guest->says_slow                             ? NET_TROUBLE_SLOW
                                                                        : NET_TROUBLE_NONE;
    if (trouble == seat->shown.trouble) {
        return;
    }
    seat->shown.trouble = trouble;
    seat->has_changed = true;
    if (trouble == NET_TROUBLE_SILENT) {
        play_let_go(host, guest);
    } else if (trouble == NET_TROUBLE_SLOW) {
        news_complain(host, "%s's computer is too slow for this world", seat->shown.name);
    }
}

static void listen_to_player(NetHost *host, Guest *guest) {
    while (guest->link && guest->link->kind->receive(guest->link, &host->message)) {
        guest->heard = host->now;
        if (is_within_rate(host, guest, host->message.size)) {
            hear_message(host, guest);
        }
    }
    if (guest->link && host->now - guest->heard > WIRE_LOST_SECONDS) {
        guest_dismiss(host, guest, NET_END_LOST, "nothing was heard for too long");
    }
    if (guest->link) {
        note_trouble(host, guest);
    }
}

void guests_listen(NetHost *host) {
    ARRAY_EACH (each, &host->guests) {
        Guest *guest = *each;
        guest->arrived = guest->arrived == -1 ? host->now : guest->arrived;
        if (guest->link && guest->player < 0) {
            listen_to_stranger(host, guest);
        }
        if (guest->link && guest->player >= 0) {
            listen_to_player(host, guest);
        }
        const char *why = guest->link ? guest->link->kind->ended(guest->link) : NULL;
        if (why) {
            guest_dismiss(host, guest, guest->player >= 0 || *why ? NET_END_LOST : NET_END_NONE,
                          *why ? text_excerpt(why).text : "the connection was lost");
        }
    }
}

// ---- Sending ----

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

void guests_send(NetHost *host) {
    free_the_dismissed(host);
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
            answer_ping(host, guest);
            confirm(host, guest);
            wire_flush(guest->link, &guest->out);
            guest->is_urgent = false;
        }
        ship(guest);
    }
}
