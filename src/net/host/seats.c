// Which seat each player gets, and the seats from one run of a host to the next.

#include "base/hash.h"
#include "net/host/state.h"

#include <inttypes.h>

enum {
    SEATS_VERSION = 1,
};

int seats_find_name(const NetHost *host, const char *name) {
    for (int i = 0; name[0] && i < WORLD_MOST_PLAYERS; i++) {
        if (text_equal(host->seats[i].shown.name, name)) {
            return i;
        }
    }
    return -1;
}

int seats_find_token(const NetHost *host, const char *token) {
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        if (door_is_secret(token, host->seats[i].token)) {
            return i;
        }
    }
    return -1;
}

// ---- Giving one ----

// The higher, the sooner it is given to this newcomer; 0 for never. Seat 0 is that of whoever
// played the world alone, so it is kept for the owner until no other is left.
static int seat_merit(const NetHost *host, int number, const Hello *hello, bool is_owner) {
    const Seat *seat = &host->seats[number];
    bool is_owners = seat->shown.is_owner || (number == 0 && !seat->token[0]);
    if (seat->guest) {
        return is_owner && !seat->shown.is_owner; // the owner is never kept out
    }
    if (is_owners) {
        return is_owner ? 6 : 2;
    }
    if (!seat->token[0] && text_equal(seat->shown.name, hello->name)) {
        return 5; // known from the world's file alone
    }
    return seat->shown.name[0] ? 3 : 4;
}

// Of seats that are alike in merit, the one that has been empty longest.
static int choose_seat(const NetHost *host, const Hello *hello, bool is_owner, bool *is_theirs) {
    int best = -1, best_merit = 0;
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        int merit = seat_merit(host, i, hello, is_owner);
        if (merit > best_merit ||
            (best >= 0 && merit == best_merit && host->seats[i].left < host->seats[best].left)) {
            best = i;
            best_merit = merit;
        }
    }
    *is_theirs = best_merit >= 5;
    return best;
}

static void make_token(NetHost *host, char *out) {
    uint64_t bits[2] = {hash_mix(host->counts.seatings, host_tick(host)),
                        hash_bytes(world_seed(host->world), &host->now, sizeof host->now)};
    if (host->def.random) {
        host->def.random(bits, sizeof bits);
    }
    text_format(out, NET_TOKEN_SIZE, "%016" PRIx64 "%016" PRIx64, bits[0], bits[1]);
}

// One that is taken gets a number, and is cut to leave room for it.
static void name_seat(NetHost *host, int number, const char *wanted) {
    char stem[TEXT_SIZE(WORLD_PLAYER_LENGTH - 3)], name[PLAYER_NAME_SIZE];
    text_clean(stem, sizeof stem, wanted);
    text_copy(name, sizeof name, wanted);
    host->seats[number].shown.name[0] = 0;
    for (int i = 2; seats_find_name(host, name) >= 0; i++) {
        text_format(name, sizeof name, "%s %d", stem, i);
    }
    text_copy(host->seats[number].shown.name, PLAYER_NAME_SIZE, name);
}

static void welcome(NetHost *host, Guest *guest, bool is_theirs) {
    Seat *seat = seat_of(host, guest);
    guest->told_tick = host_tick(host);
    wire_write(&guest->out, WIRE_WELCOME, "nntn", guest->player, seat->shown.is_owner, seat->token,
               guest->told_tick);
    ARRAY_EACH (tick, &host->schedule.ticks) {
        wire_write(&guest->out, WIRE_ORDERS, "nr", tick->tick, tick->orders.data,
                   tick->orders.size);
        guest->last_play_tick = tick->tick; // after whatever the seat's last holder asked for
    }
    news_greet(host, guest);
    Order join = {ORDER_JOIN};
    text_copy(join.name, sizeof join.name, seat->shown.name);
    play_for(host, guest, join);
    if (!is_theirs) {
        play_for(host, guest, (Order){ORDER_HOVER});
    }
    guest->wants_world = guest->is_urgent = true;
}

void seats_give(NetHost *host, Guest *guest, const Hello *hello, bool is_owner) {
    int number = seats_find_token(host, hello->token);
    bool has_token = number >= 0, is_theirs = has_token;
    number = has_token ? number : choose_seat(host, hello, is_owner, &is_theirs);
    if (number < 0) {
        guest_dismiss(host, guest, NET_END_FULL, "this world is full: it holds 16 players");
        return;
    }
    Seat *seat = &host->seats[number];
    if (seat->guest) {
        guest_dismiss(host, seat->guest, has_token ? NET_END_REPLACED : NET_END_FULL,
                      has_token ? "the same player has joined from somewhere else"
                                : "this world is full, and its owner needed a seat");
    }
    if (!is_theirs) {
        order_queue_destroy(&seat->undo);
        *seat = (Seat){0};
    }
    if (!has_token) {
        make_token(host, seat->token);
    }
    name_seat(host, number, hello->name);
    seat->shown.connected = seat->has_changed = true;
    seat->shown.is_owner = is_owner;
    seat->guest = guest;
    host->counts.seatings++;
    guest->player = number;
    guest->heard = host->now;
    bytes_destroy(&guest->hello);
    welcome(host, guest, is_theirs);

    char line[sizeof(NetChatLine)];
    text_format(line, sizeof line, "%s %s%s", seat->shown.name,
                has_token ? "is back" : "has joined", is_owner ? ", as the owner" : "");
    news_chat(host, NET_FROM_THE_HOST, line);
    news_log(host, "%s%s%s", line, guest->link->peer[0] ? ", from " : "", guest->link->peer);
}

void seats_see_out(NetHost *host, Guest *guest) {
    Seat *seat = seat_of(host, guest);
    play_for(host, guest, (Order){ORDER_LEAVE});
    seat->guest = NULL;
    seat->left = host->now;
    seat->shown.connected = false;
    seat->shown.trouble = NET_TROUBLE_NONE;
    seat->shown.ping = 0;
    seat->has_changed = true;
}

// ---- From one run of the host to the next ----

Json *net_host_seats(const NetHost *host) {
    Json *json = json_new_object();
    json_set(json, "version", json_new_number(SEATS_VERSION));
    Json *list = json_set(json, "seats", json_new_list());
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        const Seat *seat = &host->seats[i];
        if (seat->token[0]) {
            Json *entry = json_push(list, json_new_object());
            json_set(entry, "player", json_new_number(i));
            json_set(entry, "name", json_new_text(seat->shown.name));
            json_set(entry, "token", json_new_text(seat->token));
            json_set(entry, "owner", json_new_flag(seat->shown.is_owner));
        }
    }
    return json;
}

// An entry that cannot be used is passed over: that player joins as a new one.
void seats_read(NetHost *host, const Json *seats) {
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        if (world_player(host->world, i)->name[0]) {
            name_seat(host, i, world_player(host->world, i)->name);
        }
    }
    JSON_EACH (entry, json_get(seats, "seats")) {
        double number = -1;
        char name[PLAYER_NAME_SIZE];
        const char *token = json_text(json_get(entry, "token"));
        const char *given = json_text(json_get(entry, "name"));
        text_clean(name, sizeof name, given ? given : "");
        json_number(json_get(entry, "player"), &number);
        if (number >= 0 && number < WORLD_MOST_PLAYERS && name[0] && token &&
            strlen(token) == NET_TOKEN_SIZE - 1) {
            Seat *seat = &host->seats[(int)number];
            name_seat(host, (int)number, name);
            text_copy(seat->token, sizeof seat->token, token);
            json_flag(json_get(entry, "owner"), &seat->shown.is_owner);
        }
    }
}
