// Who is let in, and which seat they get.

#include "base/hash.h"
#include "net/host/state.h"

#include <inttypes.h>

// For each seat's token, and for all strangers together, who cannot be told apart behind a proxy.
// Past these, a hello waits its turn.
#define WRONG_GUESSES ((Rate){10, 1})
#define JOINS ((Rate){48, 2})
#define BAN_SECONDS 600.0

enum {
    MOST_BANS = 256,
    SEATS_VERSION = 1,
};

typedef struct {
    char version[TEXT_SIZE(NET_VERSION_SIZE)], name[PLAYER_NAME_SIZE];
    char password[NET_SECRET_SIZE], secret[NET_SECRET_SIZE], token[NET_TOKEN_SIZE];
} Hello;

// Takes as long wherever they differ. Nothing matches an empty secret.
static bool is_secret(const char *given, const char *secret) {
    size_t length = strlen(secret), given_length = strlen(given);
    size_t difference = length ^ given_length;
    for (size_t i = 0; i < length; i++) {
        difference |= (uint8_t)(secret[i] ^ given[i < given_length ? i : given_length]);
    }
    return length > 0 && difference == 0;
}

int door_find_name(const NetHost *host, const char *name) {
    for (int i = 0; name[0] && i < WORLD_MOST_PLAYERS; i++) {
        if (text_equal(host->seats[i].shown.name, name)) {
            return i;
        }
    }
    return -1;
}

static int find_token(const NetHost *host, const char *token) {
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        if (is_secret(token, host->seats[i].token)) {
            return i;
        }
    }
    return -1;
}

// ---- Seats ----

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
        host->def.random(host->def.context, bits, sizeof bits);
    }
    text_format(out, NET_TOKEN_SIZE, "%016" PRIx64 "%016" PRIx64, bits[0], bits[1]);
}

// One that is taken gets a number, and is cut to leave room for it.
static void name_seat(NetHost *host, int number, const char *wanted) {
    char stem[TEXT_SIZE(WORLD_PLAYER_LENGTH - 3)], name[PLAYER_NAME_SIZE];
    text_clean(stem, sizeof stem, wanted);
    text_copy(name, sizeof name, wanted);
    host->seats[number].shown.name[0] = 0;
    for (int i = 2; door_find_name(host, name) >= 0; i++) {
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

static void seat_guest(NetHost *host, Guest *guest, const Hello *hello, bool is_owner) {
    int number = find_token(host, hello->token);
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

void door_see_out(NetHost *host, Guest *guest) {
    Seat *seat = seat_of(host, guest);
    play_for(host, guest, (Order){ORDER_LEAVE});
    seat->guest = NULL;
    seat->left = host->now;
    seat->shown.connected = false;
    seat->shown.trouble = NET_TROUBLE_NONE;
    seat->shown.ping = 0;
    seat->has_changed = true;
}

// ---- A hello ----

static NetEnd read_hello(const NetHost *host, const Bytes *bytes, Hello *out, Error *why) {
    ByteReader message = {bytes->data, bytes->size};
    WireRecord record;
    char mark[sizeof WIRE_MARK + 1];
    bool is_hello =
        wire_next(&record, &message) && record.kind == WIRE_HELLO &&
        wire_read(&record.body, "ts", mark, sizeof mark, out->version, sizeof out->version) &&
        text_equal(mark, WIRE_MARK);
    if (is_hello && !text_equal(out->version, host->version)) {
        error_set(why, "the host runs Boltyard %s, and this game is %s", host->version,
                  out->version);
        return NET_END_VERSION;
    }
    if (!is_hello || !wire_read(&record.body, "sttt", out->name, sizeof out->name, out->password,
                                sizeof out->password, out->secret, sizeof out->secret, out->token,
                                sizeof out->token)) {
        error_set(why, "that is not how Boltyard asks to join");
        return NET_END_BROKEN;
    }
    if (!out->name[0]) {
        text_copy(out->name, sizeof out->name, "Guest");
    }
    return NET_END_NONE;
}

static bool is_banned(const NetHost *host, const Hello *hello) {
    ARRAY_EACH (ban, &host->bans) {
        if (host->now < ban->until &&
            (is_secret(hello->token, ban->token) || text_equal(hello->name, ban->name))) {
            return true;
        }
    }
    return false;
}

static NetEnd check_hello(NetHost *host, const Hello *hello, Error *why) {
    if (hello->secret[0]) {
        error_set(why, "that is not the owner's secret");
        return is_secret(hello->secret, host->secret) ? NET_END_NONE : NET_END_SECRET;
    }
    if (host->password[0] && !is_secret(hello->password, host->password)) {
        error_set(why,
                  hello->password[0] ? "that is not the password" : "this world needs a password");
        return NET_END_PASSWORD;
    }
    error_set(why, "the owner has put you out of this world for a while");
    return is_banned(host, hello) ? NET_END_KICKED : NET_END_NONE;
}

void door_answer(NetHost *host, Guest *guest) {
    Hello hello;
    Error why;
    NetEnd end = read_hello(host, &guest->hello, &hello, &why);
    if (end == NET_END_NONE) {
        bool guesses = hello.secret[0] || (host->password[0] && hello.password[0]);
        int known = find_token(host, hello.token);
        Allowance *wrong = known >= 0 ? &host->seats[known].guesses : &host->guesses;
        Allowance *joins = known >= 0 ? &host->seats[known].joins : &host->joins;
        if ((guesses && !allowance_remains(wrong, WRONG_GUESSES, host->now)) ||
            !allowance_remains(joins, JOINS, host->now)) {
            return;
        }
        end = check_hello(host, &hello, &why);
        wrong->taken += guesses && (end == NET_END_SECRET || end == NET_END_PASSWORD);
        joins->taken += end == NET_END_NONE;
    }
    if (end == NET_END_NONE) {
        seat_guest(host, guest, &hello, hello.secret[0]);
    } else {
        guest_dismiss(host, guest, end, why.message);
    }
}

bool net_host_kick(NetHost *host, int player, Error *error) {
    Seat *seat = player >= 0 && player < WORLD_MOST_PLAYERS ? &host->seats[player] : NULL;
    if (!seat || !seat->guest) {
        return error_set(error, "that player is not here");
    }
    if (seat->shown.is_owner) {
        return error_set(error, "the owner cannot be kicked");
    }
    if (host->bans.count == MOST_BANS) {
        ARRAY_REMOVE(&host->bans, 0);
    }
    Ban ban = {.until = host->now + BAN_SECONDS};
    text_copy(ban.token, sizeof ban.token, seat->token);
    // That name is everybody's who gives none.
    text_copy(ban.name, sizeof ban.name,
              text_equal(seat->shown.name, "Guest") ? "" : seat->shown.name);
    ARRAY_PUSH(&host->bans, ban);
    guest_dismiss(host, seat->guest, NET_END_KICKED, "kicked by the owner");
    return true;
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
void door_read_seats(NetHost *host, const Json *seats) {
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
