// Reading a host's links within bounds, and what it makes of each record.

#include "net/host/state.h"

// Each is well over what a player can do, even with fifteen seconds of it arriving at once.
#define MESSAGES ((Rate){4000, 500}) // and records
#define BYTES ((Rate){16 << 20, 1 << 20})
#define CHAT_LINES ((Rate){6, 1})
#define HELLO_SECONDS 10.0

enum {
    MOST_HELLO = 2048, // bytes
    MOST_PING = 9999,
};

static bool hear_ping(NetHost *host, Guest *guest, ByteReader *body) {
    uint32_t clock = 0, ping = 0, is_slow = 0;
    if (!wire_read(body, "nnn", &clock, &ping, &is_slow)) {
        return false;
    }
    sending_answer_ping(host, guest);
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

void listening_turn(NetHost *host) {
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
